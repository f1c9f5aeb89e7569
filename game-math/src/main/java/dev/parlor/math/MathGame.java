package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Text;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Random;
import java.util.function.Supplier;

/** Three multiplication problems, then three division problems. */
final class MathGame implements Game {
    private static final Option<Integer> MULTIPLICATION_LIMIT = Option.number(
                    "multiplication-limit", "The largest product.", 1, Integer.MAX_VALUE)
            .askedAs("Enter the multiplication limit: ")
            .withDefault("100");
    private static final Option<Integer> DIVISION_LIMIT = Option.number(
                    "division-limit", "The largest number to divide.", 1, Integer.MAX_VALUE)
            .askedAs("Enter the division limit: ")
            .withDefault("100");

    static final Mode MODE = Mode.of("classic", MathGame.class)
            .withSummary("Three multiplications and three divisions.")
            .withRules(
                    "Choose how large the numbers may be, then answer six problems. Each right answer gains a point.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(MULTIPLICATION_LIMIT, DIVISION_LIMIT);

    private static final int PROBLEMS = 3;

    private final ProblemGenerator problems;

    @Inject
    MathGame(ProblemGenerator problems) {
        this.problems = problems;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        player.say(Text.of("classic.welcome"));
        int multiplicationLimit = match.option(MULTIPLICATION_LIMIT);
        int divisionLimit = match.option(DIVISION_LIMIT);
        Random random = match.random("problems");
        Tally tally = new Tally(player);

        player.say(Text.of("classic.start"));
        Duration start = match.time();
        int products = section(
                player, tally, 0, "classic.products", () -> problems.multiplication(multiplicationLimit, random));
        int quotients =
                section(player, tally, PROBLEMS, "classic.quotients", () -> problems.division(divisionLimit, random));
        player.say(Text.of("classic.stop", match.time().minus(start).toSeconds()));
        player.say(result("classic.products.score", products, PROBLEMS));
        player.say(result("classic.quotients.score", quotients, PROBLEMS));
        player.say(result("classic.score", tally.right(), 2 * PROBLEMS));
        player.finish(player.mark().outcome());
    }

    /** Asks one section's problems, and returns how many were right. */
    private static int section(Player player, Tally tally, int asked, String heading, Supplier<Fact> facts) {
        player.say(Text.of(heading));
        int before = tally.right();
        for (int i = 0; i < PROBLEMS; i++) {
            player.progress(asked + i + 1, 2 * PROBLEMS);
            player.ask(tally.prompt(facts.get()));
        }
        return tally.right() - before;
    }

    private static Text result(String key, int right, int asked) {
        return Text.of(
                key, right, asked, BigDecimal.valueOf(100.0 * right / asked).setScale(3, RoundingMode.HALF_UP));
    }
}
