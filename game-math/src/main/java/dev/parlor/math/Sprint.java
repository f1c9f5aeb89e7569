package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Reply;
import dev.parlor.api.Text;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** As many problems as possible against one clock, in the default ranges of Zetamac's arithmetic game. */
final class Sprint implements Game {
    private static final Option<Integer> SECONDS =
            Option.number("seconds", "How long the sprint lasts.", 1, 3600).withDefault("120");
    private static final Option<List<Operation>> OPS = Lists.OPS.withDefault("add,sub,mul,div");

    static final Mode MODE = Mode.of("sprint", Sprint.class)
            .withSummary("As many problems as you can in two minutes.")
            .withRules("Answer as many problems as you can before the time is up: 2-100 plus 2-100, 2-12 times 2-100,"
                    + " and the subtractions and divisions that undo them. Each right answer gains a point.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(SECONDS, OPS);

    private static final int LARGEST = 100;

    @Override
    public void play(Match match) {
        Player player = match.player();
        int seconds = match.option(SECONDS);
        List<Operation> operations = match.option(OPS);
        Random random = match.random("problems");
        Tally tally = new Tally(player);
        player.say(Text.of("sprint", TablesCheck.seconds(seconds)));
        Duration end = match.time().plusSeconds(seconds);
        Reply reply;
        do {
            Fact fact = problem(operations.get(random.nextInt(operations.size())), random);
            reply = player.ask(tally.prompt(fact).until(end).dropIfLate());
        } while (!reply.timedOut());
        player.say(Text.of("timeUp"));
        tally.finish();
    }

    private static Fact problem(Operation operation, Random random) {
        int largestFirst = operation == Operation.ADD || operation == Operation.SUB ? LARGEST : Fact.LAST_TABLE;
        return Fact.of(2 + random.nextInt(largestFirst - 1), operation, 2 + random.nextInt(LARGEST - 1));
    }
}
