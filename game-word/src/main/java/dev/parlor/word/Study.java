package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Deck;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.api.Scoring;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Learning a list: no clock, no penalty, and the questions that need it most come first. */
final class Study implements Game {
    private static final Option<Integer> QUESTIONS =
            Option.number("questions", "The most questions to ask.", 1, 100_000).withDefault("20");

    static final Mode MODE = Mode.of("study", Study.class)
            .withSummary("Learn a list, with missed and fading words first.")
            .withRules("Type the answer, or ? for one of its letters. A right answer gains 100 points for each letter"
                    + " still hidden, and a wrong one costs nothing.")
            .scoredBy(NoPenalty.class)
            .withOptions(QuestionSource.optionsWith(QUESTIONS));

    private final QuestionSource source;

    /** The points for hidden letters, without the loss. */
    static final class NoPenalty implements Scoring {
        @Override
        public int points(Attempt attempt, List<Attempt> earlier) {
            return Math.max(0, new HiddenLetterScoring().points(attempt, earlier));
        }
    }

    @Inject
    Study(QuestionSource source) {
        this.source = source;
    }

    @Override
    public void play(Match match) {
        Quizmaster quizmaster = new Quizmaster(match, Optional.empty());
        Deck deck = match.player()
                .deck(source.inOrder(match).stream().map(Card::question).toList())
                .limit(match.option(QUESTIONS))
                .once();
        for (Question question : deck) {
            quizmaster.ask(question, deck.dealt(), deck.size());
        }
        quizmaster.finish();
    }
}
