package dev.parlor.school.work;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sets.Sets;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.OptionalLong;

/** Deletes a set, and leaves its assignments and rooms the questions that they would ask now. */
public record SetRemoval(
        Sets sets,
        SetStore store,
        AssignmentStore assignments,
        Assignments work,
        Obstacles obstacles,
        RoomStore rooms,
        GameCatalog games) {
    @Inject
    public SetRemoval {}

    public void delete(QuestionSet set) {
        OptionalLong id = OptionalLong.of(set.id());
        for (Assignment each : assignments.on(set.id())) {
            if (!each.isTest() && obstacles.inSet(each).isPresent()) {
                // What it was to ask has been taken out of the set.
                work.close(each);
            }
            assignments.setOptions(each, latest(each.game(), each.mode(), assignments.options(each), id));
        }
        for (Room each : rooms.teachers()) {
            if (each.label().set().equals(id) && each.state() != Room.State.STARTED) {
                rooms.setOptions(each, latest(each.game(), each.mode(), rooms.options(each), id));
            }
        }
        store.delete(set);
    }

    private Map<String, OptionValue> latest(
            String game, String mode, Map<String, OptionValue> options, OptionalLong set) {
        try {
            InstalledGame installed = games.game(game);
            return sets.latest(installed, mode, sets.withoutLostGroup(options, installed.mode(mode), set), set)
                    .options();
        } catch (InputException | GameFailure unplayable) {
            // A game that is gone or broken must not keep a set in the library.
            return options;
        }
    }
}
