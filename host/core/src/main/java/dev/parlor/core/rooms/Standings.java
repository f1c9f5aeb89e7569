package dev.parlor.core.rooms;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.parlor.core.view.Winners;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * The order of those who have played a room's game. Whoever resigned comes last. Where they played against each other,
 * the game's word on who won counts before the points.
 */
public final class Standings {
    private static final int PODIUM = 3;

    private final Room room;
    private final Comparator<Member> order;
    private final List<Member> ranked;

    public Standings(Room room, List<Member> members) {
        this.room = room;
        this.order = Comparator.comparing((Member member) -> member.status() == Member.Status.RESIGNED)
                .thenComparing(
                        member -> room.mostSeats() > 1 && !member.outcome().equals("won"))
                .thenComparing(
                        member -> room.mostSeats() > 1 && member.outcome().equals("lost"))
                .thenComparing(Member::score, Comparator.reverseOrder());
        this.ranked = members.stream().filter(Member::hasPlayed).sorted(order).toList();
    }

    public List<Member> ranked() {
        return ranked;
    }

    /** Returns those whom the viewer with an id may see. Below the podium, nobody else sees who is last or below zero. */
    public List<Member> shownTo(long viewer) {
        return ranked.stream()
                .filter(member -> member.pupil().id() == viewer
                        || member.outcome().equals("won")
                        || (member.score() >= 0 && !isLast(member))
                        || place(member) <= PODIUM)
                .toList();
    }

    /** Equals share a place. */
    public int place(Member member) {
        int before = 0;
        while (before < ranked.size() && order.compare(ranked.get(before), member) < 0) {
            before++;
        }
        return before + 1;
    }

    boolean isLast(Member member) {
        return order.compare(member, ranked.get(ranked.size() - 1)) == 0;
    }

    /** Returns those who have won at their table, or have beaten someone at their own pace. */
    public List<Member> winners() {
        if (room.mostSeats() == 1) {
            return ranked.stream()
                    .filter(member -> place(member) == 1 && !isLast(member) && hasEarned(member))
                    .toList();
        }
        return ranked.stream().collect(groupingBy(Member::match, LinkedHashMap::new, toList())).values().stream()
                .filter(table -> table.size() > 1)
                .flatMap(Standings::winnersAt)
                .toList();
    }

    private static Stream<Member> winnersAt(List<Member> table) {
        List<Member> best = Winners.among(
                table.stream()
                        .filter(member -> member.status() != Member.Status.RESIGNED)
                        .toList(),
                Member::outcome,
                Member::score);
        return best.stream()
                .filter(member -> (best.size() < table.size() && hasEarned(member))
                        || member.outcome().equals("won"));
    }

    /** Where a miss costs points, doing nothing may put a player first. */
    private static boolean hasEarned(Member member) {
        return member.score() != 0 || member.outcome().equals("won");
    }
}
