package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Asking;
import dev.parlor.api.data.Built;
import dev.parlor.api.data.Control;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What {@link Player#ask(Prompt)} waits on: its words, the kind of answer that it takes, and optionally actions and a
 * deadline. Line mode prints the words just as they are and reads on the same line, so end them with a space.
 * Where the words are blank on a screen, the last line that was said stands as the question.
 */
public final class Prompt extends Built<Asking> {
    private Prompt(Asking asking) {
        super(asking);
    }

    private Prompt(Text words, Control control) {
        this(new Asking(Ask.of(words, control), Optional.empty(), Set.of(), Optional.empty()));
    }

    /**
     * Has the host show a question, judge the reply, record and score it, and give the verdict and the explanation; read
     * that with {@link Reply#verdict}. A time-out is a miss. After an action nothing is judged, and the question stays in
     * view until it is asked again.
     */
    public static Prompt question(Question question) {
        return new Prompt(new Asking(
                Ask.of(Text.literal(""), new Control.Typing()), Optional.of(question), Set.of(), Optional.empty()));
    }

    /** Asks for text that is not blank; read it with {@link Reply#text}. */
    public static Prompt text(String text) {
        return text(Text.literal(text));
    }

    /** As {@link #text(String)}, in words from the game's bundle. */
    public static Prompt text(Text text) {
        return new Prompt(text, new Control.Typing());
    }

    /** Asks for a whole number; read it with {@link Reply#number}. Digits may be grouped, as in {@code 1,000}. */
    public static Prompt number(String text) {
        return number(Text.literal(text));
    }

    /** As {@link #number(String)}, in words from the game's bundle. */
    public static Prompt number(Text text) {
        return number(text, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Asks for a whole number from {@code min} to {@code max}, both included. */
    public static Prompt number(String text, long min, long max) {
        return number(Text.literal(text), min, max);
    }

    /** As {@link #number(String, long, long)}, in words from the game's bundle. */
    public static Prompt number(Text text, long min, long max) {
        Require.that(min <= max, "A prompt cannot ask for a number from " + min + " to " + max);
        return new Prompt(text, new Control.WholeNumber(min, max));
    }

    /** Lists choices and asks for one, by its key or its words; read it with {@link Reply#choice}. */
    public static Prompt choice(String text, List<String> choices) {
        return choice(Text.literal(text), choices);
    }

    /** As {@link #choice(String, List)}, in words from the game's bundle. */
    public static Prompt choice(Text text, List<String> choices) {
        return listing(text, choices, true);
    }

    /**
     * Asks for one of the choices that the words themselves number from 1, as in {@code "Stick 1 or twist 2: "}. Only
     * the number may be typed, and the labels appear only as buttons.
     */
    public static Prompt inlineChoice(String text, List<String> labels) {
        return inlineChoice(Text.literal(text), labels);
    }

    /** As {@link #inlineChoice(String, List)}, in words from the game's bundle. */
    public static Prompt inlineChoice(Text text, List<String> labels) {
        return listing(text, labels, false);
    }

    /** Asks for text that may also be traced through the panel's board, across and down. The game checks it either way. */
    public static Prompt tiles(String text) {
        return tiles(Text.literal(text));
    }

    /** As {@link #tiles(String)}, in words from the game's bundle. */
    public static Prompt tiles(Text text) {
        return new Prompt(text, new Control.Tracing(false));
    }

    /** As {@link #tiles(String)}, where a path may also run diagonally. */
    public static Prompt tilesWithDiagonals(String text) {
        return tilesWithDiagonals(Text.literal(text));
    }

    /** As {@link #tilesWithDiagonals(String)}, in words from the game's bundle. */
    public static Prompt tilesWithDiagonals(Text text) {
        return new Prompt(text, new Control.Tracing(true));
    }

    /**
     * Asks for one of these cells of the board that the player was last drawn; read it with {@link Reply#cell}. It is
     * tapped, picked with arrow keys or a mouse, or typed as {@code e5}.
     */
    public static Prompt cell(String text, Collection<Cell> allowed) {
        return cell(Text.literal(text), allowed);
    }

    /** As {@link #cell(String, Collection)}, in words from the game's bundle. */
    public static Prompt cell(Text text, Collection<Cell> allowed) {
        Require.that(!allowed.isEmpty(), "A prompt for a cell must allow at least one");
        return new Prompt(text, new Control.CellPick(sorted(allowed), false, List.of(), Optional.empty()));
    }

    /**
     * Asks for {@code least} to {@code most} of these cells; read them with {@link Reply#cells}. They are ticked and then
     * sent, or typed as {@code a1 b2 c3}.
     */
    public static Prompt cells(String text, Collection<Cell> allowed, int least, int most) {
        return cells(Text.literal(text), allowed, least, most);
    }

    /** As {@link #cells(String, Collection, int, int)}, in words from the game's bundle. */
    public static Prompt cells(Text text, Collection<Cell> allowed, int least, int most) {
        List<Cell> cells = sorted(allowed);
        Require.that(
                1 <= least && least <= Math.min(most, cells.size()),
                "A prompt cannot ask for " + least + " to " + most + " of " + cells.size() + " cells");
        return new Prompt(text, new Control.Cells(cells, least, Math.min(most, cells.size()), false));
    }

    /**
     * Asks for a straight line on the board, across, down or slanting, that crosses no blocked tile; read it with {@link
     * Reply#cells}. It is swiped, picked by its two ends, or typed as {@code a1 a5}.
     */
    public static Prompt line(String text) {
        return line(Text.literal(text));
    }

    /** As {@link #line(String)}, in words from the game's bundle. */
    public static Prompt line(Text text) {
        return new Prompt(text, new Control.Cells(List.of(), 2, 2, true));
    }

    /** Lists items and asks for all of them in some order; read it with {@link Reply#order}. It is typed as {@code 3 1 2}. */
    public static Prompt order(String text, List<String> items) {
        return order(Text.literal(text), items);
    }

    /** As {@link #order(String, List)}, in words from the game's bundle. */
    public static Prompt order(Text text, List<String> items) {
        Require.that(items.size() > 1, "An order needs at least two items");
        return new Prompt(text, Control.Choice.of(items, true, Control.Choice.Picks.ORDER));
    }

    /** Asks for a direction; read it with {@link Reply#direction}. It is a swipe or an arrow, or is typed as {@code up} or {@code u}. */
    public static Prompt direction(String text) {
        return direction(Text.literal(text));
    }

    /** As {@link #direction(String)}, in words from the game's bundle. */
    public static Prompt direction(Text text) {
        return new Prompt(text, new Control.Steering());
    }

    /** Asks for a place on a slider from {@code least} to {@code most}; read it with {@link Reply#number}. */
    public static Prompt slider(String text, int least, int most) {
        return slider(Text.literal(text), least, most);
    }

    /** As {@link #slider(String, int, int)}, in words from the game's bundle. */
    public static Prompt slider(Text text, int least, int most) {
        Require.that(least < most, "A slider cannot run from " + least + " to " + most);
        return new Prompt(text, new Control.Slider(least, most, List.of()));
    }

    /** Waits for one press of a button with these words, or for Enter. */
    public static Prompt next(String label) {
        return next(Text.literal(label));
    }

    /** As {@link #next(String)}, in words from the game's bundle. */
    public static Prompt next(Text label) {
        return new Prompt(label, new Control.Next());
    }

    /** Lets a whole column stand for its one allowed cell, as when a piece is dropped. It is typed as {@code e}. */
    public Prompt byColumn() {
        Control.CellPick pick = control(Control.CellPick.class, "Only a prompt for a cell picks by column");
        Require.that(
                pick.allowed().stream().map(Cell::column).distinct().count()
                        == pick.allowed().size(),
                "Picking by column allows at most one cell in each column");
        return with(new Control.CellPick(pick.allowed(), true, pick.values(), pick.alternate()));
    }

    /**
     * Adds a second thing to do to a cell, such as "Flag"; test for it with {@link Reply#isAlternate}. It is a long
     * press, a right click, a switch on the screen or the space bar, and is typed as {@code e5 flag}.
     */
    public Prompt withAlternate(String label) {
        return withAlternate(Text.literal(label));
    }

    /** As {@link #withAlternate(String)}, with a label from the game's bundle. */
    public Prompt withAlternate(Text label) {
        Control.CellPick pick = control(Control.CellPick.class, "Only a prompt for a cell takes an alternate");
        Require.that(!label.key().isBlank(), "An alternate needs a label");
        return with(new Control.CellPick(pick.allowed(), pick.byColumn(), pick.values(), Optional.of(label)));
    }

    /**
     * Asks for a cell and then one of up to 12 short values to put in it; read that with {@link Reply#choice}. It is typed as {@code e5 7}, or with an alternate as {@code e5 7 pencil}.
     */
    public Prompt withValues(List<String> values) {
        Control.CellPick pick = control(Control.CellPick.class, "Only a prompt for a cell takes values");
        Require.that(
                !values.isEmpty() && values.size() <= 12 && values.stream().noneMatch(String::isBlank),
                "A cell takes 1 to 12 values, none of them blank");
        return with(new Control.CellPick(
                pick.allowed(),
                pick.byColumn(),
                values.stream().map(Text::literal).toList(),
                pick.alternate()));
    }

    /**
     * Also accepts an action in place of an answer; test for it with {@link Reply#is}. Line mode names it once.
     * A browser asks twice before it takes the action of an empty line, which usually ends a match.
     *
     * @param key what is typed for it, in any case, such as {@code "?"}, or {@code ""} for an empty line
     * @param label the words on its button
     */
    public Prompt withAction(String key, String label) {
        return withAction(key, Text.literal(label));
    }

    /** As {@link #withAction(String, String)}, with a label from the game's bundle. */
    public Prompt withAction(String key, Text label) {
        Require.that(key.equals(key.strip()), "The key of an action cannot start or end with a space");
        return with(data.ask().withAction(key, label));
    }

    /** Has line mode leave its actions unnamed, where its words or the rules already name them. */
    public Prompt tersely() {
        Ask ask = data.ask();
        return with(new Ask(
                ask.words(), ask.control(), ask.actions(), ask.deadline(), ask.secret(), ask.takesDraft(), true));
    }

    /**
     * Times out when {@linkplain Match#time play time} reaches this point, at once if it already has. Many prompts can
     * share one deadline; for six seconds from now, pass {@code match.time().plusSeconds(6)}.
     */
    public Prompt until(Duration playTime) {
        Ask ask = data.ask();
        return with(new Ask(
                ask.words(),
                ask.control(),
                ask.actions(),
                Optional.of(playTime),
                ask.secret(),
                ask.takesDraft(),
                ask.terse()));
    }

    /** Takes what has been typed when the deadline comes as the answer, if it fits. Line mode cannot, and times out. */
    public Prompt takingDraft() {
        Ask ask = data.ask();
        return with(
                new Ask(ask.words(), ask.control(), ask.actions(), ask.deadline(), ask.secret(), true, ask.terse()));
    }

    /** Sets what screens call each choice, or the words that stand evenly along a slider. A reply is the same as without them. */
    public Prompt withLabels(List<Text> names) {
        if (data.ask().control() instanceof Control.Slider slider) {
            return with(new Control.Slider(slider.min(), slider.max(), List.copyOf(names)));
        }
        Control.Choice choice = control(Control.Choice.class, "Only a choice or a slider takes labels");
        Require.that(
                names.size() == choice.choices().size(),
                "A prompt with " + choice.choices().size() + " choices cannot have " + names.size() + " labels");
        return with(new Control.Choice(choice.choices(), List.copyOf(names), choice.listed(), choice.picks()));
    }

    /** Keeps the reply off the screen and out of the transcript, for a player whose opponent may be watching. */
    public Prompt secretly() {
        Ask ask = data.ask();
        return with(new Ask(
                ask.words(), ask.control(), ask.actions(), ask.deadline(), true, ask.takesDraft(), ask.terse()));
    }

    /** Sets what a terminal puts before the reply to a question, in place of "Your answer: ". */
    public Prompt askedAs(String words) {
        return askedAs(Text.literal(words));
    }

    /** As {@link #askedAs(String)}, in words from the game's bundle. */
    public Prompt askedAs(Text words) {
        requireQuestion();
        return with(data.ask().with(requireNonNull(words), data.ask().control()));
    }

    /** Gives a question's verdict in the game's own words. The explanation still follows a miss. */
    public Prompt withFeedback(Function<Verdict, Text> words) {
        requireQuestion();
        return new Prompt(new Asking(data.ask(), data.question(), data.rules(), Optional.of(words)));
    }

    /** Counts the reply to a question as right where only an accent or an apostrophe is off. */
    public Prompt lenient() {
        return with(Asking.Rule.LENIENT);
    }

    /** Makes a question a warm-up, which is judged but neither recorded nor scored. */
    public Prompt forPractice() {
        return with(Asking.Rule.FOR_PRACTICE);
    }

    /** Leaves a question out if it times out, as the last one does where many share one clock. */
    public Prompt dropIfLate() {
        return with(Asking.Rule.DROP_IF_LATE);
    }

    /** Lets the game {@linkplain Verdict#accept accept} a miss after all. It is recorded only once that is too late. */
    public Prompt openToAppeal() {
        return with(Asking.Rule.OPEN_TO_APPEAL);
    }

    private static Prompt listing(Text text, List<String> choices, boolean listed) {
        Require.that(!choices.isEmpty(), "A choice needs something to choose from");
        return new Prompt(text, Control.Choice.of(choices, listed, Control.Choice.Picks.ONE));
    }

    private static List<Cell> sorted(Collection<Cell> cells) {
        return cells.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                .toList();
    }

    private <T extends Control> T control(Class<T> kind, String complaint) {
        return data.ask().as(kind).orElseThrow(() -> new IllegalArgumentException(complaint));
    }

    private void requireQuestion() {
        Require.that(data.question().isPresent(), "That is only for Prompt.question");
    }

    private Prompt with(Asking.Rule rule) {
        requireQuestion();
        Set<Asking.Rule> more = EnumSet.of(rule);
        more.addAll(data.rules());
        return new Prompt(new Asking(data.ask(), data.question(), more, data.feedback()));
    }

    private Prompt with(Control control) {
        return with(data.ask().with(data.ask().words(), control));
    }

    private Prompt with(Ask ask) {
        return new Prompt(new Asking(ask, data.question(), data.rules(), data.feedback()));
    }
}
