package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Locale;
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
    private static final int WIDTH = 53;

    private final ProblemGenerator problems;

    @Inject
    MathGame(ProblemGenerator problems) {
        this.problems = problems;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        player.say("Welcome to my math quiz!");
        player.say("This quiz will give you three multiplication problems,");
        player.say("and then three division problems.");
        player.say("-".repeat(WIDTH));
        int multiplicationLimit = match.option(MULTIPLICATION_LIMIT);
        int divisionLimit = match.option(DIVISION_LIMIT);
        Random random = match.random("problems");
        Tally tally = new Tally(player);

        player.say("");
        player.say("The timer starts...now!");
        Duration start = match.time();
        int products =
                section(player, tally, "MULTIPLICATION", () -> problems.multiplication(multiplicationLimit, random));
        int quotients = section(player, tally, "DIVISION", () -> problems.division(divisionLimit, random));
        player.say("");
        player.say("The timer stops...now!  You answered in "
                + match.time().minus(start).toSeconds() + " seconds.");

        heading(player, "RESULTS");
        player.say(result("Multiplication", products, PROBLEMS));
        player.say(result("Division", quotients, PROBLEMS));
        player.say(result("Overall", tally.right(), 2 * PROBLEMS));
        player.finish(tally.outcome());
    }

    /** Asks one section's problems, and returns how many were right. */
    private static int section(Player player, Tally tally, String title, Supplier<Fact> facts) {
        heading(player, title);
        int before = tally.right();
        for (int i = 0; i < PROBLEMS; i++) {
            Fact fact = facts.get();
            tally.mark(fact, player.ask(fact.prompt()));
        }
        return tally.right() - before;
    }

    private static void heading(Player player, String title) {
        player.say("");
        player.say("-" + title + "-".repeat(WIDTH - 1 - title.length()));
    }

    private static String result(String name, int right, int asked) {
        return String.format(Locale.ROOT, "%s score: %d out of %d (%.3f%%)", name, right, asked, 100.0 * right / asked);
    }
}
