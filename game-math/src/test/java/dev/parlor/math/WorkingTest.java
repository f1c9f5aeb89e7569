package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.load.LoadedGame;
import dev.parlor.wording.GameWording;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkingTest {
    private static final GameWording WORDING = LoadedGame.of(new MathPlugin()).wording();

    private static final Pattern STEP = Pattern.compile("(\\d+ [-+*/] \\d+) = (\\d+)");
    private static final List<Fact> ALL =
            Practice.facts(IntStream.rangeClosed(1, 12).boxed().toList(), List.of(Operation.values()));

    @Test
    void everyWorkingIsRightAtEachStepAndEndsAtTheAnswer() {
        assertThat(ALL).hasSize(4 * 144).allSatisfy(fact -> {
            String working = WORDING.root(Working.of(fact));
            assertThat(working)
                    .endsWith(" " + fact.answer() + ".")
                    .hasSizeLessThan(90)
                    .doesNotContainPattern("-\\d");
            Matcher step = STEP.matcher(working);
            int steps = 0;
            for (; step.find(); steps++) {
                assertThat(Pupil.read(step.group(1)).answer()).as(working).isEqualTo(Integer.parseInt(step.group(2)));
            }
            if (steps == 0) {
                assertThat(working.split(",", -1)).as("numbers counted").hasSize(Math.min(fact.left(), fact.right()));
            }
        });
    }

    @Test
    void aWorkingLeansOnEasierFacts() {
        assertThat(Stream.of("7 * 8", "5 * 7", "56 / 7", "5 + 8", "15 - 7")
                        .map(Pupil::read)
                        .map(Working::of)
                        .map(WORDING::root))
                .containsExactly(
                        "Double 7 three times: 7 + 7 = 14, then 14 + 14 = 28, then 28 + 28 = 56.",
                        "Times 5 is half of times 10: 7 * 10 = 70, then 70 / 2 = 35.",
                        "Ask what times 7 makes 56: 8 * 7 = 56, then 56 / 7 = 8.",
                        "Make 10 first and add the rest of the 5: 8 + 2 = 10, then 10 + 3 = 13.",
                        "Go down to 10 and take the rest of the 7: 15 - 5 = 10, then 10 - 2 = 8.");
    }
}
