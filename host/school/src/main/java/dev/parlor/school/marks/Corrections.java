package dev.parlor.school.marks;

import com.google.common.collect.Lists;
import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.core.CommandQueues;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.LastChoices;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.work.Assignments;
import dev.parlor.school.work.Homework;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Marks an answer right after all, or takes that back. */
@Singleton
public record Corrections(
        CorrectionStore store,
        History history,
        LastChoices lastChoices,
        GameCatalog games,
        CommandQueues queues,
        Papers papers) {
    @Inject
    public Corrections {}

    /**
     * Returns whose answer it is. The game's scoring prices the whole seat again, since a streak may now be longer, and the
     * memory is built anew.
     */
    public Optional<Pupil> mark(long match, int number, boolean right) {
        return queues.ofMatch(match, () -> {
            Optional<CorrectionStore.Answer> found = store.find(match, number);
            found.filter(answer -> answer.right() != right && (right || answer.overruled()))
                    .ifPresent(answer -> mark(answer, right));
            return found.map(CorrectionStore.Answer::pupil);
        });
    }

    /** Returns a pupil's answers in a test, once its marks are released. */
    public List<CorrectionStore.Answer> handedBack(Pupil pupil, Homework.Job job) {
        return job.isHandedBack() ? store.answers(pupil, job.assignment().origin()) : List.of();
    }

    /** Returns the latest typed answers of some pupils that were judged wrong. */
    public List<CorrectionStore.Answer> misses(List<Pupil> pupils, Dates dates, int limit) {
        return store.misses(pupils, Optional.empty(), dates, limit);
    }

    /** Returns those in one assignment. */
    public List<CorrectionStore.Answer> misses(Assignments.Standing standing, int limit) {
        return store.misses(
                List.copyOf(standing.pupils().keySet()),
                Optional.of(standing.assignment().origin()),
                Dates.ALWAYS,
                limit);
    }

    /** Returns answers with the numbers of a test as its paper shows them to a reader. */
    public List<CorrectionStore.Answer> written(List<CorrectionStore.Answer> answers, Language reader) {
        return answers.stream()
                .map(answer -> Optional.of(answer)
                        .filter(any -> reader.hasDecimalComma() && (answer.reply() + answer.expected()).contains("."))
                        .flatMap(any ->
                                history.seats(answer.match()).get(0).rules().assignment())
                        .flatMap(papers::of)
                        .flatMap(paper ->
                                paper.counted().stream().skip(answer.number()).findFirst())
                        .filter(item -> item.answer().equals(answer.expected()))
                        .map(item -> answer.worded(text -> item.written(text, reader)))
                        .orElse(answer))
                .toList();
    }

    private void mark(CorrectionStore.Answer answer, boolean right) {
        if (!answer.ended()) {
            throw new BadInput("marks.unfinished");
        }
        SeatRecord seat = history.seats(answer.match()).get(0);
        List<Attempt> attempts = store.attempts(answer, right);
        if (seat.rules().test()) {
            store.mark(answer, right, Lists.transform(attempts, attempt -> attempt.isRight() ? 1 : 0));
            return;
        }
        store.mark(answer, right, price(seat, attempts).orElseGet(() -> store.points(answer)));
    }

    /** A game that has gone or changed gives no points, and the mark can be put right all the same. */
    private Optional<List<Integer>> price(SeatRecord seat, List<Attempt> attempts) {
        try {
            InstalledGame game = games.game(seat.game());
            SaveStore.Choices choices = lastChoices.of(seat.match(), game.mode(seat.mode()));
            return Optional.of(
                    games.prepare(game, seat.mode(), choices.options()).price(choices.scoring(), attempts));
        } catch (InputException | GameFailure unplayable) {
            return Optional.empty();
        }
    }
}
