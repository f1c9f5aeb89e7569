package dev.parlor.math;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A short way to work out a fact within the tables, from easier facts. The wording is model-written. */
final class Working {
    /** The tables, from the one with the easiest trick. */
    private static final List<Integer> EASIEST_FIRST = List.of(1, 10, 2, 5, 11, 9, 4, 3, 12, 6, 8, 7);

    private Working() {}

    static String of(Fact fact) {
        int a = fact.left();
        int b = fact.right();
        return switch (fact.operation()) {
            case ADD -> sum(Math.max(a, b), Math.min(a, b));
            case SUB -> difference(a, b);
            case MUL -> EASIEST_FIRST.indexOf(a) < EASIEST_FIRST.indexOf(b) ? product(b, a) : product(a, b);
            case DIV -> steps("Ask what times " + b + " makes " + a, times(fact.answer(), b), fact.solved());
        };
    }

    private static String product(int n, int table) {
        return switch (table) {
            case 1 -> steps("Times 1 leaves a number as it is", times(n, 1));
            case 2 -> steps("Times 2 is doubling", plus(n, n));
            case 3 -> steps("Double " + n + " and add one more " + n, plus(n, n), plus(2 * n, n));
            case 4 -> steps("Double " + n + " twice", plus(n, n), plus(2 * n, 2 * n));
            case 5 -> steps("Times 5 is half of times 10", times(n, 10), new Fact(10 * n, Operation.DIV, 2).solved());
            case 6 -> steps("Times 6 is times 5 and one more " + n, times(n, 5), plus(5 * n, n));
            case 7 -> steps("Times 7 is times 5 plus times 2", times(n, 5), times(n, 2), plus(5 * n, 2 * n));
            case 8 -> steps("Double " + n + " three times", plus(n, n), plus(2 * n, 2 * n), plus(4 * n, 4 * n));
            case 9 -> steps("Times 9 is times 10 with one " + n + " taken away", times(n, 10), minus(10 * n, n));
            case 10 -> steps("Times 10 turns " + n + " into " + n + (n == 1 ? " ten" : " tens"), times(n, 10));
            case 11 -> steps("Times 11 is times 10 and one more " + n, times(n, 10), plus(10 * n, n));
            case 12 -> steps("Times 12 is times 10 plus times 2", times(n, 10), times(n, 2), plus(10 * n, 2 * n));
            default -> throw new IllegalArgumentException("There is no table of " + table);
        };
    }

    private static String sum(int big, int small) {
        if (big == 10 || small == 10) {
            return steps("Adding 10 puts one more in the tens place", plus(big + small - 10, 10));
        }
        if (small <= 3 || big + small <= 10) {
            return count("Start at " + big + " and count on " + small, big, small, 1);
        }
        if (big > 10) {
            return steps("Split " + big + " into 10 and " + (big - 10), plus(small, 10), plus(small + 10, big - 10));
        }
        return steps("Make 10 first and add the rest of the " + small, plus(big, 10 - big), plus(10, big + small - 10));
    }

    private static String difference(int from, int taken) {
        if (taken == 10) {
            return steps("Taking 10 leaves one less in the tens place", minus(from, 10));
        }
        if (taken > 10) {
            return steps("Take away 10 and then the rest", minus(from, 10), minus(from - 10, taken - 10));
        }
        if (taken <= 3) {
            return count("Start at " + from + " and count back " + taken, from, taken, -1);
        }
        if (from > 10 && from - taken < 10) {
            return steps(
                    "Go down to 10 and take the rest of the " + taken,
                    minus(from, from - 10),
                    minus(10, taken - (from - 10)));
        }
        return steps(
                "Ask what you add to " + taken + " to make " + from, plus(taken, from - taken), minus(from, taken));
    }

    private static String count(String idea, int start, int steps, int direction) {
        return IntStream.rangeClosed(1, steps)
                .mapToObj(step -> Integer.toString(start + direction * step))
                .collect(Collectors.joining(", ", idea + ": ", "."));
    }

    private static String steps(String idea, String... steps) {
        return idea + ": " + String.join(", then ", steps) + ".";
    }

    private static String plus(int a, int b) {
        return new Fact(a, Operation.ADD, b).solved();
    }

    private static String minus(int a, int b) {
        return new Fact(a, Operation.SUB, b).solved();
    }

    private static String times(int a, int b) {
        return new Fact(a, Operation.MUL, b).solved();
    }
}
