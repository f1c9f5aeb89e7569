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
import dev.parlor.api.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows and asks the facts of the course, aloud where that is wanted, and notes which were quick. */
final class Tutor {
    static final Option<String> ALOUD = Option.choice(
                    "aloud",
                    "When questions are read aloud; early means until the times tables.",
                    "early",
                    "always",
                    "never")
            .withDefault("early");

    private final Match match;
    private final Player player;
    private final int steps;
    private final Set<String> met = new HashSet<>();
    private final Set<String> mastered;
    private final Set<Fact> missed = new HashSet<>();
    private int step;

    Tutor(Match match, int steps) {
        this.match = match;
        this.player = match.player();
        this.steps = steps;
        this.mastered = new HashSet<>(player.fluentSkills());
        met.addAll(player.dueSkills());
        met.addAll(player.knownSkills());
    }

    int stepsLeft() {
        return steps - step;
    }

    /** Shows a fact with its picture, and what the player knows that it builds on. */
    void show(Fact fact, Level level) {
        player.progress(++step, steps);
        List<Fact> roots = fact.isBond()
                ? List.of()
                : fact.roots().stream().filter(root -> met.contains(root.key())).toList();
        boolean isNew = met.add(fact.key());
        player.draw(aloud(FactPictures.add(Screen.empty(), fact), level, told(fact)));
        player.say(
                switch (roots.size()) {
                    case 0 -> Text.of(isNew ? "learn.new" : "learn.again", solved(fact));
                    case 1 -> Text.of("learn.from", roots.get(0).solved(), solved(fact));
                    default ->
                        Text.of(
                                "learn.fromBoth",
                                roots.get(0).solved(),
                                roots.get(1).solved(),
                                solved(fact));
                });
        player.ask(Prompt.next(Text.of("learn.gotIt")));
    }

    /** Asks a fact. An answer that was shown earlier in the match counts as hinted, and so is not yet mastered. */
    Verdict ask(Fact fact, Level level, boolean helped) {
        player.progress(++step, steps);
        Text heard = fact.isBond()
                ? Text.of("say.bond.asked", fact.right(), fact.left())
                : Text.of("say.asked", spoken(fact));
        player.draw(Screen.empty());
        // Hearing the question takes time, and so does finding the keys at five.
        Skill skill = fact.skill()
                .orElseGet(() -> Skill.of(fact.key(), fact.toString()).shownAs(fact.text()));
        skill = isAloud(level) ? skill.fluentWithin(skill.fluentTime().plusSeconds(3)) : skill;
        Question question = (fact.isBond()
                        ? fact.question().withWords(Text.of("bond.asked", fact.right(), fact.left()))
                        : fact.question())
                .withSkill(skill)
                .withHints(helped ? 1 : 0)
                .withExplanation(Working.of(fact));
        question = missed.remove(fact) ? question.asRetry() : question;
        Verdict verdict = player.ask(Prompt.question(isAloud(level) ? question.withSpeech(Speech.of(heard)) : question)
                        .withFeedback(
                                given -> given.isRight() ? Text.of("right", "") : Text.of("wrong", solved(fact), "")))
                .verdict();
        met.add(fact.key());
        if (verdict.isRight() && !helped && verdict.time().compareTo(skill.fluentTime()) <= 0) {
            mastered.add(fact.key());
        } else {
            mastered.remove(fact.key());
        }
        if (!verdict.isRight()) {
            missed.add(fact);
            player.draw(aloud(Screen.empty(), level, Text.of("say.wrong", told(fact))));
        }
        return verdict;
    }

    /** Returns how many of a level's facts were last answered right and quickly, without help. */
    int mastered(Level level) {
        return (int) level.facts().stream()
                .filter(fact -> mastered.contains(fact.key()))
                .count();
    }

    /** Ends the match on the map. */
    void finish(Level level) {
        player.draw(CourseMap.at(level));
        Mark mark = player.mark();
        player.say(Text.of("result", mark.right(), mark.asked()));
        player.finish(mark.outcome());
    }

    private boolean isAloud(Level level) {
        return match.option(ALOUD).equals("always") || (match.option(ALOUD).equals("early") && level.isEarly());
    }

    private Screen aloud(Screen screen, Level level, Text words) {
        return isAloud(level) ? screen.withSpeech(words) : screen;
    }

    private static Text solved(Fact fact) {
        return fact.isBond() ? new Fact(fact.right(), Operation.ADD, fact.answer()).solved() : fact.solved();
    }

    private static Text told(Fact fact) {
        return fact.isBond()
                ? Text.of("say.bond", fact.right(), fact.answer(), fact.left())
                : Text.of("say.solved", spoken(fact), fact.answer());
    }

    private static Text spoken(Fact fact) {
        return Text.of("say." + fact.operation(), fact.left(), fact.right());
    }
}
