package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The format of England's Year 4 multiplication tables check. */
final class TablesCheck implements Game {
    private static final Option<Integer> SECONDS =
            Option.number("seconds", "The time for each question.", 1, 600).withDefault("6");
    private static final Option<Integer> PAUSE = Option.number("pause", "The seconds between questions.", 0, 60)
            .withDefault("3")
            .with(Option.Trait.ADVANCED);

    static final Mode MODE = Mode.of("check", TablesCheck.class)
            .withSummary("25 timed questions, as in England's Year 4 check.")
            .withRules("After three practice questions come 25 that count, from the tables of 2 to 12. Each has its"
                    + " own time limit, and a short pause follows it. Each right answer in time gains a point.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(SECONDS, PAUSE);

    private static final int WARM_UPS = 3;

    @Override
    public void play(Match match) {
        Player player = match.player();
        player.withholdVerdicts();
        player.say(Text.of("check.time", seconds(match.option(SECONDS))));
        player.say(Text.of("check.warmUp"));
        player.awaitReady();
        for (Fact fact : warmUps(match.random("practice"))) {
            ask(match, Prompt.question(fact.question()).forPractice());
            rest(match);
        }

        player.say("");
        player.say(Text.of("check.start", CheckQuestions.QUESTIONS));
        player.awaitReady();
        Tally tally = new Tally(player);
        List<Fact> paper = CheckQuestions.draw(match.random("problems"));
        for (int i = 0; i < paper.size(); i++) {
            if (i > 0) {
                rest(match);
            }
            player.progress(i + 1, paper.size());
            ask(match, tally.prompt(paper.get(i)));
        }
        tally.finish();
    }

    /** They come from the table of 1, so that they give away none of the questions that count. */
    private static List<Fact> warmUps(Random random) {
        List<Fact> ones = new ArrayList<>();
        for (int other = 2; other <= Fact.LAST_TABLE; other++) {
            ones.add(new Fact(1, Operation.MUL, other));
        }
        Collections.shuffle(ones, random);
        return ones.subList(0, WARM_UPS);
    }

    private static void ask(Match match, Prompt prompt) {
        Duration deadline = match.time().plusSeconds(match.option(SECONDS));
        match.player().ask(prompt.until(deadline).takingDraft());
    }

    private static void rest(Match match) {
        if (match.option(PAUSE) > 0) {
            match.player().pause(Duration.ofSeconds(match.option(PAUSE)));
        }
    }

    static Text seconds(int count) {
        return Text.of(count == 1 ? "seconds.one" : "seconds.other", count);
    }
}
