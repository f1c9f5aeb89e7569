package dev.parlor.core.rooms;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Animal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A pupil in a room.
 *
 * @param name their own, with their class if someone else in the game has it too
 * @param match their match, unless they are waiting for one
 * @param outcome as the game gave it, or empty
 * @param failure why their game failed, for the teacher alone, or empty
 */
public record Member(
        Pupil pupil,
        String name,
        Optional<Animal> animal,
        OptionalLong match,
        Status status,
        int score,
        String outcome,
        String failure) {

    public enum Status {
        WAITING,
        /** They have a match, and have not come to it. Nobody waits for them. */
        ABSENT,
        PLAYING,
        /** They were playing, and have walked off. Nobody waits for them either. */
        AWAY,
        RESIGNED,
        FINISHED,
        FAILED,
        /** The game was ended while they were playing. */
        STOPPED,
        REMOVED
    }

    public boolean hasPlayed() {
        return status != Status.WAITING && status != Status.ABSENT && status != Status.REMOVED;
    }

    public static boolean anyPlaying(List<Member> members) {
        return members.stream().anyMatch(member -> member.status == Status.PLAYING);
    }

    Member away() {
        return new Member(pupil, name, animal, match, Status.AWAY, score, outcome, failure);
    }
}
