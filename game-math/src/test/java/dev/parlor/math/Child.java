package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import dev.parlor.api.data.Control;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import dev.parlor.engine.skill.Recall;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A simulated child who plays one lesson a day on the real engine, with the memory that the host would keep. Each
 * meeting with a kind of question raises their chance at it, and time lowers it. The numbers are assumptions.
 */
final class Child {
    /**
     * How a child learns.
     *
     * @param first the chance at a kind of question that they have never met
     * @param gain the share of the way to their best that a meeting takes them
     * @param kept the share of what they have gained that is left a day after one meeting; more meetings keep more
     */
    record Ability(double first, double gain, double best, double kept, Duration time) {}

    /**
     * One lesson: its level, its answers with second tries, and whether a skill of a topic was asked for the first
     * time.
     */
    record Day(String level, int right, int asked, boolean metSomethingNew) {}

    private record Trace(double chance, int day, int meetings) {}

    private final Ability ability;
    private final int age;
    private final Random random;
    private final Map<String, Trace> traces = new HashMap<>();
    private final Map<String, Memory> memories = new HashMap<>();
    private String bookmark = "";

    Child(Ability ability, int age, long seed) {
        this.ability = ability;
        this.age = age;
        random = new Random(seed);
    }

    List<Day> play(int days) {
        try (LoadedGame game = LoadedGame.of(new MathPlugin())) {
            return IntStream.range(0, days).mapToObj(day -> lesson(game, day)).toList();
        }
    }

    private Day lesson(LoadedGame game, int day) {
        Instant now = Instant.EPOCH.plus(Duration.ofDays(day));
        Setup setup = new Setup(
                random.nextLong(),
                true,
                List.of("Child"),
                ScoringChoice.OWN,
                List.of(Recall.of(memories, now).at(bookmark).aged(age)));
        List<Event> events = new ArrayList<>();
        try (Session session = Session.start(Settings.of(game, game.mode("learn"), Map.of()), setup)) {
            for (events.addAll(session.step().events());
                    session.step().question() != null;
                    events.addAll(session.step().events())) {
                session.make(Move.reply(0, reply(session.step(), day), ability.time()));
            }
            assertThat(session.step().finished())
                    .as("%s", session.step().failure())
                    .isTrue();
        }
        long known = topicsMet();
        List<Attempt> attempts =
                of(Event.Scored.class, events).map(Event.Scored::attempt).toList();
        for (Attempt attempt : attempts) {
            Skill skill = attempt.skill().orElseThrow();
            memories.put(skill.key(), Memory.after(memories.get(skill.key()), Grade.of(attempt, skill), now));
        }
        of(Event.Bookmarked.class, events).forEach(kept -> bookmark = kept.place());
        return new Day(
                new Bookmark(bookmark).level().orElseThrow().id(),
                (int) attempts.stream().filter(Attempt::isRight).count(),
                attempts.size(),
                topicsMet() > known);
    }

    private long topicsMet() {
        return memories.keySet().stream()
                .filter(key -> key.matches(".*[a-z].*"))
                .count();
    }

    private String reply(Step step, int day) {
        Control control = step.question().prompt().control();
        if (control instanceof Control.Next) {
            List<Text> said =
                    of(Event.Said.class, step.events()).map(Event.Said::text).toList();
            Text last = said.get(said.size() - 1);
            meet((Text) last.arguments().get(last.key().equals("learn.from") ? 1 : 0), day);
            return "";
        }
        String right = of(Event.Keyed.class, step.events())
                .findFirst()
                .orElseThrow()
                .key()
                .reply(control);
        if (random.nextDouble()
                < meet(
                        of(Event.Posed.class, step.events())
                                .findFirst()
                                .orElseThrow()
                                .text(),
                        day)) {
            return right;
        }
        List<String> keys = step.question().keys();
        return keys.isEmpty()
                ? "987654321"
                : right.contains(" ")
                        ? new StringBuilder(right).reverse().toString()
                        : keys.get((keys.indexOf(right) + 1) % keys.size());
    }

    /** Returns the chance at a question before this meeting, from which the child then learns. */
    private double meet(Text question, int day) {
        String kind = kind(Solver.worded(question));
        Trace before = traces.getOrDefault(kind, new Trace(ability.first(), day, 0));
        double chance = ability.first()
                + (before.chance() - ability.first())
                        * Math.pow(ability.kept(), (day - before.day()) / Math.pow(Math.max(1, before.meetings()), 2));
        traces.put(kind, new Trace(chance + ability.gain() * (ability.best() - chance), day, before.meetings() + 1));
        return chance;
    }

    /**
     * Each fact is a kind of its own. Other questions are alike if their words are, and the size of their longest
     * number.
     */
    private static String kind(String words) {
        String sum =
                words.replaceFirst("^(\\d+) \\+ \\? = (10|20):", "$2 - $1 =").replaceFirst(" =.*", " =");
        if (sum.matches("\\d+ [-+*/] \\d+ =")
                && (Pupil.read(sum).skill().isPresent() || Pupil.read(sum).isBond())) {
            return sum;
        }
        return words.replaceAll("\\d+|\\b[IVXLCDM]+\\b", "#")
                + Solver.all("\\d+", words).stream()
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
    }

    private static <T extends Event> Stream<T> of(Class<T> kind, List<Event> events) {
        return events.stream().filter(kind::isInstance).map(kind::cast);
    }
}
