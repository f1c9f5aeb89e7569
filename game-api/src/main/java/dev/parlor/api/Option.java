package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A setting of a mode: {@code --name VALUE} on the command line, and a field in a form. Keep it in a constant, declare
 * it with {@link Mode#withOptions} and read it with {@link Match#option}.
 *
 * <p>An option must be given, unless it {@linkplain #withDefault has a default}, {@linkplain #askedAs has a question}
 * or is {@linkplain #optional optional}. The host checks every value before the match starts.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
    /** What a person gives for an option. Later versions may add kinds. */
    public enum Kind {
        /** A whole number in a range. */
        NUMBER,
        /** One of a few words. */
        CHOICE,
        /** On or off. */
        FLAG,
        /** A line of text. */
        TEXT,
        /** A file of up to 20 MB. */
        FILE
    }

    /** How a form treats an option. Later versions may add traits. */
    public enum Trait {
        /** Few people need it, so it is under More options. */
        ADVANCED,
        /** It says how a file is used, so it is not offered to someone who cannot give one. */
        ABOUT_FILE,
        /** Its suggestions are tick boxes. Its text lists them with commas, where {@code 2-5} stands for a run of them. */
        MANY_VALUED,
        /** It picks among the game's own questions, so it is not offered with a set. */
        WITHOUT_SET,
        /** It picks a {@linkplain Question#tags group} of questions, so with a set a form offers that set's groups. */
        GROUP,
        /** It is a flag that shows what would be dictated. It is offered where there is no voice, and never in a teacher's test. */
        WITHOUT_VOICE,
        /** It is a set of questions, so a folder will do for its file. {@link Option#questions} has it. */
        QUESTIONS,
        /**
         * Its choices are the levels of a course, in order, and without it a player goes on from their own. That is the
         * first word of their {@linkplain Player#keepBookmark bookmark}. The mode is then a lesson of each child's Today,
         * and the host draws its map and reports the level. A game has one course, whose lesson should take a few minutes.
         */
        LEVEL
    }

    /**
     * Turns what a person gave into a value. It is pure, since a resumed match parses its options again.
     *
     * @param <T> the type of the value
     */
    public interface Parser<T> {
        /**
         * Returns the value.
         *
         * @throws InputException if the input cannot be used
         */
        T parse(Input input);
    }

    /** What a person gave for an option, and the way to answer them. */
    public interface Input {
        /** Returns what was typed, or for a file its name without a folder. */
        String text();

        /** Returns the content of a file, or for any other kind the text in UTF-8. */
        byte[] bytes();

        /** Returns {@link #bytes} as text, in whichever encoding they were saved, without a byte order mark. */
        String content();

        /** Returns the encoding that {@link #content} is read in. Any but UTF-8, UTF-16 and UTF-32 is a guess. */
        Charset charset();

        /** Returns the value of another of the mode's options, which has no question. */
        <U> U option(Option<U> other);

        /**
         * Returns the questions in the file, in their order, and shows the person how they were read.
         *
         * @throws InputException if it has none
         */
        List<Question> questions();

        /** Tells the person of something that does not stop the match, such as a row that was skipped. */
        void warn(String warning);

        /** Shows how the input was understood, where a form has room for that. */
        void preview(Screen preview);
    }

    private final String name;
    private final String description;
    private final Kind kind;
    private final Parser<T> parser;
    private int min;
    private int max;
    private List<String> choices = List.of();
    private List<String> suggestions = List.of();
    private Set<Trait> traits = Set.of();
    private @Nullable String defaultText;
    private @Nullable String question;
    private @Nullable T absent;

    private Option(String name, String description, Kind kind, Parser<T> parser) {
        this.name = Require.id(name);
        this.description = requireNonNull(description);
        this.kind = kind;
        this.parser = requireNonNull(parser);
    }

    /** A whole number from {@code min} to {@code max}, both included. */
    public static Option<Integer> number(String name, String description, int min, int max) {
        Require.that(min <= max, "--" + name + " has an empty range");
        Option<Integer> option = new Option<>(name, description, Kind.NUMBER, in -> Integer.valueOf(in.text()));
        option.min = min;
        option.max = max;
        return option;
    }

    /** One of these words, typed in any case. The value is spelled as it is here. */
    public static Option<String> choice(String name, String description, String... choices) {
        Require.that(choices.length > 0, "--" + name + " has no choices");
        Option<String> option = new Option<>(name, description, Kind.CHOICE, Input::text);
        option.choices = List.of(choices);
        return option;
    }

    /** A switch, which is off by default. */
    public static Option<Boolean> flag(String name, String description) {
        return new Option<>(name, description, Kind.FLAG, in -> Boolean.valueOf(in.text())).withDefault("false");
    }

    /** A line of text, which the parser checks and converts. */
    public static <T> Option<T> text(String name, String description, Parser<T> parser) {
        return new Option<>(name, description, Kind.TEXT, parser);
    }

    /** A file, which the host reads and keeps with the match, and the parser checks and converts. */
    public static <T> Option<T> file(String name, String description, Parser<T> parser) {
        return new Option<>(name, description, Kind.FILE, parser);
    }

    /**
     * A set of questions, from any file that the host can read. The mode also gets {@link Question#LANGUAGE} and the
     * options that settle how a file is read. The list is never empty, cannot be changed, and is shared by every match
     * on that set.
     */
    public static Option<List<Question>> questions(String name, String description) {
        return file(name, description, Input::questions).with(Trait.QUESTIONS);
    }

    /** Sets the default, written as a person would type it. A file has none. */
    public Option<T> withDefault(String text) {
        Require.that(kind != Kind.FILE, "--" + name + " is a file, so it cannot have a default");
        Option<T> copy = copy(parser, absent);
        copy.defaultText = requireNonNull(text);
        return copy;
    }

    /**
     * Has the host ask for the value in these words when the game first reads it, unless it was given. Where everyone
     * plays the same match, as in a daily, the default is taken instead, if there is one.
     */
    public Option<T> askedAs(String question) {
        Require.that(kind != Kind.FILE, "--" + name + " is a file, so it cannot be asked for");
        Option<T> copy = copy(parser, absent);
        copy.question = requireNonNull(question);
        return copy;
    }

    /** Gives a form some values of a text option to offer. The parser still decides what is accepted. */
    public Option<T> suggesting(String... values) {
        Require.that(kind == Kind.TEXT, "--" + name + " is not text, so it cannot have suggestions");
        Option<T> copy = copy(parser, absent);
        copy.suggestions = List.of(values);
        return copy;
    }

    /** Adds a trait. A many-valued option needs its {@linkplain #suggesting suggestions} first. */
    public Option<T> with(Trait trait) {
        Require.that(trait != Trait.MANY_VALUED || !suggestions.isEmpty(), "--" + name + " has no suggestions to tick");
        Set<Trait> more = new HashSet<>(traits);
        more.add(trait);
        Option<T> copy = copy(parser, absent);
        copy.traits = Set.copyOf(more);
        return copy;
    }

    /** Lets the option be left out, in which case its value is empty. */
    public Option<Optional<T>> optional() {
        return copy(in -> Optional.of(parser.parse(in)), Optional.empty());
    }

    /** Returns the name, without dashes. */
    public String name() {
        return name;
    }

    /** Returns the line that help and forms show. */
    public String description() {
        return description;
    }

    /** Returns what a person gives for it. */
    public Kind kind() {
        return kind;
    }

    /** Returns the parser. For a number, a choice or a flag, the host checks and tidies the text first. */
    public Parser<T> parser() {
        return parser;
    }

    /** Returns the least value of a number. */
    public int min() {
        return min;
    }

    /** Returns the greatest value of a number. */
    public int max() {
        return max;
    }

    /** Returns the words of a choice, and none for any other kind. */
    public List<String> choices() {
        return choices;
    }

    /** Returns the values that a form offers for a text option. */
    public List<String> suggestions() {
        return suggestions;
    }

    /** Returns how a form treats it. */
    public Set<Trait> traits() {
        return traits;
    }

    /** Returns the default as a person would type it, if there is one. */
    public Optional<String> defaultText() {
        return Optional.ofNullable(defaultText);
    }

    /** Returns the words in which the value is asked for, if it is. */
    public Optional<String> question() {
        return Optional.ofNullable(question);
    }

    /** Returns whether a match cannot start without it. */
    public boolean isRequired() {
        return defaultText == null && question == null && absent == null;
    }

    /** Returns the value that an optional option has when it is left out, and nothing for any other option. */
    public Optional<T> whenAbsent() {
        return Optional.ofNullable(absent);
    }

    private <U> Option<U> copy(Parser<U> newParser, @Nullable U newAbsent) {
        Option<U> copy = new Option<>(name, description, kind, newParser);
        copy.min = min;
        copy.max = max;
        copy.choices = choices;
        copy.suggestions = suggestions;
        copy.traits = traits;
        copy.defaultText = defaultText;
        copy.question = question;
        copy.absent = newAbsent;
        return copy;
    }
}
