package dev.parlor.web.view;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Gathering;
import dev.parlor.core.rooms.Room;
import dev.parlor.engine.load.Catalog;
import dev.parlor.wording.Language;
import java.util.List;

/**
 * A room for one of its players who is not playing just now.
 *
 * @param games those that they may pick next, which are none unless that is up to them
 */
public record Company(Gathering gathering, Pupil pupil, List<Way> games) {
    public static Company of(Gathering gathering, Pupil pupil, Catalog offered) {
        return new Company(
                gathering,
                pupil,
                gathering.mayPickNext(pupil)
                        ? offered.games().stream()
                                .flatMap(game -> Way.together(game).stream())
                                .toList()
                        : List.of());
    }

    public Room room() {
        return gathering.room();
    }

    /** Returns for whom they wait, and what comes then. */
    public String awaited(Language reader) {
        if (room().opener().isEmpty()) {
            return reader.words("web.onward.teacher");
        }
        return !gathering.isOver()
                ? reader.words("web.onward.playing")
                : gathering
                        .leader()
                        .filter(any -> !room().isRunBy(pupil))
                        .map(leader -> reader.words("web.onward.leader", leader.name()))
                        .orElse("");
    }
}
