package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads prompts and answers them, as a player would. */
final class Pupil {
    static final GameTester MATH = GameTester.of(new MathPlugin());

    private Pupil() {}

    static Fact asked(TestMatch match) {
        assertThat(match.prompt().text()).matches("\\d+ [-+*/] \\d+ = ");
        return read(match.prompt().text());
    }

    static Fact read(String problem) {
        String[] words = problem.split(" ", -1);
        Operation operation = Stream.of(Operation.values())
                .filter(each -> each.sign.equals(words[1]))
                .findFirst()
                .orElseThrow();
        return new Fact(Integer.parseInt(words[0]), operation, Integer.parseInt(words[2]));
    }

    /** Plays to the end at two seconds a question, and returns what was asked. */
    static List<Fact> play(TestMatch match, Predicate<Fact> misses) {
        List<Fact> facts = new ArrayList<>();
        while (!match.isOver()) {
            Fact fact = asked(match);
            facts.add(fact);
            if (!match.elapse(Duration.ofSeconds(2)).isOver()) {
                match.type(Integer.toString(fact.answer() + (misses.test(fact) ? 1 : 0)));
            }
        }
        return facts;
    }
}
