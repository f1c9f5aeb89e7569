package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out sums as they are written, with none of the game's code. */
final class Arithmetic {
    private static final Pattern TOKEN =
            Pattern.compile("(\\d+ )?\\d+/\\d+|\\d+:\\d\\d|-?\\d+(\\.\\d+)?[²³%]?|[-+*/()]");

    private final Deque<String> tokens;

    private Arithmetic(String sum) {
        tokens = TOKEN.matcher(sum).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new));
    }

    /** A time of day is its minutes, and a measure or an amount is in its smallest unit. */
    static double of(String written) {
        Map<String, Integer> sizes = Map.of(
                "km", 100_000, "m", 100, "cm", 1, "kg", 1000, "g", 1, "l", 1000, "ml", 1, "h", 3600, "min", 60, "s", 1);
        String sum = Pattern.compile("([\\d.]+) (km|min|ml|m|cm|kg|g|l|h|s)\\b")
                .matcher(written)
                .replaceAll(measure -> "(" + measure.group(1) + " * " + sizes.get(measure.group(2)) + ")")
                .replaceAll("£([\\d.]+)", "($1 * 100)")
                .replace(" and ", " + ")
                .replace(") (", ") + (");
        Arithmetic reader = new Arithmetic(sum);
        double value = reader.sum();
        assertThat(reader.tokens).as(written).isEmpty();
        return value;
    }

    static int roman(String numeral) {
        int[] values = numeral.chars()
                .map(letter -> new int[] {1, 5, 10, 50, 100, 500, 1000}["IVXLCDM".indexOf(letter)])
                .toArray();
        return IntStream.range(0, values.length)
                .map(at -> at + 1 < values.length && values[at] < values[at + 1] ? -values[at] : values[at])
                .sum();
    }

    private double sum() {
        double value = product();
        while (next("+") || next("-")) {
            value += (tokens.remove().equals("+") ? 1 : -1) * product();
        }
        return value;
    }

    private double product() {
        double value = term();
        while (next("*") || next("/")) {
            value = tokens.remove().equals("*") ? value * term() : value / term();
        }
        return value;
    }

    private double term() {
        String token = tokens.remove();
        if (token.equals("(")) {
            double value = sum();
            tokens.remove();
            return value;
        }
        double[] parts = Stream.of(token.split("[ /:²³%]", -1))
                .filter(part -> !part.isEmpty())
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (token.contains("/")) {
            return parts.length == 3 ? parts[0] + parts[1] / parts[2] : parts[0] / parts[1];
        }
        return token.contains(":")
                ? 60 * parts[0] + parts[1]
                : token.endsWith("%")
                        ? parts[0] / 100
                        : Math.pow(parts[0], token.endsWith("²") ? 2 : token.endsWith("³") ? 3 : 1);
    }

    private boolean next(String sign) {
        return sign.equals(tokens.peek());
    }
}
