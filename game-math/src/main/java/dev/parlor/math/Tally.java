package dev.parlor.math;

import dev.parlor.api.Attempt;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Reply;
import dev.parlor.api.Tone;
import java.util.LinkedHashSet;
import java.util.Set;

/** Marks a player's answers, tells them how each went, and keeps count. */
final class Tally {
    private final Player player;
    private final Set<Fact> missed = new LinkedHashSet<>();
    private int asked;
    private int right;

    Tally(Player player) {
        this.player = player;
    }

    /** Records a reply, and returns whether it was right. */
    boolean mark(Fact fact, Reply reply) {
        Attempt attempt = fact.judge(reply);
        player.record(attempt);
        asked++;
        if (attempt.isRight()) {
            right++;
        } else {
            missed.add(fact);
        }
        tell(player, fact, reply, " You have " + right + " correct so far.");
        return attempt.isRight();
    }

    /** Says how a reply went without recording it. */
    static void tell(Player player, Fact fact, Reply reply, String ending) {
        if (reply.isNumber(fact.answer())) {
            player.say(Tone.RIGHT, "Yes!" + ending);
        } else {
            player.say(
                    Tone.WRONG, "Sorry, " + fact.solved() + "." + (reply.timedOut() ? " Time ran out." : "") + ending);
        }
    }

    int right() {
        return right;
    }

    Outcome outcome() {
        return Outcome.outOf(right, asked);
    }

    /** Ends the match with the score and each fact that was missed. */
    void finish() {
        player.say("");
        player.say("You got " + outcome() + ".");
        if (!missed.isEmpty()) {
            player.say("Missed:");
            missed.forEach(fact -> player.say("  " + fact.solved()));
        }
        player.finish(outcome());
    }
}
