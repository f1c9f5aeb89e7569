package dev.parlor.word;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Canvas;
import dev.parlor.api.Picture;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What was typed, set letter by letter against the right spelling. Where either has no letter, it has an empty string. */
record Marking(List<String> typed, List<String> right) {
    private static final int LONGEST = 60;
    private static final int CELL = 10;

    /** At these costs, doubling the wrong letter shows as one too many and one missing, and not as two wrong ones. */
    private static final int GAP = 2;

    private static final int WRONG = 3;

    /** Lines the two up with the fewest changes. */
    static Marking of(String reply, String word) {
        List<String> from = letters(reply);
        List<String> to = letters(word);
        int[][] cost = new int[from.size() + 1][to.size() + 1];
        for (int i = from.size(); i >= 0; i--) {
            for (int j = to.size(); j >= 0; j--) {
                cost[i][j] = i == from.size() || j == to.size()
                        ? GAP * (from.size() - i + to.size() - j)
                        : Math.min(
                                cost[i + 1][j + 1] + (fits(from.get(i), to.get(j)) ? 0 : WRONG),
                                GAP + Math.min(cost[i + 1][j], cost[i][j + 1]));
            }
        }
        Marking marking = new Marking(new ArrayList<>(), new ArrayList<>());
        for (int i = 0, j = 0; i < from.size() || j < to.size(); ) {
            boolean paired = i < from.size()
                    && j < to.size()
                    && cost[i][j] == cost[i + 1][j + 1] + (fits(from.get(i), to.get(j)) ? 0 : WRONG);
            boolean extra = !paired && i < from.size() && cost[i][j] == cost[i + 1][j] + GAP;
            marking.typed.add(paired || extra ? from.get(i++) : "");
            marking.right.add(extra ? "" : to.get(j++));
        }
        return marking;
    }

    /** Returns what was typed with each run of wrong letters in brackets, and {@code _} for a missing one. */
    String inBrackets() {
        return IntStream.range(0, typed.size())
                .mapToObj(
                        at -> isRight(at) ? typed.get(at) : "[" + (typed.get(at).isEmpty() ? "_" : typed.get(at)) + "]")
                .collect(joining())
                .replace("][", "");
    }

    /** Draws what was typed above the word. A wrong letter is struck out, and the letter that belongs there is boxed. */
    Picture picture() {
        Canvas canvas = new Canvas(CELL * (typed.size() + 1), 3.4 * CELL);
        for (int at = 0; at < typed.size(); at++) {
            double x = CELL * (at + 1);
            if (!isRight(at) && !right.get(at).isEmpty()) {
                canvas.pen(Canvas.Ink.GREEN, 0.6)
                        .fill(Canvas.Ink.CREAM)
                        .polygon(x - 4.7, 17.5, x + 4.7, 17.5, x + 4.7, 31, x - 4.7, 31);
            }
            canvas.pen(Canvas.Ink.BLACK, 0.6).text(x, 24, 9, right.get(at));
            canvas.pen(isRight(at) ? Canvas.Ink.GREY : Canvas.Ink.RED, 0.6)
                    .text(x, 9, 9, typed.get(at).isEmpty() ? "_" : typed.get(at));
            if (!isRight(at) && !typed.get(at).isEmpty()) {
                canvas.line(x - 4, 14, x + 4, 5);
            }
        }
        return canvas.picture();
    }

    private boolean isRight(int at) {
        return fits(typed.get(at), right.get(at));
    }

    /** A capital may stand for a small letter, and not the other way round. */
    private static boolean fits(String given, String wanted) {
        return given.equals(wanted) || given.toLowerCase(Locale.ROOT).equals(wanted);
    }

    private static List<String> letters(String text) {
        return Pattern.compile("\\X")
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC)
                        .replaceAll("[’‘ʼ`´]", "'")
                        .replaceAll("\\p{Pd}", "-"))
                .results()
                .map(letter -> letter.group())
                .limit(LONGEST)
                .toList();
    }
}
