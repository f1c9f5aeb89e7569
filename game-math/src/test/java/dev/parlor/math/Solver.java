package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Question;
import dev.parlor.api.Text;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Solves a topic's question from what a child is given: its English words, its choices and the shapes in its picture.
 */
final class Solver {
    private static final Properties WORDING = wording();
    private static final String RED = "#d92b4b";
    private static final String YELLOW = "#ffd45c";

    private final Question question;
    private final String words;
    private final String svg;
    private final double[] n;

    Solver(Question question) {
        this.question = question;
        words = worded(question.words());
        svg = question.picture()
                .map(picture -> new String(picture.bytes(), StandardCharsets.UTF_8))
                .orElse("");
        n = all("£\\d+ and \\d+p|£[\\d.]*\\d|\\d+/\\d+|\\d+:\\d\\d|-?\\d+(?:\\.\\d+)?%?", words).stream()
                .mapToDouble(Arithmetic::of)
                .toArray();
    }

    /** Returns a text in the root wording, and fails if that lacks a key or leaves out an argument. */
    static String worded(Object term) {
        if (!(term instanceof Text text) || text.isLiteral()) {
            return term.toString();
        }
        String words = Objects.requireNonNull(WORDING.getProperty(text.key()), text.key());
        for (int at = 0; at < text.arguments().size(); at++) {
            assertThat(words).contains("{" + at + "}");
            words = words.replace("{" + at + "}", worded(text.arguments().get(at)));
        }
        assertThat(words).doesNotContain("{");
        return words;
    }

