package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FactorPairsTest {
    private final FactorPairs generator = new FactorPairs();

    @Property(seed = "1", tries = 5000)
    void everyProblemIsWithinItsLimit(@ForAll @IntRange(min = 1) int limit, @ForAll long seed) {
        Fact product = generator.multiplication(limit, new Random(seed));
        assertThat((long) product.left() * product.right()).isBetween(1L, (long) limit);
        assertThat(product.left()).isPositive();

        Fact quotient = generator.division(limit, new Random(seed));
        assertThat(quotient.left()).isBetween(1, limit);
        assertThat(quotient.left() % quotient.right()).isZero();
    }

    @Property(seed = "1")
    void everyProblemCanComeUp(@ForAll @IntRange(min = 1, max = 40) int limit) {
        Set<Fact> possible = new HashSet<>();
        for (int left = 1; left <= limit; left++) {
            for (int right = 1; left * right <= limit; right++) {
                possible.add(new Fact(left, Operation.MUL, right));
                possible.add(new Fact(left * right, Operation.DIV, right));
            }
        }
        assertThat(new HashSet<>(draw(limit))).isEqualTo(possible);
    }

    @Test
    void problemsWithAOneDoNotDominate() {
        List<Fact> drawn = draw(100);
        assertThat(drawn.stream()
                        .filter(fact -> fact.left() == 1 || fact.right() == 1 || fact.answer() == 1)
                        .count())
                .isBetween(1L, drawn.size() / 3L);
    }

    private List<Fact> draw(int limit) {
        Random random = new Random(limit);
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            facts.add(generator.multiplication(limit, random));
            facts.add(generator.division(limit, random));
        }
        return facts;
    }
}
