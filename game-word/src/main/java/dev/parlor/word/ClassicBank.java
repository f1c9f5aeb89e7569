package dev.parlor.word;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import java.util.Random;

/** The classic questions: a row for each length of answer. Another row in both arrays makes a longer game. */
final class ClassicBank {
    private final String[][] questions = {
        {
            "The natural satellite that circles the Earth?",
            "A baby sheep?",
            "The chess piece that must be saved from checkmate?"
        },
        {
            "A piece of furniture to sit around for eating or studying?",
            "A seat for one person, with four legs and a back?",
            "A poker hand of five cards that all have the same suit?"
        },
        {
            "The season between autumn and spring?",
            "The colour of a ripe lemon?",
            "A creature with eight legs that spins a web?"
        }
    };

    private final String[][] answers = {
        {"moon", "lamb", "king"},
        {"table", "chair", "flush"},
        {"winter", "yellow", "spider"}
    };

    int rounds() {
        return answers.length;
    }

    Question draw(int round, Random random) {
        int pick = random.nextInt(answers[round].length);
        return Question.of(questions[round][pick], Answer.spelling(answers[round][pick]));
    }
}
