package dev.parlor.school.sitting;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Skill;
import dev.parlor.core.HostClock;
import dev.parlor.core.play.Pace;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.ServerTime;
import dev.parlor.core.storage.Transactions;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.match.AnswerKey;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Setup;
import dev.parlor.school.paper.Paper;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Asks pupils the questions of a test. All that it knows is in the store, so a second tab, another device and a restart
 * are nothing special. A question's clock starts when its pupil first sees it, and then runs whatever they do.
 */
@Singleton
public record Sittings(
        SittingStore store,
        Papers papers,
        SaveStore saves,
        PlayerStore players,
        Transactions transactions,
        ServerTime time,
        HostClock clock) {
    private static final Duration CLOCKS_DIFFER = Duration.ofMillis(500);

    @Inject
    public Sittings {}

    /** Starts a try. The options are kept for going over what was missed. */
    public void begin(Pupil pupil, long test, Map<String, OptionValue> options, Language language) {
        Paper paper = paper(test);
        Journal journal = new Journal(
                paper.game(), 0, paper.mode(), options, new Setup(0, true, List.of(pupil.name())), List.of());
        long match =
                saves.begin(journal, paper.title(), language, new Origin.Assigned(test, true), List.of(), clock.now());
        put(new Sitting(match, test, pupil.id(), 0, time.now(), Optional.empty(), Optional.empty()));
    }

    /** Returns the id of the test that a pupil is sitting. */
    public Optional<Long> testOf(Pupil pupil) {
        return store.running(pupil.id())
                .flatMap(sitting -> isLate(sitting) ? transactions.run(() -> running(pupil)) : Optional.of(sitting))
                .map(Sitting::test);
    }

    public boolean isSitting(long pupil) {
        return players.find(pupil).flatMap(this::testOf).isPresent();
    }

    /** Returns what a pupil sees of the test that they are sitting, and starts the clock of a question that is new to them. */
    public Optional<SeatView> look(Pupil pupil) {
        return transactions.run(() -> running(pupil)
                .map(sitting -> item(sitting).lead().intro().isEmpty() ? show(sitting) : sitting)
                .map(sitting -> new SittingView(paper(sitting.test()), sitting).at(time.now(), pupil)));
    }

    /** Takes a pupil's word that they are ready. */
    public void goOn(Pupil pupil) {
        transactions.run(() -> running(pupil).map(this::show));
    }

    /**
     * Takes the answer to the item at a place. Any other is late or a double tap, and is dropped.
     *
     * @throws InputException if it does not fit, in which case nothing has changed
     */
    public void reply(Pupil pupil, long place, String typed, Language typist) {
        transactions.run(() -> running(pupil)
                .filter(sitting -> sitting.place() == place && sitting.shown().isPresent())
                .flatMap(sitting -> answer(sitting, mark(sitting, typed, typist), clock.now())));
    }

    /** As {@link #reply}, for what is in the box at handing in. On an endless paper that could only lower the mark. */
    public void takeDraft(Pupil pupil, long place, String typed, Language typist) {
        if (store.running(pupil.id())
                .filter(sitting -> !paper(sitting.test()).endless())
                .isPresent()) {
            try {
                reply(pupil, place, typed, typist);
            } catch (InputException unfit) { // It counts as no answer, as at a deadline.
            }
        }
    }

    /** Returns whether a pupil's deadline is still ahead. A browser's clock runs on while the server is down, and so may end early. */
    public boolean hasTimeLeft(Pupil pupil) {
        return store.running(pupil.id())
                .flatMap(Sitting::due)
                .filter(due -> !hasCome(due.minus(CLOCKS_DIFFER)))
                .isPresent();
    }

    /** Moves the deadline that is running for a pupil whose extra time has just been changed. */
    public void extend(Pupil pupil, Pace before, Pace now) {
        transactions.run(() -> running(pupil)
                .flatMap(sitting -> item(sitting)
                        .clock()
                        .map(clock -> put(
                                sitting.longerBy(now.stretch(clock.limit()).minus(before.stretch(clock.limit())))))));
    }

    /** Ends a pupil's try at a test, if they are sitting it. */
    public void handIn(long test, Pupil pupil) {
        transactions.write(
                () -> running(pupil).filter(sitting -> sitting.test() == test).ifPresent(this::handIn));
    }

    /** Applies the deadlines that have passed in a test while its pupils were away. */
    public void settle(long test) {
        if (store.runningAt(test).stream().anyMatch(this::isLate)) {
            transactions.write(() -> store.runningAt(test).forEach(this::settle));
        }
    }

    /** As {@link SittingStore#handedInBy}. */
    public List<Long> handedInBy(long test, LocalDate day) {
        return store.handedInBy(test, day);
    }

    /** Lets a pupil sit a test again. What they did before counts again only if they never do. */
    public void setAside(long test, long pupil) {
        transactions.write(() -> store.setAside(test, pupil));
    }

    /** Hands in what is under way and gives each pupil their try, in a transaction each. */
    public void release(long test) {
        transactions.write(() -> {
            store.runningAt(test).forEach(sitting -> settle(sitting).ifPresent(this::handIn));
            store.reinstate(test);
        });
        Map<String, Skill> skills = skills(test);
        store.withheld(test).forEach(match -> transactions.write(() -> store.release(match, skills)));
    }

    /** Releases again each try that had been released and was set aside, unless a later one has been released. */
    public void giveBack(long test) {
        Map<String, Skill> skills = skills(test);
        store.reinstateReleased(test).forEach(match -> store.release(match, skills));
    }

    private Map<String, Skill> skills(long test) {
        return papers.of(test).map(Paper::skills).orElse(Map.of());
    }

    private Optional<Sitting> running(Pupil pupil) {
        return store.running(pupil.id()).flatMap(this::settle);
    }

    private Optional<Sitting> settle(Sitting sitting) {
        Optional<Sitting> now = Optional.of(sitting);
        while (now.filter(this::isLate).isPresent()) {
            now = giveUp(now.get());
        }
        return now;
    }

    private boolean isLate(Sitting sitting) {
        boolean awaitsDraft =
                sitting.shown().isPresent() && paper(sitting.test()).takesDraft(item(sitting));
        return sitting.due()
                .map(due -> awaitsDraft ? due.plus(OpenPrompt.DRAFT_GRACE) : due)
                .filter(this::hasCome)
                .isPresent();
    }

    private boolean hasCome(Duration moment) {
        return time.now().compareTo(moment) >= 0;
    }

    private Sitting show(Sitting sitting) {
        if (sitting.shown().isPresent() || !hasCome(sitting.ready())) {
            return sitting;
        }
        Pace pace = new Pace(players.particulars(sitting.pupil()).extraTime(), false);
        return put(sitting.showing(item(sitting), time.now(), pace));
    }

    /** A draft that does not fit counts as no answer. */
    private AnswerKey.Marked mark(Sitting sitting, String typed, Language typist) {
        OpenPrompt prompt = new SittingView(paper(sitting.test()), sitting).prompt();
        try {
            return prompt.action(typed).isPresent()
                    ? AnswerKey.Marked.BLANK
                    : item(sitting)
                            .key()
                            .mark(
                                    item(sitting).text(),
                                    prompt,
                                    prompt.inRoot(typed, new GameWords(GameWording.NONE, typist)));
        } catch (InputException unfit) {
            if (sitting.due().filter(this::hasCome).isEmpty()) {
                throw unfit;
            }
            return AnswerKey.Marked.BLANK;
        }
    }

    /** Returns the sitting at its next item, unless that was the last. A question that was never seen shows no skill. */
    private Optional<Sitting> answer(Sitting sitting, AnswerKey.Marked reply, OffsetDateTime at) {
        Paper.Item item = item(sitting);
        Duration until = sitting.due().filter(this::hasCome).orElseGet(time::now);
        item.entry().ifPresent(entry -> {
            Attempt attempt = Attempt.of(reply.right())
                    .withQuestion(entry.question())
                    .withReply(reply.words())
                    .withExpected(item.answer())
                    .withTime(sitting.shown()
                            .map(until::minus)
                            .filter(took -> !took.isNegative())
                            .orElse(Duration.ZERO));
            Optional<Skill> skill = entry.skill().filter(any -> sitting.shown().isPresent());
            store.answer(sitting, skill.map(attempt::withSkill).orElse(attempt), entry.shown(), at);
        });
        List<Paper.Item> items = paper(sitting.test()).items();
        if (sitting.place() + 1 == items.size()) {
            return end(sitting, at);
        }
        return Optional.of(put(sitting.next(items.get(sitting.place() + 1), time.now())));
    }

    /** What is left of a paper counts as missed, or stopping early would raise a mark. */
    private void handIn(Sitting sitting) {
        for (Optional<Sitting> left = Optional.of(sitting); left.isPresent(); ) {
            left = giveUp(left.get());
        }
    }

    /** Leaves an item unanswered. Of an endless paper only what was reached counts, so that ends it. */
    private Optional<Sitting> giveUp(Sitting sitting) {
        // It may be noticed days later, and must neither make the try late nor split its mark between two days.
        OffsetDateTime at = store.lastAnswered(sitting);
        return paper(sitting.test()).endless() ? end(sitting, at) : answer(sitting, AnswerKey.Marked.BLANK, at);
    }

    private Optional<Sitting> end(Sitting sitting, OffsetDateTime at) {
        store.handIn(sitting, at);
        return Optional.empty();
    }

    Sitting put(Sitting sitting) {
        time.keepUntil(sitting.due().orElse(sitting.ready()).plus(OpenPrompt.DRAFT_GRACE));
        store.put(sitting);
        return sitting;
    }

    private Paper.Item item(Sitting sitting) {
        return paper(sitting.test()).items().get(sitting.place());
    }

    private Paper paper(long test) {
        return papers.of(test).orElseThrow();
    }
}
