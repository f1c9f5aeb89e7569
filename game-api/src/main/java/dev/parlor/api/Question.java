package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.data.Control;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Something to ask with {@link Player#ask(Question)}: words, a picture or a dictation, and its {@link Answer}. A game
 * makes its own, or gets a set from {@link Option#questions}. One with neither words nor a picture is dictated.
 */
public final class Question {
    /**
     * The option {@code --language}, by whose rules {@link Match#judge} compares. A mode with {@link Option#questions}
     * has it after its own options, unless it declares it in another place.
     */
    public static final Option<Optional<Locale>> LANGUAGE = Option.text(
                    "language",
                    "The answers' language, such as tr or de, for its rules of case and numbers.",
                    Question::language)
            .optional()
            .with(Option.Trait.ABOUT_FILE);

    /** The options that settle how a file is read. Share codes depend on their order. */
    static final List<Option<?>> READING = List.of(
            LANGUAGE,
            setting("encoding", "The pack's encoding, such as windows-1254."),
            setting("separator", "What stands between question and answer."),
            setting("columns", "The question and answer columns, as Q,A: numbers from 1, or names."),
            setting("sheet", "The sheet of a workbook."),
            Option.choice(
                            "answers",
                            "How to read an answer with a slash, a semicolon or a line break in it.",
                            "whole",
                            "each",
                            "first")
                    .optional()
                    .with(Option.Trait.ABOUT_FILE)
                    .with(Option.Trait.ADVANCED));

    private Text words;
    private Answer answer;
    private List<String> choices;
    private boolean ordered;
    private List<String> tags = List.of();
    private Text explanation = Text.literal("");
    private @Nullable Picture picture;
    private @Nullable Text pictureWords;
    private @Nullable Speech speech;
    private @Nullable Duration timeLimit;
    private @Nullable Skill skill;
    private int size = 1;
    private int hints;
    private boolean retry;

    private Question(Text words, Answer answer) {
        this.words = requireNonNull(words);
        this.answer = requireNonNull(answer);
        this.choices = answer.kind().isList() ? answer.accepted() : List.of();
    }

    /** Makes a question. Its words are empty for a spelling word, or where a picture asks. */
    public static Question of(String words, Answer answer) {
        return of(Text.literal(words), answer);
    }

    /** As {@link #of(String, Answer)}, in words from the game's bundle. */
    public static Question of(Text words, Answer answer) {
        return new Question(words, answer);
    }

    /** Makes a question whose answer is any of these {@linkplain Answer#words words}. */
    public static Question of(String text, List<String> answers) {
        return of(text, Answer.words(answers.toArray(String[]::new)));
    }

    /** Returns a tool with this name, for {@link GameInfo#withTools}, that shows how a file of questions is read. */
    public static ToolProvider tool(String name) {
        return new ToolProvider() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public int run(PrintWriter out, PrintWriter err, String... args) {
                for (ToolProvider tool : ServiceLoader.load(ToolProvider.class, Question.class.getClassLoader())) {
                    if (tool.name().equals(Question.class.getName())) {
                        return tool.run(out, err, args);
                    }
                }
                throw new IllegalStateException("This tool runs only inside Parlor");
            }
        };
    }

    /** Sets other words. */
    public Question withWords(Text asked) {
        Question copy = copy();
        copy.words = requireNonNull(asked);
        return copy;
    }

    /** Sets every option to pick from, the right ones included. The host shuffles them, and offers equal ones once. */
    public Question withChoices(List<String> options) {
        Require.that(
                options.isEmpty() || options.containsAll(answers()), "A question's choices must include its answers");
        Question copy = copy();
        copy.choices = expected().kind() == Answer.Kind.ORDER
                ? List.copyOf(options)
                : options.stream().distinct().toList();
        return copy;
    }

    /** Keeps its choices in the order that they have. */
    public Question inOrder() {
        Question copy = copy();
        copy.ordered = true;
        return copy;
    }

    /** Settles the order of its choices, unless that is settled. One that speaks of the others' places keeps its own. */
    public Question shuffled(Random random) {
        List<String> mixed = new ArrayList<>(choices);
        if (!ordered && answer.kind() != Answer.Kind.ORDER) {
            Control.Choice.shuffle(mixed, random);
        } else if (!ordered) {
            // Two items that were never shown solved would always be backwards.
            do {
                Collections.shuffle(mixed, random);
            } while (mixed.equals(answers()) && Set.copyOf(mixed).size() > 2);
        }
        return withChoices(mixed).inOrder();
    }

    /** Sets other accepted answers, which must be among its choices if it has any. */
    public Question withAnswers(List<String> accepted) {
        return withAnswer(answer.accepting(accepted));
    }

    /** Sets another answer, which must be among its choices if it has any. */
    public Question withAnswer(Answer expected) {
        Question copy = copy();
        copy.answer = requireNonNull(expected);
        return copy.withChoices(choices);
    }

    /** Sets the names of the groups that it is in, such as a week or a topic. */
    public Question withTags(List<String> names) {
        Question copy = copy();
        copy.tags = List.copyOf(names);
        return copy;
    }

    /** Sets what to say after a miss. */
    public Question withExplanation(String reason) {
        return withExplanation(Text.literal(reason));
    }

    /** As {@link #withExplanation(String)}, in words from the game's bundle. */
    public Question withExplanation(Text reason) {
        Question copy = copy();
        copy.explanation = requireNonNull(reason);
        return copy;
    }

    /** Sets the picture to show with it. */
    public Question withPicture(Picture shown) {
        Question copy = copy();
        copy.picture = requireNonNull(shown);
        return copy;
    }

    /** Sets the picture, and what a terminal, a screen reader and a report have in its place. */
    public Question withPicture(Picture shown, String fallback) {
        return withPicture(shown, Text.literal(fallback));
    }

    /** As {@link #withPicture(Picture, String)}, with a fallback from the game's bundle. */
    public Question withPicture(Picture shown, Text fallback) {
        Question copy = withPicture(shown);
        copy.pictureWords = requireNonNull(fallback);
        return copy;
    }

    /** Sets what is read aloud while it is asked. */
    public Question withSpeech(Speech heard) {
        Question copy = copy();
        copy.speech = requireNonNull(heard);
        return copy;
    }

    /**
     * Makes it a dictation of its answer, which must then be spelled right. Its words, or else its explanation, are taken
     * for a sentence that uses the answer, which is heard whole and shown with a gap.
     */
    public Question dictated(Locale voice) {
        String sentence = text().isEmpty() ? explanation() : text();
        Question copy = withSpeech(Speech.of(Text.literal(Dictation.spoken(sentence, answer(), voice)))
                .in(voice)
                .orShow(answer()));
        copy.words = Text.literal(Dictation.gapped(sentence, answers()));
        copy.explanation = text().isEmpty() ? Text.literal("") : explanation;
        copy.answer = answer.asSpelling();
        return copy;
    }

    /** Sets how long its author allows for it. That is advice: only {@link Prompt#until} sets a clock. */
    public Question withTimeLimit(Duration limit) {
        Require.that(limit.toSeconds() >= 1, "A question needs at least a second");
        Question copy = copy();
        copy.timeLimit = limit;
        return copy;
    }

    /** Names the skill that it practises. */
    public Question withSkill(Skill practised) {
        Question copy = copy();
        copy.skill = requireNonNull(practised);
        return copy;
    }

    /** Sets how big the task is in the game's own unit, such as letters, for its {@link Scoring}. It is 1 unless set. */
    public Question withSize(int units) {
        Require.that(units >= 0, "A size cannot be " + units);
        Question copy = copy();
        copy.size = units;
        return copy;
    }

    /** Sets how many hints the player has had for it. */
    public Question withHints(int count) {
        Require.that(count >= 0, "A question cannot have " + count + " hints");
        Question copy = copy();
        copy.hints = count;
        return copy;
    }

    /**
     * Makes it a second try, which is no part of a {@link Mark}. A deck does so for a miss that comes back, and the host for
     * the very same object when it is asked again after a miss.
     */
    public Question asRetry() {
        Question copy = copy();
        copy.retry = true;
        return copy;
    }

    /** Returns whether it is a second or later try. */
    public boolean isRetry() {
        return retry;
    }

    /** Returns its words, which are empty for a spelling word or where a picture asks. */
    public Text words() {
        return words;
    }

    /** Returns the words of a question from a set, as {@link #words} has them. */
    public String text() {
        return words.toString();
    }

    /** Returns what is right. */
    public Answer expected() {
        return answer;
    }

    /** Returns the answer to show. */
    public String answer() {
        return answer.shown();
    }

    /** Returns every accepted answer, or the items of one that is a {@linkplain Answer.Kind#isList list}. */
    public List<String> answers() {
        return answer.accepted();
    }

    /** Returns the options to pick from, which are none where the answer is typed. */
    public List<String> choices() {
        return choices;
    }

    /** Returns the names of its groups. */
    public List<String> tags() {
        return tags;
    }

    /** Returns what to say after a miss, which may be empty. */
    public Text reason() {
        return explanation;
    }

    /** Returns the explanation of a question from a set, as {@link #reason} has it. */
    public String explanation() {
        return explanation.toString();
    }

    /** Returns its picture, if it has one. */
    public Optional<Picture> picture() {
        return Optional.ofNullable(picture);
    }

    /** Returns what stands for its picture, if that was set. */
    public Optional<Text> pictureWords() {
        return Optional.ofNullable(pictureWords);
    }

    /** Returns what is read aloud, if anything is. */
    public Optional<Speech> speech() {
        return Optional.ofNullable(speech);
    }

    /** Returns its own time limit, if it has one. */
    public Optional<Duration> timeLimit() {
        return Optional.ofNullable(timeLimit);
    }

    /** Returns its skill, if one was named. */
    public Optional<Skill> skill() {
        return Optional.ofNullable(skill);
    }

    /** Returns how big the task is. */
    public int size() {
        return size;
    }

    /** Returns how many hints the player has had for it. */
    public int hints() {
        return hints;
    }

    /** Two are equal if a set would hold them alike: their speech, skill, size, hints and tries do not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Question question && parts().equals(question.parts());
    }

    @Override
    public int hashCode() {
        return 31 * words.hashCode() + answer.hashCode();
    }

    @Override
    public String toString() {
        return parts().toString();
    }

    private List<Object> parts() {
        return List.of(words, answer, choices, tags, explanation, picture(), timeLimit());
    }

    private Question copy() {
        Question copy = new Question(words, answer);
        copy.choices = choices;
        copy.ordered = ordered;
        copy.tags = tags;
        copy.explanation = explanation;
        copy.picture = picture;
        copy.pictureWords = pictureWords;
        copy.speech = speech;
        copy.timeLimit = timeLimit;
        copy.skill = skill;
        copy.size = size;
        copy.hints = hints;
        copy.retry = retry;
        return copy;
    }

    private static Option<Optional<String>> setting(String name, String description) {
        return Option.text(name, description, Option.Input::text)
                .optional()
                .with(Option.Trait.ABOUT_FILE)
                .with(Option.Trait.ADVANCED);
    }

    private static Locale language(Option.Input input) {
        Locale language = Locale.forLanguageTag(input.text().strip().replace('_', '-'));
        if (language.getLanguage().length() != 3
                && !List.of(Locale.getISOLanguages()).contains(language.getLanguage())) {
            throw new InputException(Text.of("parlor:option.badLanguage", input.text()));
        }
        return language;
    }
}
