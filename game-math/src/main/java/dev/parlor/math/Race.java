package dev.parlor.math;

import dev.parlor.api.Bar;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Round;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everyone works through the same problems at their own speed: against each other, or towards one goal. */
final class Race implements Game {
    private static final Option<Integer> QUESTIONS = Option.number(
                    "questions", "How many right answers finish the race.", 1, 500)
            .withDefault("20");
    private static final Option<Integer> SECONDS =
            Option.number("seconds", "How long it lasts at most.", 1, 3600).withDefault("180");
    private static final Option<Optional<Integer>> GOAL = Option.number(
                    "goal", "Pull together towards this many right answers, in place of a race.", 1, 100_000)
            .optional();

    static final Mode MODE = Mode.of("race", Race.class)
            .withSummary("The same problems for everyone: a race, or one goal for all.")
            .withRules(
                    "Everyone gets the same problems, at their own speed. Each right answer gains a point, and"
                            + " finishing gains one for each second left. With a goal, everyone's right answers count together.")
            .withSeats(1, 200)
            .withLatecomers()
            .scoredBy(RightAnswerScoring.class)
            .withOptions(Practice.TABLES, Practice.OPS, QUESTIONS, SECONDS, GOAL);

    private static final int ON_THE_STAGE = 10;
    private static final int ON_A_PHONE = 3;

    private final Map<Player, Tally> tallies = new LinkedHashMap<>();
    private final List<Fact> problems = new ArrayList<>();
    private int together;

    @Override
    public void play(Match match) {
        try {
            run(match);
        } finally {
            // The leader may end it early.
            finish(match);
        }
    }

    private void run(Match match) {
        Optional<Integer> goal = match.option(GOAL);
        Duration end = Duration.ofSeconds(match.option(SECONDS));
        match.stage()
                .say(
                        goal.isPresent()
                                ? Text.of("race.goal", goal.get())
                                : Text.of("race.start", match.option(QUESTIONS)));
        Round round = match.openRound(player -> next(match, player).until(end));
        round.onJoin(late -> {
            if (goal.isPresent() || tally(late).right() < match.option(QUESTIONS)) {
                round.ask(late, next(match, late).until(end));
            }
            showStanding(match, round);
        });
        showStanding(match, round);
        for (Reply reply : round) {
            Player player = reply.player();
            Tally tally = tally(player);
            if (!reply.timedOut()) {
                together += reply.verdict().isRight() ? 1 : 0;
                if (goal.isEmpty() && tally.right() == match.option(QUESTIONS)) {
                    player.award((int) end.minus(match.time()).toSeconds(), Text.of("race.finished"));
                    player.draw(standing(match, ON_A_PHONE));
                } else if (goal.isEmpty() || together < goal.get()) {
                    round.ask(player, next(match, player).until(end));
                }
                showStanding(match, round);
                if (goal.isPresent() && together == goal.get()) {
                    break;
                }
            }
        }
    }

    private void finish(Match match) {
        match.stage().draw(Screen.empty());
        Optional<Integer> goal = match.option(GOAL);
        goal.ifPresent(
                wanted -> match.say(Text.of(together == wanted ? "race.reached" : "race.short", together, wanted)));
        tallies.forEach((player, tally) -> {
            player.draw(Screen.empty());
            tally.finish();
            goal.ifPresent(wanted -> player.finish(together == wanted ? Outcome.won() : Outcome.lost()));
        });
    }

    private Prompt next(Match match, Player player) {
        Tally tally = tally(player);
        if (match.option(GOAL).isEmpty()) {
            player.progress(tally.right() + 1, match.option(QUESTIONS));
        }
        if (match.option(GOAL).isPresent() || (match.players().size() > 1 && tally.asked() > 0)) {
            player.draw(standing(match, ON_A_PHONE));
        }
        return tally.prompt(problem(match, tally.asked())).dropIfLate();
    }

    private void showStanding(Match match, Round round) {
        match.stage().draw(standing(match, ON_THE_STAGE));
        if (match.option(GOAL).isPresent() || match.players().size() > 1) {
            round.show(standing(match, ON_A_PHONE));
        }
    }

    private Tally tally(Player player) {
        return tallies.computeIfAbsent(player, Tally::new);
    }

    /** Every fact comes once before any comes again. */
    private Fact problem(Match match, int index) {
        if (index == problems.size()) {
            List<Fact> facts = Practice.facts(match.option(Practice.TABLES), match.option(Practice.OPS));
            Collections.shuffle(facts, match.random("problems"));
            problems.addAll(facts);
        }
        return problems.get(index);
    }

    private Screen standing(Match match, int most) {
        Optional<Integer> goal = match.option(GOAL);
        if (goal.isPresent()) {
            return Screen.empty()
                    .withMeter(Text.of("race.together"), together, goal.get())
                    .withChart(List.of(Bar.of(Text.of("race.soFar"), together)), goal.get());
        }
        int length = match.option(QUESTIONS);
        List<Player> present =
                tallies.keySet().stream().filter(player -> !player.hasLeft()).toList();
        // Below the first three, whoever is last is not shown.
        List<Bar> bars = present.stream()
                .sorted(Comparator.comparingInt(Player::score).reversed())
                .limit(Math.min(most, Math.max(ON_A_PHONE, present.size() - 1)))
                .map(player -> Bar.of(player.name(), tally(player).right())
                        .right(tally(player).right() == length))
                .toList();
        return Screen.empty().withChart(bars, length);
    }
}
