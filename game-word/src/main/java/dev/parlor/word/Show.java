package dev.parlor.word;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Text;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** The television format: two questions of each length, on one clock. */
final class Show implements Game {
    static final int SHORTEST = 4;
    static final int LONGEST = 10;

    private static final int EACH = 2;
    private static final int QUESTIONS = EACH * (LONGEST - SHORTEST + 1);
    private static final Option<Integer> SECONDS = Option.number(
                    "seconds", "The time for all the questions; 0 for no clock.", 0, 86_400)
            .withDefault("240");

    static final Mode MODE = Mode.of("show", Show.class)
            .withSummary("14 questions of 4 to 10 letters, on one clock.")
            .withRules("Type the answer, or ? for one of its letters. A right answer gains 100 points for each letter"
                    + " still hidden, and a wrong one loses as much. Type > to pass, which costs nothing.")
            .scoredBy(HiddenLetterScoring.class)
            .withOptions(QuestionSource.optionsWith(SECONDS));

    private final QuestionSource source;

    @Inject
    Show(QuestionSource source) {
        this.source = source;
    }

    @Override
    public void play(Match match) {
        int seconds = match.option(SECONDS);
        List<Card> questions = pick(source.shuffled(match), match.random("choice questions"));
        if (seconds > 0) {
            match.player().say(Text.of("show.time", seconds));
        }
        Quizmaster quizmaster =
                new Quizmaster(match, seconds > 0 ? Optional.of(Duration.ofSeconds(seconds)) : Optional.empty());
        for (int number = 1; number <= questions.size(); number++) {
            match.player().progress(number, questions.size());
            if (!quizmaster.ask(questions.get(number - 1).question(), number, questions.size())) {
                break;
            }
        }
        quizmaster.finish();
    }

    /** Takes two of each length, shortest first. Where a pack lacks a length, any of its other questions fill in. */
    private static List<Card> pick(List<Card> shuffled, Random random) {
        List<Card> picked = new ArrayList<>();
        List<Card> spare = new ArrayList<>();
        int[] taken = new int[LONGEST + 1];
        for (int i = 0; i < shuffled.size() && picked.size() < QUESTIONS; i++) {
            int length = shuffled.get(i).letters();
            (length >= SHORTEST && length <= LONGEST && taken[length]++ < EACH ? picked : spare).add(shuffled.get(i));
        }
        picked.addAll(spare.subList(0, Math.min(spare.size(), QUESTIONS - picked.size())));
        // Those with choices come last and in any order, or their place would tell True from False.
        Predicate<Card> typed = card -> card.question().choices().isEmpty();
        picked.sort(Comparator.comparingInt(card -> typed.test(card) ? card.letters() : Integer.MAX_VALUE));
        Collections.shuffle(picked.subList((int) picked.stream().filter(typed).count(), picked.size()), random);
        return picked;
    }
}
