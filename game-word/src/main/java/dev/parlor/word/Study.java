package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Scoring;
import dev.parlor.word.pack.Card;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Learning a list: no clock, no penalty, and the questions that need it most come first. */
final class Study implements Game {
    private static final Option<Integer> QUESTIONS =
            Option.number("questions", "The most questions to ask.", 1, 100_000).withDefault("20");

    static final Mode MODE = Mode.of("study", Study.class)
            .withSummary("Learn a list, with missed and fading words first.")
            .withRules("Type the answer, or ? for one of its letters. A right answer gains 100 points for each letter"
                    + " still hidden, and a wrong one costs nothing.")
            .scoredBy(NoPenalty.class)
            .withOptions(Deck.optionsWith(QUESTIONS));

    private final Deck deck;

    /** The points for hidden letters, without the loss. */
    static final class NoPenalty implements Scoring {
        @Override
        public int points(Attempt attempt, List<Attempt> earlier) {
            return Math.max(0, new HiddenLetterScoring().points(attempt, earlier));
        }
    }

    @Inject
    Study(Deck deck) {
        this.deck = deck;
    }

    @Override
    public void play(Match match) {
        Map<String, Card> unseen = new LinkedHashMap<>();
        deck.shuffled(match).forEach(card -> unseen.put(Quizmaster.skillKey(card), card));
        List<Card> due = take(unseen, match.player().dueSkills());
        List<Card> known = take(unseen, match.player().knownSkills());
        List<Card> cards = Stream.of(due, unseen.values(), known)
                .flatMap(Collection::stream)
                .limit(match.option(QUESTIONS))
                .toList();
        new Quizmaster(match, Optional.empty()).run(cards);
    }

    private static List<Card> take(Map<String, Card> cards, List<String> keys) {
        return keys.stream().filter(cards::containsKey).map(cards::remove).toList();
    }
}
