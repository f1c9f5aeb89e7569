package dev.parlor.math;

import dev.parlor.api.Mark;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Skill;
import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Shows and asks facts and the topics' problems, aloud where that is wanted, and notes how each went. */
final class Tutor {
    static final Option<String> ALOUD = Option.choice(
                    "aloud",
                    "When questions are read aloud; early means until the times tables.",
                    "early",
                    "always",
                    "never")
            .withDefault("early");

    /** Hearing the question takes time, and so does finding the keys at five. */
    private static final Duration LISTENING = Duration.ofSeconds(3);

    /** A skill with few questions must repeat one in the end. */
    private static final int MOST_DRAWS = 20;

    private final Match match;
    private final Player player;
    private final int steps;
    private final Set<String> met = new HashSet<>();

    /** Whether each fact that this match has asked is mastered. */
    private final Map<String, Boolean> mastered = new HashMap<>();

    private final Set<Fact> missed = new HashSet<>();
    private final Map<Question, Integer> drawn = new HashMap<>();
    private int step;

    Tutor(Match match, int steps) {
        this.match = match;
        this.player = match.player();
        this.steps = steps;
    }

    int stepsLeft() {
        return steps - step;
    }

    /** Shows a fact with its picture, and one that the player knows from which it follows. */
    void show(Fact fact, Level level) {
        player.progress(++step, steps);
        Optional<Fact> root = fact.roots().stream()
                .filter(each -> !fact.isBond() && hasMet(each))
                .findFirst();
        boolean isNew = !hasMet(fact);
        met.add(fact.key());
        player.draw(aloud(fact.figure().screen(), level.isEarly(), told(fact)));
        if (!isNew || root.isEmpty()) {
            player.say(Text.of(isNew ? "learn.new" : "learn.again", solved(fact)));
        } else {
            player.say(Text.of("learn.from", root.get().solved(), solved(fact)));
        }
        player.ask(Prompt.next(Text.of("learn.gotIt")));
    }

    /** Asks a fact. An answer that was shown earlier in the match counts as hinted, and so is not yet mastered. */
    Verdict ask(Fact fact, Level level, boolean helped) {
        Skill skill = fact.skill()
                .orElseGet(() -> Skill.of(fact.key(), fact.toString()).shownAs(fact.text()))
                .fluentWithin(fluentTime(level));
        Question question = (fact.isBond()
                        ? fact.question().withWords(Text.of("bond.asked", fact.right(), fact.left()))
                        : fact.question())
                .withSkill(skill)
                .withHints(helped ? 1 : 0)
                .withExplanation(Working.of(fact));
        Verdict verdict = pose(
                missed.remove(fact) ? question.asRetry() : question,
                level.isEarly(),
                Text.of("wrong", solved(fact), ""));
        met.add(fact.key());
        mastered.put(fact.key(), verdict.isRight() && !helped && verdict.time().compareTo(skill.fluentTime()) <= 0);
        if (!verdict.isRight()) {
            missed.add(fact);
            explain(fact.figure().screen(), level.isEarly(), Text.of("say.both", told(fact), question.reason()));
        }
        return verdict;
    }

    /** Works a problem through. */
    void show(TopicSkill skill, int stage) {
        player.progress(++step, steps);
        Problem problem = draw(skill, stage, stage);
        Question question = problem.question();
        Text working = Text.of("say.both", question.reason(), Text.of("topic.answer", problem.answer()));
        player.draw(aloud(
                problem.figure(), skill.isEarly(), Sums.spoken(Text.of("say.example", question.words(), working))));
        player.say(Text.of("topic.example", skill.name()));

        player.say(Text.of("topic.worked", question.words(), working));
        player.ask(Prompt.next(Text.of("learn.gotIt")));
    }

    /** Asks a problem, and returns whether it was solved. A miss gets the picture, the working and its likely cause. */
    boolean ask(TopicSkill skill, int stage) {
        return ask(skill, draw(skill, stage, stage));
    }

