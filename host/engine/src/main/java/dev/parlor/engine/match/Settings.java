package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.text.AccentedLetters;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.read.Decoding;
import dev.parlor.questions.read.Reading;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A mode of a loaded game with its options checked and parsed. Many matches can be played on one. */
public final class Settings {
    /** The host's own flags. An option with such a name can be given only as {@code --set NAME=VALUE}. */
    public static final Set<String> RESERVED_NAMES =
            Set.of("code", "help", "json", "plain", "player", "scoring", "seed", "set", "verbose", "version");

    /** How long the options' parsers may take together. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final LoadedGame game;
    private final Mode mode;
    private final SortedMap<String, OptionValue> given = new TreeMap<>();
    private final Map<String, Object> values = new HashMap<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Panel> previews = new ArrayList<>();
    private List<Question> read = List.of();
    private Repeats repeats = new Repeats(List.of());
    private volatile @Nullable List<String> letters;

    private Settings(LoadedGame game, Mode mode) {
        this.game = game;
        this.mode = mode;
    }

    /**
     * Checks what a person gave, by option name, and fills in the defaults.
     *
     * @throws InputException if an option is unknown, missing or refused
     * @throws GameFailure if a parser fails
     */
    public static Settings of(LoadedGame game, Mode mode, Map<String, OptionValue> given) {
        Settings settings = new Settings(game, mode);
        for (String name : given.keySet()) {
            option(mode, name);
        }
        for (Option<?> option : mode.options()) {
            OptionValue input = given.get(option.name());
            if (input != null) {
                settings.given.put(option.name(), settings.tidy(option, input));
            } else if (option.question().isEmpty()) {
                option.defaultText().ifPresent(text -> settings.takeDefault(option, text));
            }
        }
        try {
            return new GuardedCall<>(game.loader(), settings::parseAll).result(PATIENCE);
        } catch (GameFailure failure) {
            throw failure.in(Wording.text(
                    "option.parserFailed", SafeText.line(game.info().title())));
        }
    }

    /** Finds an option of a mode, or throws an {@link InputException} that suggests the nearest. */
    public static Option<?> option(Mode mode, String name) {
        for (Option<?> option : mode.options()) {
            if (option.name().equals(name)) {
                return option;
            }
        }
        List<String> known =
                mode.options().stream().map(option -> "--" + option.name()).toList();
        throw Suggestions.unknownIn(mode.id(), "modeOption", "--" + name, known);
    }

    public LoadedGame game() {
        return game;
    }

    public Mode mode() {
        return mode;
    }

    /** Returns what was given and the defaults, in their tidy form, by name. */
    public SortedMap<String, OptionValue> given() {
        return Collections.unmodifiableSortedMap(given);
    }

    /** Returns what the parsers want the person to know. */
    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns how the parsers understood their input. */
    public List<Panel> previews() {
        return List.copyOf(previews);
    }

    Repeats repeats() {
        return repeats;
    }

    /** Returns the letters that its questions' answers may need, and that a keyboard may lack. */
    public List<String> letters() {
        List<String> known = letters;
        if (known == null) {
            Optional<Locale> language = mode.options().contains(Question.LANGUAGE) ? value(Question.LANGUAGE) : null;
            letters = known = read.isEmpty()
                    ? List.of()
                    : AccentedLetters.of(read, requireNonNullElse(language, Optional.empty()));
        }
        return known;
    }

    /** Returns an option's value, or null if it is still to be asked for. */
    @SuppressWarnings("unchecked") // each value came from the parser of the option with its name
    <T> @Nullable T value(Option<T> option) {
        if (!mode.options().contains(option)) {
            throw new IllegalArgumentException("--" + option.name() + " is not among the options of " + mode.id());
        }
        return (T) values.get(option.name());
    }

    /** Parses the answer to an option's question. */
    <T> T parseAnswer(Option<T> option, String text, Consumer<Text> warn) {
        Consumer<Warning> tell = warning -> warn.accept(warning.terminal());
        return option.parser().parse(input(option.name(), OptionValue.text(text), tell, preview -> {}));
    }

    /** One that its own option refuses is the game's fault, and not the player's. */
    private void takeDefault(Option<?> option, String text) {
        try {
            given.put(option.name(), tidy(option, OptionValue.text(text)));
        } catch (InputException refusal) {
            throw new GameFailure(Wording.text("fault.badDefault", refusal.text()));
        }
    }

