package dev.parlor.school.work;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import dev.parlor.api.Option;
import dev.parlor.core.CommandQueues;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.LastChoices;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.play.Unfinished;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Course;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.rewards.Badge;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** A child's ten minutes: one go at their homework, and then a lesson of each course. */
public record Today(
        Homework homework,
        OfferedGames offered,
        GameCatalog games,
        History history,
        Memories memories,
        Rewards rewards,
        Unfinished unfinished,
        LastChoices lastChoices,
        LiveMatches live,
        CommandQueues queues,
        HostClock clock) {
    private static final int MOST_STEPS = 3;
    private static final int MOST_HOMEWORK = 2;

    /**
     * One match to play.
     *
     * @param detail the level, or that it is homework
     * @param assignment what it is for, unless it is a lesson of its game's course
     */
    public record Step(InstalledGame game, String title, String detail, Optional<Long> assignment, boolean done) {}

    /** The steps of a day, and the badges that finishing them has earned just now. */
    public record Steps(List<Step> all, List<Badge> earned) {
        public Steps(List<Step> all) {
            this(all, List.of());
        }

        public Optional<Step> next() {
            return all.stream().filter(step -> !step.done()).findFirst();
        }

        public boolean isBegun() {
            return all.stream().anyMatch(Step::done);
        }

        public boolean isDone() {
            return isBegun() && next().isEmpty();
        }
    }

    @Inject
    public Today {}

    /** Returns a pupil's steps. If all are done, their daily goal is met from now on. */
    public Steps review(Pupil pupil, Language reader) {
        OffsetDateTime day = clock.now().truncatedTo(ChronoUnit.DAYS);
        List<SeatRecord> finished =
                history.finishedBetween(pupil, day.toInstant(), day.plusDays(1).toInstant());
        List<Step> work = homework(pupil, finished, reader);
        // Homework takes the place of its game's lesson. Where courses are many, they take turns.
        List<Course> courses = new ArrayList<>(offered.all().games().stream()
                .filter(game -> game.labels(reader).foreignLanguage().isEmpty())
                .filter(game -> work.stream().noneMatch(step -> step.game().id().equals(game.id())))
                .flatMap(game -> Course.of(game).stream())
                .toList());
        Collections.rotate(
                courses, work.size() + courses.size() > MOST_STEPS ? clock.now().getDayOfYear() : 0);
        Steps steps = new Steps(Stream.concat(
                        work.stream(), courses.stream().map(course -> lesson(pupil, course, finished, reader)))
                .limit(MOST_STEPS)
                .toList());
        return steps.isDone() ? new Steps(steps.all(), rewards.finishLessons(pupil)) : steps;
    }

    /** Starts or takes up the next step, if there is one, and returns its match. */
    public OptionalLong play(Pupil pupil, Language reader) {
        Step step = review(pupil, reader).next().orElse(null);
        if (step == null) {
            return OptionalLong.empty();
        }
        if (step.assignment().isPresent()) {
            return homework.play(pupil, step.assignment().get(), reader);
        }
        Course course = Course.of(step.game()).orElseThrow();
        // In the pupil's queue, so that a double tap does not start two.
        return OptionalLong.of(queues.ofPlayer(pupil.id(), () -> play(pupil, course, reader)));
    }

    /** What was played today stays a step, so that finishing one never brings on another. */
    private List<Step> homework(Pupil pupil, List<SeatRecord> finished, Language reader) {
        List<Homework.Job> jobs = homework.current(pupil);
        // Its minutes may have been reached in the middle of a match.
        Stream<SeatRecord> enough = jobs.stream()
                .filter(Homework.Job::isDone)
                .flatMap(job -> job.work().open().stream().boxed())
                .map(match -> history.seats(match).get(0))
                .filter(this::isOfToday);
        Set<Long> played = Stream.concat(finished.stream(), enough)
                .flatMap(seat -> seat.rules().assignment().stream())
                .collect(toSet());
        return Stream.concat(
                        played.stream().sorted().flatMap(id -> homework.find(pupil, id).stream()),
                        jobs.stream()
                                .filter(job -> !job.isDone()
                                        && !played.contains(job.assignment().id())))
                .map(Homework.Job::assignment)
                .filter(work -> !work.isTest())
                .flatMap(work -> games.find(work.game()).stream()
                        .map(game -> new Step(
                                game,
                                work.title(),
                                reader.words("web.work.title"),
                                Optional.of(work.id()),
                                played.contains(work.id()))))
                .limit(MOST_HOMEWORK)
                .toList();
    }

    /** A match on a level that the child chose is not the lesson that Today names. */
    private boolean isOnCourse(SeatRecord seat, ModeInfo mode) {
        return mode.optionWith(Option.Trait.LEVEL)
                .filter(level -> lastChoices.of(seat.match(), mode).options().containsKey(level.name()))
                .isEmpty();
    }

    private boolean isOfToday(SeatRecord seat) {
        return seat.started().toLocalDate().equals(clock.now().toLocalDate());
    }

    private Step lesson(Pupil pupil, Course course, List<SeatRecord> finished, Language reader) {
        String game = course.game().id();
        return new Step(
                course.game(),
                course.title(reader),
                course.level(memories.place(pupil, game).bookmark())
                        .map(level -> course.name(level, reader))
                        .orElse(""),
                Optional.empty(),
                finished.stream()
                        .anyMatch(seat -> seat.game().equals(game)
                                && seat.mode().equals(course.mode().id())
                                && isOnCourse(seat, course.mode())));
    }

    /** A lesson that was left on an earlier day no longer asks what is due, and gives way with its answers kept. */
    private long play(Pupil pupil, Course course, Language reader) {
        InstalledGame game = course.game();
        ModeInfo mode = course.mode();
        List<SeatRecord> left = unfinished.of(pupil, game.id(), mode.id()).stream()
                .filter(seat -> isOnCourse(seat, mode))
                .toList();
        Optional<SeatRecord> begun = left.stream().filter(this::isOfToday).findFirst();
        if (begun.isPresent()) {
            return begun.get().match();
        }
        Map<String, OptionValue> options = new HashMap<>(games.defaults(game, mode, reader));
        // A child who cannot hear a dictation has said so once.
        mode.optionWith(Option.Trait.WITHOUT_VOICE)
                .ifPresent(flag -> options.putAll(Maps.filterKeys(
                        lastChoices.last(pupil, game, mode, reader).options(), flag.name()::equals)));
        Plan plan = new Plan(
                games.prepareShared(game, mode.id(), options),
                OptionalLong.of(Setup.freshSeed()),
                ScoringChoice.OWN,
                Origin.Own.FRESH);
        long match = live.start(plan.in(reader), List.of(pupil));
        for (SeatRecord stale : left) {
            unfinished.discard(stale.match());
            live.putAway(stale.match());
        }
        return match;
    }
}
