package org.example;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Tone;
import jakarta.inject.Inject;
import java.time.Duration;

/** The rules. Guice builds a new one for each match. */
final class Quiz implements Game {
    static final Option<Integer> ROUNDS =
            Option.number("rounds", "How many questions to ask", 1, 20).withDefault("5");

    private final Questions questions;

    @Inject
    Quiz(Questions questions) {
        this.questions = questions;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        int rounds = match.option(ROUNDS);
        for (int round = 1; round <= rounds; round++) {
            player.draw(Screen.empty().withMeter("Question", round, rounds));
            Question question = questions.next(match.random("questions"));

            Duration deadline = match.time().plusSeconds(20);
            Reply reply = player.ask(Prompt.number(question.text() + " = ").until(deadline));
            boolean right = !reply.timedOut() && reply.number() == question.answer();

            int points = player.record(Attempt.of(right).withExpected(String.valueOf(question.answer())));
            if (right) {
                player.say(Tone.RIGHT, "Correct! +" + points);
            } else {
                player.say(Tone.WRONG, (reply.timedOut() ? "Too slow" : "No") + ", it is " + question.answer() + ".");
            }
        }
        player.say("You scored " + player.score() + ".");
    }
}
