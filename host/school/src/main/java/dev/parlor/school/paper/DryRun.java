package dev.parlor.school.paper;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds out what a mode asks of a pupil who makes no mistake, by playing it unseen and unsaved. A game that judges for
 * itself names an answer only after a reply, so its match is played again with the answers learned until all are right.
 *
 * @param flaw says why the paper would be no fair test, if it would not. That takes another playing, which a worksheet does without.
 * @param puzzle what the game gives for paper in place of its questions
 */
public record DryRun(Paper paper, Supplier<Optional<Text>> flaw, Optional<Worksheet.Puzzle> puzzle) {
    /** Nobody keeps up a quicker pace, so a paper on one clock never runs out. */
    private static final Duration A_REPLY = Duration.ofMillis(500);

    private static final int PROMPTS_A_QUESTION = 4;

    /** Draws at most so many questions, or throws the {@link GameFailure} that stops the game. */
    public static DryRun of(PreparedMode prepared, long seed, Recall recall, Language language, int most) {
        Setup setup = new Setup(
                seed, true, Setup.seat(prepared.mode(), List.of(), language), ScoringChoice.OWN, List.of(recall));
        Map<List<Object>, String> answers = new HashMap<>();
        for (int round = 0; ; round++) {
            int known = answers.size();
            Transcriber notes = new Transcriber(new GameWords(prepared.wording(), language), answers);
            boolean ended;
            try (RunningMatch match = prepared.start(setup)) {
                ended = play(match, notes, most, true);
            }
            if (answers.size() == known || round == Worksheet.MOST_ITEMS) {
                List<Paper.Item> items = notes.items();
                boolean endless = notes.ranOutOfTime()
                        || (!ended && items.stream().skip(1).allMatch(Paper.Item::sharesClock));
                Paper paper = new Paper(
                        prepared.game().id(),
                        prepared.game().title(language),
                        prepared.mode().id(),
                        items,
                        endless,
                        prepared.letters());
                Optional<Text> tooLong =
                        ended || endless ? Optional.empty() : Optional.of(Wording.text("paper.flaw.long", most));
                Supplier<Optional<Text>> flaw = () -> notes.flaw()
                        .or(() -> tooLong)
                        .or(() -> reactsToAnswers(items, prepared, setup, language)
                                ? Optional.of(Wording.text("paper.flaw.reacts"))
                                : Optional.empty());
                return new DryRun(paper.withoutSpellings(), Suppliers.memoize(flaw::get), notes.puzzle());
            }
        }
    }

    /** Returns what a match scores with every answer right, unless that cannot be found out by answering its questions. */
    public static OptionalInt perfectScore(PreparedMode prepared, ScoringChoice scoring, long seed, Language language) {
        Transcriber notes = new Transcriber(new GameWords(prepared.wording(), language), new HashMap<>());
        try (RunningMatch match = prepared.start(new Setup(
                seed, true, Setup.seat(prepared.mode(), List.of(), language), scoring, List.of(Recall.NONE)))) {
            return play(match, notes, Paper.MOST_ITEMS, true) && notes.flaw().isEmpty()
                    ? OptionalInt.of(match.result().standings().get(0).score())
                    : OptionalInt.empty();
        }
    }

    /** Throws an {@link InputException} with the game's last words, if it ends before it has asked anything. */
    public static void requirePrompt(PreparedMode prepared, long seed, Language language) {
        try (RunningMatch match =
                prepared.start(new Setup(seed, true, Setup.seat(prepared.mode(), List.of(), language)))) {
            if (match.step().finished()) {
                throw new BadInput(
                        Streams.findLast(match.step().events().stream()
                                        .flatMap(event -> event instanceof Event.Said line
                                                ? Stream.of(line.text())
                                                : Stream.empty()))
                                .orElse(Wording.text("paper.flaw.unasked")),
                        prepared.wording());
            }
        } catch (GameFailure toldWhenPlayed) { // The page of its room or assignment will say why.
        }
    }

    /** Returns the paper, or throws an {@link InputException} that names its flaw. */
    public Paper fair() {
        flaw.get().ifPresent(cause -> {
            throw new BadInput(cause);
        });
        return paper;
    }

    /** Returns whether a pupil who misses every question is shown other lines above the same one, such as a score. */
    private static boolean reactsToAnswers(
            List<Paper.Item> items, PreparedMode prepared, Setup setup, Language language) {
        Transcriber notes = new Transcriber(new GameWords(prepared.wording(), language), new HashMap<>());
        try (RunningMatch match = prepared.start(setup)) {
            play(match, notes, items.size(), false);
        } catch (GameFailure onlyWhenWrong) { // A test is asked without its game.
        }
        return Streams.zip(items.stream(), notes.items().stream(), List::of)
                .takeWhile(both -> both.get(0).answer().equals(both.get(1).answer()))
                .anyMatch(both -> !wordsFor(both.get(1)).containsAll(wordsFor(both.get(0))));
    }

    private static List<Object> wordsFor(Paper.Item item) {
        return Stream.<Object>concat(item.lead().lines().stream(), item.panel().all(Block.Note.class))
                .toList();
    }

    /** Returns whether the game came to its end. */
    private static boolean play(RunningMatch match, Transcriber notes, int most, boolean rightly) {
        for (int prompts = 0; ; prompts++) {
            Step step = match.step();
            step.events().stream().filter(event -> event.seat() == 0).forEach(notes::take);
            if (step.failure() != null) {
                throw step.failure();
            }
            OpenPrompt prompt = step.question();
            if (prompt == null
                    || notes.puzzle().isPresent()
                    || notes.items().size() >= most
                    || prompts >= PROMPTS_A_QUESTION * most) {
                return prompt == null;
            }
            String known = prompt.seat() == 0 ? notes.ask(prompt) : "";
            if (!reply(match, prompt, rightly ? known : "-")) {
                return false;
            }
        }
    }

    /** Gives the known answer, or else anything that fits, and returns false if nothing does. */
    private static boolean reply(RunningMatch match, OpenPrompt open, String known) {
        String number = ""
                + open.prompt()
                        .as(Control.WholeNumber.class)
                        .map(range -> Math.max(range.min(), Math.min(range.max(), 0)))
                        .orElse(0L);
        for (String typed :
                List.of(known, open.keys().isEmpty() ? number : open.keys().get(0))) {
            try {
                match.make(Move.reply(open.seat(), typed, A_REPLY));
                return true;
            } catch (InputException unfit) {
                // The next may fit.
            }
        }
        return false;
    }
}
