package dev.parlor.school.work;

import dev.parlor.api.Mark;
import dev.parlor.core.CommandQueues;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sitting.Sittings;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A pupil's side of assignments, and the sets that they may practise. */
@Singleton
public record Homework(
        AssignmentStore store,
        SetStore setStore,
        Sets sets,
        GameCatalog games,
        Obstacles obstacles,
        LiveMatches matches,
        Sittings sittings,
        EarlierTests earlier,
        CommandQueues queues,
        Transactions transactions,
        HostClock clock) {
    /** How long work stays on a pupil's home after it was due, or a test after it was closed. */
    private static final int DAYS_LISTED = 14;

    /** An assignment with what one pupil has done for it, and whether its game can still give them a match. */
    public record Job(Assignment assignment, Work work, boolean hasGame) {
        public Work.Status status() {
            return assignment.target().status(work);
        }

        public boolean isDone() {
            return status() == Work.Status.DONE;
        }

        public boolean canPlay() {
            return hasGame && assignment.isOpen() && !(assignment.isTest() && isDone());
        }

        public Optional<Mark> mark() {
            return assignment.target().mark(work);
        }

        /** Returns whether it is a test whose answers its pupil may see. */
        public boolean isHandedBack() {
            return assignment.isTest() && work.matches() > 0 && !work.withheld();
        }
    }

    @Inject
    public Homework {}

    /** Returns what a pupil's home shows: what is still to do first, and the earliest due first. */
    public List<Job> current(Pupil pupil) {
        LocalDate today = clock.now().toLocalDate();
        return store.current(pupil, today.minusDays(DAYS_LISTED)).stream()
                .filter(each -> each.hasStarted(today))
                .map(each -> job(pupil, each))
                .filter(job -> job.assignment().isTest()
                        ? job.canPlay() || job.work().matches() > 0
                        : job.canPlay()
                                && !(job.isDone() && job.assignment().due().isBefore(today)))
                .sorted(Comparator.comparing((Job job) -> job.isDone() || !job.canPlay())
                        .thenComparing(job -> job.assignment().due())
                        .thenComparingLong(job -> job.assignment().id()))
                .toList();
    }

    /** Finds an assignment, if it is for this pupil and has started, or they began it before its start was put off. */
    public Optional<Job> find(Pupil pupil, long id) {
        return store.find(pupil, id)
                .map(each -> job(pupil, each))
                .filter(job -> job.assignment().hasStarted(clock.now().toLocalDate())
                        || job.work().matches() > 0);
    }

    /** Returns the match to play for practice that was assigned: the pupil's unfinished one, or else a new one. */
    public OptionalLong play(Pupil pupil, long id, Language language) {
        // In the pupil's queue, so that a double tap does not start two.
        return queues.ofPlayer(
                pupil.id(),
                () -> find(pupil, id)
                        .filter(job -> job.canPlay() && !job.assignment().isTest())
                        .map(job -> job.work().open().isPresent()
                                ? job.work().open()
                                : OptionalLong.of(matches.start(
                                        plan(pupil, job.assignment()).in(language), List.of(pupil))))
                        .orElse(OptionalLong.empty()));
    }

    /** Starts a pupil's try at a test, unless they have had it, it is closed, or they are sitting another. */
    public void sit(Pupil pupil, Job job, Language language) {
        Assignment test = job.assignment();
        if (job.canPlay()) {
            earlier.upgrade(test);
        }
        transactions.write(() -> find(pupil, test.id())
                .filter(now -> now.canPlay() && sittings.testOf(pupil).isEmpty())
                .ifPresent(now -> {
                    sittings.begin(pupil, test.id(), store.options(test), language);
                    store.excuseFromCopies(test, pupil);
                }));
    }

    /** Returns the sets that a pupil's class was given. */
    public List<QuestionSet> sets(Pupil pupil) {
        return setStore.givenTo(pupil.schoolClass());
    }

    /** Starts a match on one of {@link #sets}. */
    public long practise(Pupil pupil, QuestionSet set, InstalledGame game, ModeInfo mode, Language language) {
        PreparedMode prepared =
                games.prepareShared(game, mode.id(), sets.into(Map.of(), mode, OptionalLong.of(set.id())));
        return matches.start(
                new Plan(prepared, OptionalLong.of(Setup.freshSeed()), ScoringChoice.OWN, new Origin.OnSet(set.id()))
                        .in(language),
                List.of(pupil));
    }

    private Job job(Pupil pupil, Assignment assignment) {
        Work work = store.work(assignment).getOrDefault(pupil.id(), Work.NONE).forPupil();
        // A match that is under way ends on the jar that it began with.
        boolean goesOn =
                work.open().isPresent() && games.find(assignment.game()).isPresent();
        return new Job(assignment, work, goesOn || obstacles.to(assignment).isEmpty());
    }

    private Plan plan(Pupil pupil, Assignment assignment) {
        InstalledGame game =
                games.find(assignment.game()).orElseThrow(() -> new BadInput("room.notInstalled", assignment.game()));
        return new Plan(
                        sets.latest(game, assignment.mode(), store.options(assignment), assignment.set()),
                        OptionalLong.of(Setup.freshSeed()),
                        assignment.scoring(),
                        assignment.origin())
                .withFocus(store.assignees(assignment).getOrDefault(pupil.id(), List.of()));
    }
}
