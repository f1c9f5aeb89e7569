package dev.parlor.school.classes;

import dev.parlor.core.backup.Erasures;
import dev.parlor.core.history.History;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Classroom;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Predicate;

/** Takes pupils out of a class while the server runs: into an archived one, or for good. */
public record Leavers(
        Classes classes,
        Players players,
        Erasures erasures,
        History history,
        LiveMatches matches,
        Classroom classroom) {

    @Inject
    public Leavers {}

    /** Moves some of a class to the archived one with this name, and returns that. They keep their work, and cannot sign in. */
    public SchoolClass archive(List<Pupil> pupils, String className) {
        return classes.regroup(() -> {
            SchoolClass shelf = classes.provide(className, true);
            for (Pupil pupil : pupils) {
                Predicate<String> taken = name -> players.alike(shelf.id(), name)
                        .filter(other -> other.id() != pupil.id())
                        .isPresent();
                players.change(pupil, Names.apart(pupil.name(), taken), shelf.id());
            }
            return shelf;
        });
    }

    /** A match that one of them shares with others ends as it stands. */
    public void delete(List<Pupil> pupils) {
        List<Long> open =
                pupils.stream().flatMap(pupil -> history.open(pupil).stream()).toList();
        open.forEach(match -> history.seats(match).stream()
                .limit(1)
                .flatMap(seat -> seat.rules().room().flatMap(classroom::find).stream())
                .filter(room -> room.match().isPresent())
                .forEach(classroom::end));
        try {
            erasures.erase(pupils);
        } finally {
            open.forEach(matches::putAway);
        }
    }
}
