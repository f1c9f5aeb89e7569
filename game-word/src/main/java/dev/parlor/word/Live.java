package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Scoring;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** A quiz that is led from the front: everyone answers each question at once. */
final class Live implements Game {
    private static final int BUNDLED_QUESTIONS = 10;
    private static final int MOST_QUESTIONS = 100;
    private static final Option<Optional<Integer>> QUESTIONS = Option.number(
                    "questions", "How many to ask; without it, up to 100 of a set, or 10 clues.", 1, MOST_QUESTIONS)
            .optional();
    private static final Option<Boolean> SHUFFLE =
            Option.flag("shuffle", "Shuffle your own set.").with(Option.Trait.ABOUT_FILE);

    static final Mode MODE = Mode.of("live", Live.class)
            .withSummary("One quiz for everyone, led from the front.")
            .withRules("Everyone answers the same question. The answer is shown when all have answered, time is up or"
                    + " the leader moves on. A right answer gains 100 points.")
            .withSeats(1, 200)
            .withLatecomers()
            .scoredBy(Points.class)
            .withOptions(QuestionSource.optionsWith(
                    QUESTIONS, LiveQuestion.SECONDS, SHUFFLE, LiveQuestion.SPEED, Standings.TEAMS));

    private final QuestionSource source;

    @Inject
    Live(QuestionSource source) {
        this.source = source;
    }

    @Override
    public void play(Match match) {
        boolean own = QuestionSource.isOwn(match);
        List<Card> questions = own && !match.option(SHUFFLE) ? source.inOrder(match) : source.shuffled(match);
        int total =
                Math.min(questions.size(), match.option(QUESTIONS).orElse(own ? MOST_QUESTIONS : BUNDLED_QUESTIONS));
        Standings standings = new Standings(match);
        try {
            for (int i = 0; i < total; i++) {
                new LiveQuestion(match, standings, questions.get(i).question(), i + 1, total).run();
            }
        } finally {
            // The leader may end it early.
            standings.finish();
        }
    }

    static final class Points implements Scoring {
        @Override
        public int points(Attempt attempt, List<Attempt> earlier) {
            return attempt.isRight() ? LiveQuestion.POINTS : 0;
        }
    }
}
