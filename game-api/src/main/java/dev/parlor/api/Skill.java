package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be learned, such as a times-table fact or a word. Name it in a {@link Question}, and the host
 * keeps track of how well each player remembers it, shows that in their progress, and says when it is
 * {@linkplain Player#dueSkills due}.
 */
public final class Skill {
    private static final int LARGEST_GRID = 30;
    private static final int LONGEST_PART = 36;

    private final String key;
    private final String label;
    private @Nullable Text shownLabel;
    private Duration fluentTime = Duration.ofSeconds(6);
    private int row;
    private int column;
    private int rows;
    private int columns;

    private Skill(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /**
     * Describes a skill.
     *
     * @param key names it within the game, the same in every mode and version
     * @param label what progress shows
     */
    public static Skill of(String key, String label) {
        Require.that(!key.isEmpty(), "A skill needs a key");
        return new Skill(key, requireNonNull(label));
    }

    /**
     * The skill of knowing one question of a set, which is what a {@link Deck} gives a question that names none. A fluent
     * answer leaves time to read the question and to type.
     */
    public static Skill of(Question question) {
        String text = question.text();
        String answer = question.answer();
        Skill skill = question.words().isLiteral()
                ? of(keyOf(question), shortened(answer) + (text.isEmpty() ? "" : " (" + shortened(text) + ")"))
                : of(keyOf(question), shortened(answer)).shownAs(question.words());
        return skill.fluentWithin(Duration.ofMillis(4000 + 60L * text.length() + 500L * answer.length()));
    }

    /** Gives screens other words for it than the label, which reports keep. */
    public Skill shownAs(Text words) {
        Skill copy = copy();
        copy.shownLabel = requireNonNull(words);
        return copy;
    }

    /** Sets how long a fluent answer may take, which is 6 seconds unless set. A slower one counts as weaker. */
    public Skill fluentWithin(Duration time) {
        Require.that(time.toMillis() > 0, "A fluent answer needs some time");
        Skill copy = copy();
        copy.fluentTime = time;
        return copy;
    }

    /** Places it, counting from 1, in the game's one grid of up to 30 by 30, which progress draws. */
    public Skill inGrid(int row, int column, int rows, int columns) {
        if (row < 1 || row > rows || column < 1 || column > columns || Math.max(rows, columns) > LARGEST_GRID) {
            throw new IllegalArgumentException(
                    "A skill cannot be at " + row + "," + column + " in a grid of " + rows + "x" + columns);
        }
        Skill copy = copy();
        copy.row = row;
        copy.column = column;
        copy.rows = rows;
        copy.columns = columns;
        return copy;
    }

    /** Returns what names it within the game. */
    public String key() {
        return key;
    }

    /** Returns what progress shows. */
    public String label() {
        return label;
    }

    /** Returns what screens show, which is the label unless set. */
    public Text shownLabel() {
        return shownLabel == null ? Text.literal(label) : shownLabel;
    }

    /** Returns how long a fluent answer may take. */
    public Duration fluentTime() {
        return fluentTime;
    }

    /** Returns its row in the grid, or 0 if it is in none. */
    public int row() {
        return row;
    }

    /** Returns its column in the grid, or 0 if it is in none. */
    public int column() {
        return column;
    }

    /** Returns how many rows its grid has, or 0 if it is in none. */
    public int rows() {
        return rows;
    }

    /** Returns how many columns its grid has, or 0 if it is in none. */
    public int columns() {
        return columns;
    }

    /** Players' memories are stored under it, so it must not change. */
    static String keyOf(Question question) {
        return spelled(question.words()) + "\n" + question.answer()
                + question.picture()
                        .map(shown -> "\n" + shown.hash().substring(0, 8))
                        .orElse("");
    }

    /** Two messages with one key differ in their arguments. */
    private static String spelled(Object part) {
        return part instanceof Text text && !text.arguments().isEmpty()
                ? text.key() + text.arguments().stream().map(Skill::spelled).toList()
                : part.toString();
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_PART
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_PART - 3)) + "...";
    }

    private Skill copy() {
        Skill copy = new Skill(key, label);
        copy.fluentTime = fluentTime;
        copy.row = row;
        copy.column = column;
        copy.rows = rows;
        copy.columns = columns;
        copy.shownLabel = shownLabel;
        return copy;
    }
}
