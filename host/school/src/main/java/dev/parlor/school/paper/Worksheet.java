package dev.parlor.school.paper;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Answer;
import dev.parlor.api.InputException;
import dev.parlor.api.Question;
import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Questions or a puzzle for paper, with the answers. */
public record Worksheet(String title, List<Item> items, Optional<Puzzle> puzzle) {
    /** The most that a mode is asked for, since one with a clock may never run out. */
    public static final int MOST_ITEMS = 100;

    /**
     * One question.
     *
     * @param text empty for a word to read out, or where a picture asks
     * @param panel what is drawn with it
     * @param skill its key, or empty
     * @param spoken what the teacher reads out for it beyond the bare word, or empty
     */
    public record Item(
            String text,
            List<Block> panel,
            List<String> choices,
            Control.Choice.Picks picks,
            String answer,
            String skill,
            String spoken) {
        static Item of(Question question, Language language) {
            Text described = Text.literal(language.words("questions.picture"));
            return new Item(
                    question.text(),
                    question.picture().stream()
                            .<Block>map(picture -> new Block.Image(picture, described))
                            .toList(),
                    Control.Choice.lettered(question.choices()),
                    Control.Choice.Picks.of(question.expected()),
                    allOf(question.expected()),
                    "",
                    question.text().isEmpty() && question.picture().isEmpty() ? question.explanation() : "");
        }

        static Item of(Paper.Item item, Language language) {
            return new Item(
                    item.text(),
                    Transcriber.printable(item.panel()),
                    item.choices(),
                    Control.Choice.Picks.of(item.key().answer()),
                    item.written(allOf(item.key().answer()), language),
                    item.entry().flatMap(Paper.Entry::skill).map(Skill::key).orElse(""),
                    item.dictation()
                            .map(speech -> speech.words().toString())
                            .filter(words -> !words.equals(item.answer()))
                            .orElse(""));
        }
    }

    public record Puzzle(Panel sheet, Panel key) {}

    public Worksheet(String title, List<Item> items) {
        this(title, items, Optional.empty());
    }

    /** Takes a set's questions in their order. Their choices are shuffled, and alike each time that it is printed. */
    public static Worksheet of(String title, List<Question> questions, Language language) {
        Random random =
                new Random(questions.stream().map(Question::answer).toList().hashCode());
        List<Item> items = new ArrayList<>();
        questions.forEach(question -> items.add(Item.of(question.shuffled(random), language)));
        return new Worksheet(title, List.copyOf(items));
    }

    /** Takes the questions of a match, or throws an {@link InputException} if the mode records no answers. */
    public static Worksheet of(String title, PreparedMode prepared, long seed, Language language) {
        DryRun run = DryRun.of(prepared, seed, Recall.NONE, language, MOST_ITEMS);
        if (run.paper().counted().isEmpty() && run.puzzle().isEmpty()) {
            throw new BadInput(Wording.text("paper.noAnswers", prepared.game().titleText()), prepared.wording());
        }
        return new Worksheet(title, items(run, language), run.puzzle());
    }

    /** Returns the different questions that a pupil who made no mistake would get, in their order. */
    public static List<Item> items(PreparedMode prepared, long seed, Recall recall, Language language) {
        return items(DryRun.of(prepared, seed, recall, language, MOST_ITEMS), language);
    }

    private static List<Item> items(DryRun run, Language language) {
        return run.paper().counted().stream()
                .map(item -> Item.of(item, language))
                .distinct()
                .toList();
    }

    /** Returns whether every question is short enough for several columns. */
    public boolean isBrief() {
        return puzzle.isEmpty()
                && items.stream()
                        .allMatch(item -> item.text().length() <= 16
                                && item.answer().length() <= 6
                                && item.choices().isEmpty()
                                && item.panel().isEmpty());
    }

    private static String allOf(Answer answer) {
        return answer.kind().isList()
                ? answer.shown()
                : answer.accepted().stream()
                        // Money is right with any sign or none.
                        .filter(each ->
                                !answer.shown().equals(each.replaceAll("\\p{Sc}", "")) || each.equals(answer.shown()))
                        .collect(joining(" / "));
    }
}
