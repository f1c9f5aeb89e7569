package dev.parlor.web.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.parlor.core.rooms.Member;
import dev.parlor.core.rooms.Standings;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The best of those who played against each other. */
public record Podium(Standings standings) {
    private static final int STEPS = 3;
    private static final int LONGEST_NAME = 24;

    /** Returns everyone in the first three places, by place. */
    public Map<Integer, List<Member>> steps() {
        List<Member> winners = standings.winners();
        return standings.ranked().stream()
                .filter(member ->
                        member.status() != Member.Status.RESIGNED && (member.score() > 0 || winners.contains(member)))
                .filter(member -> standings.place(member) <= STEPS)
                .collect(groupingBy(standings::place, TreeMap::new, toList()));
    }

    public String headline(Language reader) {
        List<Member> ranked = standings.ranked();
        List<Member> winners = standings.winners();
        if (winners.isEmpty() || winners.size() == ranked.size()) {
            return ranked.stream().allMatch(member -> member.outcome().equals("won"))
                    ? reader.words("web.podium.all")
                    : ranked.stream().allMatch(member -> member.outcome().equals("lost"))
                            ? reader.words("web.match.lost")
                            : reader.words("web.match.drawn");
        }
        List<String> names = winners.stream()
                .limit(STEPS)
                .map(member -> SafeText.cut(member.name(), LONGEST_NAME))
                .toList();
        int last = names.size() - 1;
        return winners.size() == 1
                ? reader.words("web.podium.one", names.get(0))
                : winners.size() <= STEPS
                        ? reader.words("web.podium.few", String.join(", ", names.subList(0, last)), names.get(last))
                        : reader.words("web.podium.many", String.join(", ", names), winners.size() - STEPS);
    }
}