    static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(found.groupCount()))
                .toList();
    }

    /** Returns the value of the answer, which for money is in the unit that is asked for. */
    double value() {
        return switch (question.words().key().replace("ask.", "")) {
            case "fact.asked" -> Arithmetic.of(words);
            case "fact.solved" -> unknown();
            case "bond.asked", "warmer", "between", "smallChange" -> n[1] - n[0];
            case "more" -> n[1] + n[0];
            case "less" -> n[1] - n[0];
            case "countBack", "longer" -> n[0] - n[1];
            case "next" -> 2 * n[2] - n[1];
            case "term" ->
                DoubleStream.iterate(n[0], last -> last + n[2] - n[1])
                        .skip((long) n[3] - 1)
                        .findFirst()
                        .orElseThrow();
            case "digit" ->
                n[0] * Math.pow(10, new StringBuilder("" + (int) n[1]).reverse().indexOf("" + (int) n[0]));
            case "round" -> Math.floor(n[0] / n[1] + 0.5) * n[1];
            case "roundWhole" -> Math.floor(n[0] + 0.5);
            case "roman" -> Arithmetic.roman(all("([IVXLCDM]+)\\?", words).get(0));
            case "remainder" -> n[0] % n[1];
            case "prime" ->
                only(question.choices().stream()
                        .filter(choice -> new BigInteger(choice).isProbablePrime(50))
                        .toList());
            case "multiple" ->
                IntStream.iterate(1, any -> any + 1)
                        .filter(any -> any % n[0] == 0 && any % n[1] == 0)
                        .findFirst()
                        .orElseThrow();
            case "mean" -> DoubleStream.of(n).average().orElseThrow();
            case "half" -> n[0] / 2;
            case "quarter" -> n[0] / 4;
            case "of" -> n[0] * n[1];
            case "decimal", "simplify", "inSmall" -> n[0];
            case "ratio" -> n[0] * Math.max(n[1], n[2]) / (n[1] + n[2]);
            case "together" -> (n[0] + n[1]) / 100;
            case "change" -> (n[1] - n[0]) / 100;
            case "several" -> n[0] * n[1] / 100;
            case "bill" -> n[1] / n[0] / 100;
            case "discount" -> n[0] * (1 - n[1]) / 100;
            case "pens" -> n[1] / n[0] * n[2] / 100;
            case "afternoon", "evening" -> n[0] + 720;
            case "arrival" -> n[0] + n[1];
            case "miles" -> n[2] * n[1] / n[0];
            default -> fromPicture();
        };
    }

    private double fromPicture() {
        double[] labels = all(">([\\d]+)[^<]*</text>", svg).stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
        return switch (question.words().key().replace("ask.", "")) {
            case "count" -> all("<circle", svg).size();
            case "blocks" ->
                100.0 * shapes("polygon", "fill='#fff4d6'").size()
                        + 10 * shapes("polygon", "fill='" + YELLOW).size()
                        + shapes("polygon", "fill='" + RED).size();
            case "shaded" ->
                (double) shapes("polygon", "fill='" + YELLOW).size()
                        / shapes("polygon", "").size();
            case "coins" -> DoubleStream.of(labels).sum();
            case "arrow", "arrowFraction", "grams" ->
                alongTheLabels(shapes("polyline", "stroke='" + RED).get(0)[0], labels);
            case "pencil" -> {
                double[] pencil = shapes("polygon", "fill='" + RED).get(0);
                yield alongTheLabels(pencil[4], labels) - alongTheLabels(pencil[0], labels);
            }
            case "hour" -> clock() / 60;
            case "clock", "clockChoice" -> clock();
            case "squares" ->
                (shapes("polyline", "").stream()
                                        .filter(line -> line[0] == line[2])
                                        .count()
                                + 1.0)
                        * (shapes("polyline", "").stream()
                                        .filter(line -> line[1] == line[3])
                                        .count()
                                + 1);
            case "perimeter" -> labels[0] + labels[1] + labels[0] + labels[1];
            case "side" -> (n[0] - labels[0] - labels[0]) / 2;
            case "area" -> labels[0] * labels[1] / (shapes("polygon", "").get(0).length == 6 ? 2 : 1);
            case "volume" -> labels[0] * labels[1] * labels[2];
            default -> throw new AssertionError("No way to solve " + words);
        };
    }

    /** Both sides grow in step with the question mark, so two tries find it. */
    private double unknown() {
        String[] sides = words.split(" = ", -1);
        double atOne = Arithmetic.of(sides[1].replace("?", "1"));
        return 1 + (Arithmetic.of(sides[0]) - atOne) / (Arithmetic.of(sides[1].replace("?", "2")) - atOne);
    }

    /** Reads the short hand, which tells the minutes too, and checks that the long one agrees. */
    private double clock() {
        double minutes =
                Math.round(720 * turn(shapes("polyline", "stroke='" + RED).get(0)));
        assertThat(Math.round(60 * turn(shapes("polyline", "stroke='#2563d9").get(0))) % 60)
                .isEqualTo((long) minutes % 60);
        return minutes < 60 ? minutes + 720 : minutes;
    }

    private static double turn(double[] hand) {
        return (Math.atan2(hand[2] - hand[0], hand[1] - hand[3]) / (2 * Math.PI) + 1) % 1;
    }

    private double alongTheLabels(double x, double[] labels) {
        List<Double> places =
                all("<text x='([\\d.]+)", svg).stream().map(Double::valueOf).toList();
        int last = labels.length - 1;
        return labels[0] + (labels[last] - labels[0]) * (x - places.get(0)) / (places.get(last) - places.get(0));
    }

    private List<double[]> shapes(String kind, String attribute) {
        return all("<" + kind + " points='([^']*)'[^>]*" + attribute, svg).stream()
                .map(points -> Stream.of(points.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
    }

    private static double only(List<String> numbers) {
        assertThat(numbers).hasSize(1);
        return Double.parseDouble(numbers.get(0));
    }

    private static Properties wording() {
        try (Reader file = new InputStreamReader(
                MathPlugin.class.getResourceAsStream("wording.properties"), StandardCharsets.UTF_8)) {
            Properties wording = new Properties();
            wording.load(file);
            return wording;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
