package dev.parlor.boggle.input;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.boggle.solver.Alphabet;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.words.TileSpelling;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a board from a line or a file. */
public final class BoardText {
    private static final Pattern HEADER = Pattern.compile("[\\s\"]*(\\d{1,9})(?:[\\s,;x\"]+(\\d{1,9}))?[\\s,;\"]*");
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z},;|\"\\uFEFF]+");
    private static final Pattern ANY_QU = Pattern.compile("(?i)qu");

    /** A row's letters, and what to call it in a message. */
    private record Row(String place, String letters) {}

    private final TileSpelling spelling;
    private final Alphabet alphabet;

    public BoardText(TileSpelling spelling) {
        this.spelling = spelling;
        alphabet = spelling.alphabet();
    }

    /** Reads rows split by {@code /} or spaces, or a square number of letters. */
    public DiceBoard line(String text) {
        int side = (int) Math.sqrt(text.length());
        if (side > 0 && side <= DiceBoard.LARGEST && side * side == text.length() && isTiles(text)) {
            return new DiceBoard(side, side, text, alphabet);
        }
        boolean slashed = text.contains("/");
        List<Row> rows = new ArrayList<>();
        for (String part : slashed ? text.split("/", -1) : SPACING.split(text, -1)) {
            String place = "row " + (rows.size() + 1);
            String letters = letters(part, place);
            if (!letters.isEmpty()) {
                rows.add(new Row(place, letters));
            }
        }
        String all = rows.stream().map(Row::letters).collect(joining());
        boolean tiles = rows.stream().allMatch(row -> row.letters().matches("(?i).|q[u ]"));
        if (!slashed && !rows.isEmpty() && (rows.size() == 1 || (tiles && isSquare(rows.size())))) {
            return square(all);
        }
        return rectangle(rows);
    }

    /** Reads a row from each line, after an optional line with the numbers of rows and columns, as algs4 writes. */
    public DiceBoard file(String text) {
        List<String> lines = text.lines().toList();
        List<Integer> filled = IntStream.range(0, lines.size())
                .filter(i -> !SPACING.matcher(lines.get(i)).replaceAll("").isEmpty()
                        && !lines.get(i).startsWith("#"))
                .boxed()
                .toList();
        Matcher header = HEADER.matcher(filled.isEmpty() ? "" : lines.get(filled.get(0)));
        if (filled.size() == 1 && !header.matches()) {
            return line(lines.get(filled.get(0)));
        }
        List<Row> rows = new ArrayList<>();
        for (int i : filled.subList(header.matches() ? 1 : 0, filled.size())) {
            String place = "line " + (i + 1);
            rows.add(new Row(place, letters(lines.get(i).replaceFirst("/\\s*$", ""), place)));
        }
        DiceBoard board = rectangle(rows);
        if (header.matches()) {
            String promised = Integer.parseInt(header.group(1)) + "x"
                    + Integer.parseInt(requireNonNullElse(header.group(2), header.group(1)));
            String found = board.rows() + "x" + board.columns();
            if (!promised.equals(found)) {
                throw new InputException(
                        "line " + (filled.get(0) + 1) + " says " + promised + ", but the board is " + found + ".");
            }
        }
        return board;
    }

    /** Returns a row's letters. A Qu that stands alone is surely one tile, and becomes Q. */
    private String letters(String row, String place) {
        StringBuilder letters = new StringBuilder();
        for (String part : SPACING.split(Normalizer.normalize(row, Normalizer.Form.NFC), -1)) {
            OptionalInt stray = part.codePoints().filter(c -> !isTile(c)).findFirst();
            if (stray.isPresent()) {
                throw new InputException(place + " has '" + Character.toString(stray.getAsInt())
                        + "', which is not a letter from " + alphabet + ".");
            }
            // The space keeps a lone Q apart from a U that follows it.
            letters.append(alphabet.hasQu() && part.length() < row.length() && part.matches("(?i)qu?") ? "Q " : part);
        }
        return letters.toString();
    }

    /** The letters qu may be one tile or two. Spelled Qu they are one if that fits, and otherwise two if that fits. */
    private List<UnaryOperator<String>> readings() {
        if (!alphabet.hasQu()) {
            return List.of(row -> row);
        }
        return List.of(
                row -> row.replace("Qu", "q"),
                row -> row,
                row -> ANY_QU.matcher(row).replaceAll("q"));
    }

    private String read(UnaryOperator<String> reading, String row) {
        return spelling.fold(reading.apply(row).replace(" ", ""));
    }

    private DiceBoard square(String text) {
        for (UnaryOperator<String> reading : readings()) {
            String letters = read(reading, text);
            if (isSquare(letters.length())) {
                int side = (int) Math.sqrt(letters.length());
                return board(side, side, letters);
            }
        }
        throw new InputException(text.length() + " letters do not make a square; split the rows with '/'.");
    }

    private DiceBoard rectangle(List<Row> rows) {
        if (rows.isEmpty()) {
            throw new InputException("there are no letters.");
        }
        for (UnaryOperator<String> reading : readings()) {
            List<String> read =
                    rows.stream().map(row -> read(reading, row.letters())).toList();
            if (read.stream().allMatch(row -> row.length() == read.get(0).length())) {
                return board(read.size(), read.get(0).length(), String.join("", read));
            }
        }
        ToIntFunction<Row> width = row -> read(readings().get(0), row.letters()).length();
        Row first = rows.get(0);
        Row odd = rows.stream()
                .filter(row -> width.applyAsInt(row) != width.applyAsInt(first))
                .findFirst()
                .orElseThrow();
        throw new InputException(odd.place() + " has " + width.applyAsInt(odd) + " tiles, but " + first.place()
                + " has " + width.applyAsInt(first) + ".");
    }

    private DiceBoard board(int rows, int columns, String letters) {
        if (rows > DiceBoard.LARGEST || columns > DiceBoard.LARGEST) {
            throw new InputException("the board is " + rows + "x" + columns + ", and the largest is 50x50.");
        }
        return new DiceBoard(rows, columns, letters, alphabet);
    }

    private boolean isTile(int written) {
        String folded = spelling.fold(Character.toString(written));
        return folded.length() == 1 && alphabet.has(folded.charAt(0));
    }

    private static boolean isSquare(int count) {
        int side = (int) Math.sqrt(count);
        return side * side == count;
    }

    private boolean isTiles(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!alphabet.has(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
