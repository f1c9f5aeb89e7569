package dev.parlor.math;

import dev.parlor.api.Attempt;
import dev.parlor.api.Mark;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.util.LinkedHashSet;
import java.util.Set;

/** Words the verdicts on a player's sums, and keeps count. */
final class Tally {
    private final Player player;
    private final Set<Fact> missed = new LinkedHashSet<>();
    private int asked;
    private int right;

    Tally(Player player) {
        this.player = player;
    }

    /** Returns the prompt for a fact, whose verdict has the count so far. */
    Prompt prompt(Fact fact, Question question) {
        return Prompt.question(question).withFeedback(verdict -> {
            asked++;
            if (verdict.isRight()) {
                right++;
            } else {
                missed.add(fact);
            }
            return feedback(fact, verdict, Text.of("soFar", right));
        });
    }

    Prompt prompt(Fact fact) {
        return prompt(fact, fact.question());
    }

    static Text feedback(Fact fact, Verdict verdict, Text ending) {
        return verdict.isRight()
                ? Text.of("right", ending)
                : Text.of(verdict.timedOut() ? "late" : "wrong", fact.solved(), ending);
    }

    int asked() {
        return asked;
    }

    int right() {
        return right;
    }

    /** Ends the match with the score and each fact that was missed. */
    void finish() {
        player.say("");
        Mark mark = player.mark();
        player.say(result(player));
        if (!missed.isEmpty()) {
            player.say(Text.of("missed"));
            missed.forEach(fact -> player.say(Text.of("missed.fact", fact.solved())));
        }
        player.finish(mark.outcome());
    }

    /** Words the mark. A second try gains a point but is not in it, so the two may differ. */
    static Text result(Player player) {
        Mark mark = player.mark();
        boolean retried = player.attempts().stream().anyMatch(Attempt::isRetry);
        return Text.of(retried ? "result.first" : "result", mark.right(), mark.asked());
    }
}
