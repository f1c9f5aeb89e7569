package dev.parlor.school.paper;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.parlor.api.Skill;
import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.core.play.Pace;
import dev.parlor.core.players.Names;
import dev.parlor.engine.match.AnswerKey;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Questions that were drawn from a mode once, in the words of one language. Asking and marking them takes no game. The
 * store keeps the names of these records and of their components.
 *
 * @param title the game's
 * @param endless whether its clock ends it before its questions do, so that only those reached are asked
 * @param letters the accented ones that its answers may need
 */
public record Paper(String game, String title, String mode, List<Item> items, boolean endless, List<String> letters) {
    public static final int MOST_ITEMS = 1000;

    /**
     * One question.
     *
     * @param text empty for a bare dictation, or where a picture asks
     * @param panel its picture and its speech, over what the game has drawn for it
     * @param entry what is recorded of it, unless it is a warm-up
     */
    public record Item(
            Lead lead,
            String text,
            Panel panel,
            Control control,
            AnswerKey key,
            Optional<Clock> clock,
            Optional<Entry> entry) {
        public String answer() {
            return key.answer().shown();
        }

        /** Returns an answer or a reply as a reader would type it. A quantity may be stored with another decimal sign. */
        public String written(String text, Language reader) {
            return control instanceof Control.Quantity quantity
                            && quantity.takesComma(reader.hasDecimalComma())
                            && !text.contains(",")
                    ? text.replace('.', ',')
                    : text;
        }

        /** Returns each right answer as {@link #written} gives it. */
        public List<String> accepted(Language reader) {
            return key.answer().accepted().stream()
                    .map(text -> written(text, reader))
                    .toList();
        }

        public List<String> choices() {
            return control instanceof Control.Choice choice
                    ? Control.Choice.lettered(
                            choice.labels().stream().map(Text::toString).toList())
                    : List.of();
        }

        /** Returns its speech, if it cannot be answered without hearing that. */
        public Optional<Speech> dictation() {
            return panel.speech().filter(speech -> !speech.written().isEmpty());
        }

        private Item withoutText() {
            return new Item(lead, "", panel, control, key, clock, entry);
        }

        /** Returns whether it goes on with the clock of the question before. */
        public boolean sharesClock() {
            return clock.filter(Clock::shared).isPresent();
        }
    }

    /**
     * What comes before a question.
     *
     * @param intro what is read first, where it waits for the pupil to be ready
     * @param lines what stands above it
     */
    public record Lead(Duration pause, Optional<List<String>> intro, List<String> lines) {}

    /**
     * A question's time limit.
     *
     * @param limit from when the first question on this clock is shown
     * @param takesDraft whether what has been typed at the deadline is the answer
     */
    public record Clock(Duration limit, boolean shared, boolean takesDraft) {}

    /** A question as exports have it, and as reports do. */
    public record Entry(String question, String shown, Optional<Skill> skill) {}

    /** Returns the questions that count. */
    public List<Item> counted() {
        return items.stream().filter(item -> item.entry().isPresent()).toList();
    }

    /** Returns whether what has been typed or ticked at an item's deadline is the answer. Where none would count as wrong, it is. */
    public boolean takesDraft(Item item) {
        return item.clock()
                .filter(own -> own.takesDraft()
                        || (!endless
                                && (item.choices().isEmpty()
                                        || item.key().answer().kind().isList())))
                .isPresent();
    }

    /** The sentence for one dictated word may spell out another, and is then only heard. */
    public Paper withoutSpellings() {
        Set<String> dictated = items.stream()
                .filter(item -> item.dictation().isPresent())
                .flatMap(item -> item.key().answer().accepted().stream())
                .map(Paper::bare)
                .collect(toSet());
        List<Item> safe = items.stream()
                .map(item ->
                        item.dictation().isPresent() && spellsAny(item.text(), dictated) ? item.withoutText() : item)
                .toList();
        return new Paper(game, title, mode, safe, endless, letters);
    }

    /** Returns the skills that its questions name, by their keys. */
    public Map<String, Skill> skills() {
        return items.stream()
                .flatMap(item -> item.entry().flatMap(Entry::skill).stream())
                .collect(toMap(Skill::key, skill -> skill, (first, last) -> last));
    }

    /** Returns how many questions count up to a place, that one included. */
    public int number(int place) {
        return (int) items.stream()
                .limit(place + 1L)
                .filter(item -> item.entry().isPresent())
                .count();
    }

    /** Says how many questions it has, and how much time at a pace. */
    public Text inWords(Pace pace) {
        List<Duration> limits = counted().stream()
                .filter(item -> !item.sharesClock())
                .flatMap(item -> item.clock().stream())
                .map(clock -> pace.stretch(clock.limit()))
                .toList();
        int size = counted().size();
        Text time = limits.isEmpty()
                ? Text.literal("")
                : limits.size() == 1
                        ? Wording.text("paper.timeInAll", limits.get(0).toSeconds())
                        : limits.size() == size && Set.copyOf(limits).size() == 1
                                ? Wording.text("paper.timeEach", limits.get(0).toSeconds())
                                : Wording.text("paper.timed");
        return Wording.joined(" ", endless ? Wording.text("paper.endless") : Wording.text("paper.size", size), time);
    }

    /** A word of three letters is also given away by one that starts with it, and a longer one by any that has it inside. */
    private static boolean spellsAny(String sentence, Set<String> words) {
        String spaced = " " + bare(sentence) + " ";
        return words.stream()
                .anyMatch(word ->
                        spaced.contains((word.length() > 3 ? "" : " ") + word + (word.length() > 2 ? "" : " ")));
    }

    /** Leaves only the letters, so that the shape of an apostrophe or a hyphen makes no difference. */
    private static String bare(String text) {
        return Names.fold(text).replaceAll("([^\\p{L}\\p{M}\\d]|ʼ)+", " ");
    }
}