    /** As {@link #ask}, but goes on to a later stage sooner than ask anything twice. */
    void askNew(TopicSkill skill, int stage) {
        ask(skill, draw(skill, stage, TopicSkill.LAST_STAGE));
    }

    private boolean ask(TopicSkill skill, Problem problem) {
        Question question = problem.question().withSkill(skill.skill());
        Verdict verdict = pose(question, skill.isEarly(), Text.of("topic.wrong", problem.answer()));
        if (!verdict.isRight()) {
            problem.slip(verdict.kind(), verdict.typed()).ifPresent(slip -> player.say(Tone.NOTE, slip));
            explain(
                    problem.figure(),
                    skill.isEarly(),
                    Text.of("say.both", question.reason(), Text.of("topic.answer", problem.answer())));
        }
        return verdict.isRight();
    }

    /** Returns how long an answer to a fact may take and still show that it is known by heart. */
    Duration fluentTime(Level level) {
        return Fact.FLUENT_TIME.plus(isAloud(level.isEarly()) ? LISTENING : Duration.ZERO);
    }

    /** Returns how many of a level's facts were last answered right and quickly, without help. */
    int mastered(Level level) {
        return (int) level.facts().stream()
                .filter(fact ->
                        mastered.getOrDefault(fact.key(), player.fluentSkills().contains(fact.key())))
                .count();
    }

    /** Ends the match on the map. */
    void finish(Level level) {
        finish(CourseMap.at(level));
    }

    void finish(Screen last) {
        player.draw(last);
        Mark mark = player.mark();
        player.say(Tally.result(player));
        player.finish(mark.outcome());
    }

    /** Asking what a player knows takes a match out of the score tables, so it is put off until it matters. */
    private boolean hasMet(Fact fact) {
        return met.contains(fact.key())
                || player.dueSkills().contains(fact.key())
                || player.knownSkills().contains(fact.key());
    }

    private Verdict pose(Question question, boolean early, Text wrong) {
        player.progress(++step, steps);
        player.draw(Screen.empty());
        return player.ask(Prompt.question(
                                isAloud(early)
                                        ? question.withSpeech(Speech.of(Sums.spoken(question.words())))
                                        : question)
                        .withFeedback(given -> given.isRight() ? Text.of("right", "") : wrong))
                .verdict();
    }

    private void explain(Screen figure, boolean early, Text reason) {
        player.draw(aloud(figure, early, Sums.spoken(Text.of("say.wrong", reason))));
        if (stepsLeft() == 0) {
            // This closes the last question, so that the ending's picture does not take the place of its own.
            player.progress(steps, steps);
        }
    }

    /** Returns a problem of these stages that this match has not had, or else the one that it has had least. */
    private Problem draw(TopicSkill skill, int first, int last) {
        Random random = match.random("topics");
        Problem best = skill.draw(random, first);
        for (int draws = 1; times(best) > 0 && draws < MOST_DRAWS * (last - first + 1); draws++) {
            Problem other = skill.draw(random, first + draws / MOST_DRAWS);
            best = times(other) < times(best) ? other : best;
        }
        drawn.merge(best.question(), 1, Integer::sum);
        return best;
    }

    private int times(Problem problem) {
        return drawn.getOrDefault(problem.question(), 0);
    }

    private boolean isAloud(boolean early) {
        return match.option(ALOUD).equals("always") || (match.option(ALOUD).equals("early") && early);
    }

    private Screen aloud(Screen screen, boolean early, Text words) {
        return isAloud(early) ? screen.withSpeech(words) : screen;
    }

    private static Text solved(Fact fact) {
        return fact.isBond() ? new Fact(fact.right(), Operation.ADD, fact.answer()).solved() : fact.solved();
    }

    private static Text told(Fact fact) {
        return fact.isBond()
                ? Text.of("say.bond", fact.right(), fact.answer(), fact.left())
                : Text.of("say.solved", Sums.spoken(fact.text()), fact.answer());
    }
}
