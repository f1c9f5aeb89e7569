package dev.parlor.math;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Deck;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Untimed questions that follow what the player needs. */
final class Practice implements Game {
    static final Option<List<Integer>> TABLES = Lists.TABLES.withDefault("2-12");
    static final Option<List<Operation>> OPS = Lists.OPS.withDefault("mul");
    private static final Option<Integer> QUESTIONS =
            Option.number("questions", "How many questions to ask.", 1, 10_000).withDefault("20");

    static final Mode MODE = Mode.of("practice", Practice.class)
            .withSummary("Learn the tables, weakest facts first.")
            .withRules("There is no clock. Facts that you missed or have not seen for a while come first, mixed with"
                    + " new ones and ones that you know. A missed fact comes with a way to work it out, and returns a"
                    + " few questions later. Each right answer gains a point.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(TABLES, OPS, QUESTIONS)
            .adaptive();

    @Override
    public void play(Match match) {
        Player player = match.player();
        int questions = match.option(QUESTIONS);
        Map<String, Fact> facts = new LinkedHashMap<>();
        facts(match.option(TABLES), match.option(OPS)).forEach(fact -> facts.put(fact.key(), fact));
        List<Question> all = facts.values().stream().map(Fact::question).toList();
        Tally tally = new Tally(player);
        player.say(Text.of(questions == 1 ? "practice.one" : "practice.other", questions));
        for (Question question :
                Deck.of(player, all, match.random("problems")).endless().limit(questions)) {
            Fact fact = requireNonNull(facts.get(question.skill().orElseThrow().key()));
            player.ask(tally.prompt(fact, question.withExplanation(Working.of(fact))));
        }
        tally.finish();
    }

    /** Each table runs from 2 to 12, or from 1 for a player who chose the table of 1. */
    static List<Fact> facts(List<Integer> tables, List<Operation> operations) {
        List<Fact> facts = new ArrayList<>();
        for (Operation operation : operations) {
            for (int table : tables) {
                for (int other = tables.contains(1) ? 1 : 2; other <= Fact.LAST_TABLE; other++) {
                    facts.add(Fact.of(table, operation, other));
                }
            }
        }
        return facts;
    }
}