    private Settings parseAll() {
        for (Option<?> option : mode.options()) {
            if (option.question().isEmpty() || given.containsKey(option.name())) {
                parse(option);
            }
        }
        return this;
    }

    private <T> T parse(Option<T> option) {
        T value = value(option);
        if (value != null) {
            return value;
        }
        OptionValue input = given.get(option.name());
        if (input == null) {
            value = option.whenAbsent().orElseThrow(() -> missing(option));
        } else {
            try {
                value = option.parser().parse(input(option.name(), input, warnings::add, previews::add));
            } catch (InputException e) {
                throw blame(option, e);
            }
        }
        values.put(option.name(), requireNonNull(value, "the parser of an option returned null"));
        return value;
    }

    private BadInput missing(Option<?> option) {
        Text help = GameWording.translatable("menu.option." + option.name() + ".help", option.description());
        return new BadInput(Wording.text("option.required", mode.id(), option.name(), help), game.wording());
    }

    /** A set that was exported brings its language, unless another was given. */
    private void takeLanguage(String tag) {
        String name = Question.LANGUAGE.name();
        if (!tag.isEmpty()
                && mode.options().contains(Question.LANGUAGE)
                && given.putIfAbsent(name, OptionValue.text(tag)) == null) {
            values.remove(name);
            parse(Question.LANGUAGE);
        }
    }

    /** A game's own option may have the name of one that settles how a file is read. */
    private Optional<String> readingOption(String name) {
        boolean about = mode.options().stream()
                .anyMatch(
                        option -> option.name().equals(name) && option.traits().contains(Option.Trait.ABOUT_FILE));
        return Optional.ofNullable(about ? given.get(name) : null).map(OptionValue::text);
    }

    /** Checks the kinds that the host understands, and spells each value one way so that equal settings compare equal. */
    private OptionValue tidy(Option<?> option, OptionValue input) {
        String text = input.text().strip();
        try {
            if (input.isFile() != (option.kind() == Option.Kind.FILE)) {
                throw new BadInput(
                        input.isFile() ? Wording.text("option.takesNoFile") : Wording.text("option.takesFile"));
            }
            return switch (option.kind()) {
                case NUMBER ->
                    OptionValue.text(
                            Long.toString(WholeNumbers.parse(text, option.min(), option.max(), Language.ROOT)));
                case CHOICE -> OptionValue.text(Suggestions.oneOf("value", text, option.choices()));
                case FLAG -> OptionValue.text(Suggestions.oneOf("value", text, List.of("true", "false")));
                case TEXT, FILE -> input;
            };
        } catch (InputException e) {
            throw blame(option, e);
        }
    }

    /** Names the option, unless the refusal came from another that this one's parser read. */
    private InputException blame(Option<?> option, InputException refusal) {
        return refusal instanceof OptionRefusal
                ? refusal
                : OptionRefusal.of(option.name(), refusal.text(), game.wording());
    }

    /** Returns what a parser is handed. */
    private Option.Input input(String name, OptionValue input, Consumer<Warning> warn, Consumer<Panel> preview) {
        return new Option.Input() {

            @Override
            public String text() {
                return input.text();
            }

            @Override
            public byte[] bytes() {
                return input.bytes();
            }

            @Override
            public String content() {
                return Decoding.text(input.bytes());
            }

            @Override
            public Charset charset() {
                return Decoding.charset(input.bytes());
            }

            @Override
            public <U> U option(Option<U> other) {
                if (other.question().isPresent()) {
                    throw new IllegalArgumentException(
                            "A parser cannot read --" + other.name() + ", which has a question");
                }
                return parse(other);
            }

            @Override
            public void warn(String warning) {
                warn.accept(Warning.of(Text.literal(warning)));
            }

            @Override
            public List<Question> questions() {
                Reading reading = QuestionInput.read(name, input, Settings.this::readingOption);
                takeLanguage(reading.language());
                List<Question> questions = reading.questions();
                reading.remarks().forEach(remark -> warn.accept(Warning.of(remark)));
                preview(QuestionInput.preview(questions));
                read = questions;
                repeats = new Repeats(questions);
                if (input.asRead().isEmpty()) {
                    given.put(name, input.withAsRead(OptionValue.lazy(name, null, () -> SetFile.write(questions))));
                }
                return questions;
            }

            @Override
            public void preview(Screen screen) {
                preview.accept(Data.of(screen));
            }
        };
    }
}
