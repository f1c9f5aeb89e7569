package dev.parlor.word;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.Verdict;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Random;

/** One question for each length, and one answer to each question. */
final class ClassicQuiz implements Game {
    static final Mode MODE = Mode.of("classic", ClassicQuiz.class)
            .withSummary("Three questions, with answers of 4, 5 and 6 letters.")
            .withRules("Answer each question, or first request some of its letters. A right answer gains 100 points"
                    + " for each letter still hidden, and a wrong one loses as much. You have one answer a question.")
            .scoredBy(HiddenLetterScoring.class);

    private static final Prompt ANSWER_OR_LETTER = Prompt.inlineChoice(
                    Text.of("classic.choose"), List.of("Answer", "Request a letter"))
            .withLabels(List.of(Text.of("classic.answer"), Text.of("classic.letter")));

    private final ClassicBank bank;

    @Inject
    ClassicQuiz(ClassicBank bank) {
        this.bank = bank;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        for (int round = 0; round < bank.rounds(); round++) {
            Question clue = bank.draw(round, match.random("questions"));
            player.progress(round + 1, bank.rounds());
            player.draw(Screen.empty());
            player.say(Text.of(
                    "heading.letters", round + 1, bank.rounds(), clue.answer().length()));

            ask(player, clue, match.random("letters " + round));
        }
        player.say(Text.of("total", player.score()));
        player.finish(player.mark().outcome());
    }

    private static void ask(Player player, Question clue, Random letters) {
        HiddenWord word = new HiddenWord(clue.answer());
        player.show(clue);
        while (!word.isBare() && player.ask(ANSWER_OR_LETTER).choice() == 1) {
            word.uncoverOne(letters);
            player.draw(word.slots());
        }
        if (word.isBare()) {
            player.reveal(word.staked(clue));
            return;
        }
        Verdict verdict = player.ask(Prompt.question(word.staked(clue)).withFeedback(ClassicQuiz::feedback))
                .verdict();
        if (!verdict.isRight()) {
            player.say(Tone.NOTE, Text.of("classic.answerWas", clue.answer()));
        }
    }

    private static Text feedback(Verdict verdict) {
        return Text.of(verdict.isRight() ? "classic.right" : "classic.wrong", Math.abs(verdict.points()));
    }
}
