package dev.parlor.core.rooms;

import dev.parlor.core.players.Pupil;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A room with its people, as a page shows it.
 *
 * @param wins those who have won any of its games, with the most wins first. It is empty until there is a second game.
 */
public record Gathering(Room room, List<Member> members, List<Wins> wins) {
    public record Wins(Member member, int count) {}

    /** Returns whether the game has been played, and nobody is waited for. */
    public boolean isOver() {
        return room.hasEnded() || (members.stream().anyMatch(Member::hasPlayed) && !Member.anyPlaying(members));
    }

    /** Returns whether its winners are known. A class at its own pace has some only when the teacher ends the game. */
    public boolean isDecided() {
        return isOver()
                && room.label().ranked()
                && (room.hasEnded() || room.opener().isPresent() || room.mostSeats() > 1);
    }

    public Standings standings() {
        return new Standings(room, members);
    }

    /** Returns the standings of those whom a match's players played against, once they are settled. */
    public Optional<Standings> resultOf(long match) {
        List<Member> rivals = members.stream()
                .filter(member -> room.mostSeats() == 1 || member.match().equals(OptionalLong.of(match)))
                .toList();
        return Optional.of(new Standings(room, rivals))
                .filter(table -> table.ranked().size() > 1
                        && (room.mostSeats() == 1 ? isDecided() : !Member.anyPlaying(rivals)));
    }

    public Optional<Member> member(long pupil) {
        return members.stream().filter(member -> member.pupil().id() == pupil).findFirst();
    }

    public Optional<Member> leader() {
        return members.stream().filter(member -> room.isRunBy(member.pupil())).findFirst();
    }

    /** Returns whether a player may end the game for the others. One who has resigned may not. */
    public boolean mayEnd(Pupil pupil) {
        return room.isRunBy(pupil)
                && room.state() == Room.State.STARTED
                && !isOver()
                && leader().filter(leader -> leader.status() != Member.Status.RESIGNED)
                        .isPresent();
    }

    public boolean mayPickNext(Pupil pupil) {
        return room.isRunBy(pupil)
                && room.state() != Room.State.CLOSED
                && room.next().isEmpty()
                && isOver();
    }

    /** Returns the match that everyone who plays is at, if there is one. */
    public OptionalLong onlyMatch() {
        long[] matches = members.stream()
                .flatMapToLong(member -> member.match().stream())
                .distinct()
                .toArray();
        return room.match().isEmpty() && room.mostSeats() > 1 && matches.length == 1
                ? OptionalLong.of(matches[0])
                : room.match();
    }
}
