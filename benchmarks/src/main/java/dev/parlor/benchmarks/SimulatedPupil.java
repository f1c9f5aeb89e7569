package dev.parlor.benchmarks;

import dev.parlor.api.Skill;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A simulated learner at a real mode on the real engine, with the memory that the host would keep of them. */
final class SimulatedPupil {
    private static final Pattern PRODUCT = Pattern.compile("(?s).*\\b(\\d+) \\* (\\d+) = .*");

    private final LoadedGame game;
    private final String mode;
    private final Learner learner;
    private final long seed;
    private final Map<String, Memory> memories = new HashMap<>();
    private final List<Double> shares = new ArrayList<>();
    private String bookmark = "";
    private int steps;
    private int asked;

    SimulatedPupil(LoadedGame game, String mode, Learner learner, long seed) {
        this.game = game;
        this.mode = mode;
        this.learner = learner;
        this.seed = seed;
    }

    /** Returns the share answered right in each match so far. */
    List<Double> shares() {
        return shares;
    }

    /** Returns the share of all steps that only showed a fact. */
    double shown() {
        return 1 - (double) asked / steps;
    }

    /** Plays one match of 20 steps. The learners know only the tables, so the course is held at that level. */
    void playDay(int day) {
        Settings settings = Settings.of(
                game, game.mode(mode), mode.equals("learn") ? Map.of("level", OptionValue.text("tables")) : Map.of());
        Setup setup = new Setup(
                seed * Learning.MOST_DAYS + day,
                true,
                List.of("Learner"),
                ScoringChoice.OWN,
                List.of(Recall.of(memories, learner.clock()).at(bookmark)));
        GameWords root = new GameWords(game.wording(), Language.ROOT);
        List<Boolean> rights = new ArrayList<>();
        try (Session session = Session.start(settings, setup)) {
            for (OpenPrompt question = session.step().question();
                    question != null;
                    question = session.step().question()) {
                // A fact that is shown is the last one said. It is met like one that is asked, and the answer goes
                // unseen.
                Matcher fact = PRODUCT.matcher(Event.transcript(session.step().events(), root)
                        + question.prompt().words());
                if (!fact.matches()) {
                    throw new IllegalStateException("There is no product in " + question);
                }
                int a = Integer.parseInt(fact.group(1));
                int b = Integer.parseInt(fact.group(2));
                Learner.Answer answer = learner.answer(a, b);
                steps++;
                session.make(Move.reply(0, Integer.toString(answer.right() ? a * b : 0), answer.time()))
                        .events()
                        .forEach(event -> note(event, rights));
            }
            if (!session.step().finished()) {
                throw new IllegalStateException(
                        "The match failed", session.step().failure());
            }
        }
        shares.add((double) Collections.frequency(rights, true) / rights.size());
    }

    private void note(Event event, List<Boolean> rights) {
        if (event instanceof Event.Scored scored) {
            Skill skill = scored.attempt().skill().orElseThrow();
            memories.put(
                    skill.key(),
                    Memory.after(memories.get(skill.key()), Grade.of(scored.attempt(), skill), learner.clock()));
            rights.add(scored.attempt().isRight());
            asked++;
        } else if (event instanceof Event.Bookmarked kept) {
            bookmark = kept.place();
        }
    }
}
