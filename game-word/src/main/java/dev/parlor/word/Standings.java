package dev.parlor.word;

import dev.parlor.api.Mark;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who is ahead in a live quiz: players, or teams by their members' average, so that a smaller team can win. */
final class Standings {
    private static final List<Text> NAMES = Stream.of("red", "blue", "green", "yellow", "purple", "orange")
            .map(colour -> Text.of("team." + colour))
            .toList();
    private static final int SHOWN = 5;

    /** Below these places, whoever is last is not shown. */
    private static final int PODIUM = 3;

    private static final int SHORTEST_STREAK = 3;
    static final Option<Integer> TEAMS = Option.number(
                    "teams", "How many teams to deal the players into; 0 for none.", 0, NAMES.size())
            .withDefault("0");

    private record Side(Text name, List<Player> members, int score) {}

    /** Where a player stood before the question in hand. */
    private record Start(int asked, int score) {}

    private final Match match;
    private final int teams;

    private final Map<Player, Text> dealt = new HashMap<>();

    /** By each side's name, from before the question in hand. */
    private final Map<Text, Integer> places = new HashMap<>();

    private final Map<Player, Start> starts = new HashMap<>();

    /** Each team's points from before the question in hand. */
    private final Map<Text, Double> earlierPoints = new HashMap<>();

    /** Those for whom the question in hand counts. */
    private final Set<Player> counted = new HashSet<>();

    private Map<Player, Integer> earlierStreaks = new HashMap<>();
    private Map<Player, Integer> streaks = new HashMap<>();

    Standings(Match match) {
        this.match = match;
        this.teams = match.option(TEAMS);
    }

    Optional<Text> teamOf(Player player) {
        for (Player each : teams == 0
                ? List.<Player>of()
                : match.players().subList(dealt.size(), match.players().size())) {
            dealt.put(each, smallest());
        }
        return Optional.ofNullable(dealt.get(player));
    }

    /** A team may have lost members by the time that a latecomer joins. */
    private Text smallest() {
        List<Text> present = dealt.keySet().stream()
                .filter(member -> !member.hasLeft())
                .map(dealt::get)
                .toList();
        return Collections.min(
                NAMES.subList(0, teams), Comparator.comparingInt(team -> Collections.frequency(present, team)));
    }

    void nextQuestion() {
        endAppeals();
        List<Side> sides = ranked();
        sides.forEach(side -> places.put(side.name(), place(side, sides)));
        NAMES.forEach(team -> earlierPoints.put(team, points(team)));
        counted.clear();
        match.players()
                .forEach(player -> starts.put(player, new Start(player.mark().asked(), player.score())));
        earlierStreaks = streaks;
        streaks = new HashMap<>();
    }

    /** Only the mark says whether a time-out counts, but a look at it would end the appeal of a miss. */
    void count(Reply reply) {
        if (!reply.timedOut() || wasAsked(reply.player())) {
            counted.add(reply.player());
        }
    }

    /** Returns whether the question in hand is in a player's mark. It ends their appeal. */
    boolean wasAsked(Player player) {
        return player.mark().asked() > start(player).asked();
    }

    private void endAppeals() {
        match.players().stream().filter(this::wasAsked).forEach(counted::add);
    }

    private Start start(Player player) {
        return starts.getOrDefault(player, new Start(0, 0));
    }

    void wasRight(Player player) {
        int streak = earlierStreaks.getOrDefault(player, 0) + 1;
        streaks.put(player, streak);
        if (streak >= SHORTEST_STREAK) {
            player.say(Tone.NOTE, Text.of("live.streak", streak));
        }
    }

    Screen under(Screen screen) {
        List<Side> sides = ranked();
        List<List<Text>> rows = new ArrayList<>();
        rows.add(List.of(Text.of(teams == 0 ? "live.top" : "live.teams"), Text.of("live.points"), Text.literal("")));
        sides.stream()
                .limit(teams == 0 ? Math.min(SHOWN, Math.max(PODIUM, sides.size() - 1)) : teams)
                .forEach(side -> rows.add(List.of(side.name(), Text.of("number", side.score()), news(side, sides))));
        return screen.withTable(rows);
    }

    /** Returns the places that a side has climbed, and a player's right answers in a row. */
    private Text news(Side side, List<Side> sides) {
        int climbed = places.getOrDefault(side.name(), 0) - place(side, sides);
        int streak = teams == 0 ? streaks.getOrDefault(side.members().get(0), 0) : 0;
        return Text.literal(
                ((climbed > 0 ? "▲" + climbed : "") + (streak >= SHORTEST_STREAK ? " ×" + streak : "")).strip());
    }

    private static int place(Side side, List<Side> sides) {
        return 1
                + (int) sides.stream()
                        .takeWhile(other -> other.score() > side.score())
                        .count();
    }

    void finish() {
        endAppeals();
        List<Side> sides = ranked();
        List<Side> best = sides.stream()
                .filter(side -> side.score() == sides.get(0).score())
                .toList();
        match.draw(teams == 0 ? Screen.empty() : under(Screen.empty()));
        if (teams > 0) {
            match.say(best.size() == 1 ? Text.of("live.teamWins", best.get(0).name()) : Text.of("live.teamsTie"));
        }
        for (Side side : sides) {
            for (Player player : side.members()) {
                Mark mark = player.mark();
                player.say(Text.of("result", mark.right(), mark.asked()));
                player.finish(
                        teams == 0
                                ? mark.outcome()
                                : !best.contains(side)
                                        ? Outcome.lost()
                                        : best.size() == 1 ? Outcome.won() : Outcome.drawn());
            }
        }
    }

    private List<Side> ranked() {
        Map<Object, List<Player>> sides = new LinkedHashMap<>();
        for (Player player : match.players()) {
            if (!player.hasLeft()) {
                sides.computeIfAbsent(teamOf(player).map(Object.class::cast).orElse(player), any -> new ArrayList<>())
                        .add(player);
            }
        }
        return sides.values().stream()
                .map(this::side)
                .sorted(Comparator.comparingInt(Side::score).reversed())
                .toList();
    }

    private Side side(List<Player> members) {
        Player first = members.get(0);
        return teamOf(first)
                .map(team -> new Side(team, members, (int) Math.round(points(team))))
                .orElse(new Side(Text.literal(first.name()), members, first.score()));
    }

    /** Each question adds the average of those for whom it counts, so coming late or leaving changes no other question. */
    private double points(Text team) {
        return earlierPoints.getOrDefault(team, 0.0)
                + counted.stream()
                        .filter(player -> teamOf(player).equals(Optional.of(team)))
                        .mapToInt(player -> player.score() - start(player).score())
                        .average()
                        .orElse(0);
    }
}
