package dev.parlor.math;

import static dev.parlor.math.Sums.minus;
import static dev.parlor.math.Sums.plus;
import static dev.parlor.math.Sums.times;

import dev.parlor.api.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A short way to work out a fact within the tables, from easier facts. */
final class Working {
    /** The tables, from the one with the easiest trick. */
    private static final List<Integer> EASIEST_FIRST = List.of(1, 10, 2, 5, 11, 9, 4, 3, 12, 6, 8, 7);

    private Working() {}

    static Text of(Fact fact) {
        int a = fact.left();
        int b = fact.right();
        return switch (fact.operation()) {
            case ADD -> sum(Math.max(a, b), Math.min(a, b));
            case SUB -> difference(a, b);
            case MUL -> EASIEST_FIRST.indexOf(a) < EASIEST_FIRST.indexOf(b) ? product(b, a) : product(a, b);
            case DIV -> steps(idea("divide", b, a), times(fact.answer(), b), fact.solved());
        };
    }

    private static Text product(int n, int table) {
        return switch (table) {
            case 1 -> steps(idea("times1"), times(n, 1));
            case 2 -> steps(idea("times2"), plus(n, n));
            case 3 -> steps(idea("times3", n), plus(n, n), plus(2 * n, n));
            case 4 -> steps(idea("times4", n), plus(n, n), plus(2 * n, 2 * n));
            case 5 -> steps(idea("times5"), times(n, 10), Sums.over(10 * n, 2));
            case 6 -> steps(idea("times6", n), times(n, 5), plus(5 * n, n));
            case 7 -> steps(idea("times7"), times(n, 5), times(n, 2), plus(5 * n, 2 * n));
            case 8 -> steps(idea("times8", n), plus(n, n), plus(2 * n, 2 * n), plus(4 * n, 4 * n));
            case 9 -> steps(idea("times9", n), times(n, 10), minus(10 * n, n));
            case 10 -> steps(idea(n == 1 ? "times10.one" : "times10.other", n), times(n, 10));
            case 11 -> steps(idea("times11", n), times(n, 10), plus(10 * n, n));
            case 12 -> steps(idea("times12"), times(n, 10), times(n, 2), plus(10 * n, 2 * n));
            default -> throw new IllegalArgumentException("There is no table of " + table);
        };
    }

    private static Text sum(int big, int small) {
        if (big == 10 || small == 10) {
            return steps(idea("add10"), plus(big + small - 10, 10));
        }
        if (small <= 3 || big + small <= 10) {
            return count(idea("countOn", big, small), big, small, 1);
        }
        if (big > 10) {
            return steps(idea("split", big, big - 10), plus(small, 10), plus(small + 10, big - 10));
        }
        return steps(idea("make10", small), plus(big, 10 - big), plus(10, big + small - 10));
    }

    private static Text difference(int from, int taken) {
        if (taken == 10) {
            return steps(idea("take10"), minus(from, 10));
        }
        if (taken > 10) {
            return steps(idea("take10First"), minus(from, 10), minus(from - 10, taken - 10));
        }
        if (taken <= 3) {
            return count(idea("countBack", from, taken), from, taken, -1);
        }
        if (from > 10 && from - taken < 10) {
            return steps(idea("downTo10", taken), minus(from, from - 10), minus(10, taken - (from - 10)));
        }
        return steps(idea("addUp", taken, from), plus(taken, from - taken), minus(from, taken));
    }

    private static Text count(Text idea, int start, int steps, int direction) {
        String numbers = IntStream.rangeClosed(1, steps)
                .mapToObj(step -> Integer.toString(start + direction * step))
                .collect(Collectors.joining(", "));
        return steps(idea, Text.literal(numbers));
    }

    private static Text steps(Text idea, Text... steps) {
        return Sums.working(idea, List.of(steps));
    }

    private static Text idea(String key, Object... numbers) {
        return Text.of("working." + key, numbers);
    }
}
