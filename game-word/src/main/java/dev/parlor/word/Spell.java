package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Deck;
import dev.parlor.api.Game;
import dev.parlor.api.Mark;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Scoring;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Spelling from dictation: a practice that goes over each miss, or a test that tells nothing until the end. */
final class Spell implements Game {
    private static final Option<Optional<String>> LIST = Option.choice(
                    "list",
                    "The bundled list to use where there is no pack; without it, the player's own.",
                    SpellingCourse.LISTS.toArray(String[]::new))
            .optional()
            .with(Option.Trait.WITHOUT_SET)
            .with(Option.Trait.LEVEL);
    private static final Option<Optional<Integer>> WORDS = Option.number(
                    "words", "How many words; without it, 10 in a practice, and a pack's first 100 in a test.", 1, 1000)
            .optional();
    private static final Option<Boolean> TEST =
            Option.flag("test", "Keep the list's order, and give no answer until the end.");
    private static final Option<Boolean> COVER = Option.flag(
                    "cover", "Show each word and then cover it, in place of saying it.")
            .with(Option.Trait.ADVANCED)
            .with(Option.Trait.WITHOUT_VOICE);

    static final Mode MODE = Mode.of("spell", Spell.class)
            .withSummary("Hear a word, and write it.")
            .withRules(
                    "Listen to the word and its sentence, and type the word. Every letter counts. A word that you miss"
                            + " is marked, you write it again, and it comes back later. A word that is right the first"
                            + " time gains a point.")
            .scoredBy(FirstTime.class)
            .withOptions(QuestionSource.PACK, LIST, WORDS, TEST, COVER);

    private static final int USUAL_WORDS = 10;
    private static final int WORDS_OF_A_TEST = 100;

    private static final int MOST_COPIES = 3;

    /** A word that comes back has been shown, which counts as a hint. */
    static final class FirstTime implements Scoring {
        @Override
        public int points(Attempt attempt, List<Attempt> earlier) {
            return attempt.isRight() && attempt.hints() == 0 ? 1 : 0;
        }
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        List<Question> list = Spelling.of(
                match.option(QuestionSource.PACK)
                        .orElseGet(() -> Spelling.bundled(
                                match, match.option(LIST).orElseGet(() -> SpellingCourse.listOf(player)))),
                match.option(Question.LANGUAGE).orElse(Locale.ENGLISH));
        boolean test = match.option(TEST);
        int count = Math.min(
                list.size(),
                match.option(WORDS).orElse(test && QuestionSource.isOwn(match) ? WORDS_OF_A_TEST : USUAL_WORDS));
        player.say(Text.of(test ? "spell.test" : "spell.practice"));
        player.awaitReady();
        if (test) {
            test(match, list.subList(0, count));
        } else {
            practise(match, player.deck(list).limit(count));
        }
        Mark mark = player.mark();
        player.draw(test ? Screen.empty() : Misses.of(player));
        player.say(Text.of("result", mark.right(), mark.asked()));
        if (!test && !QuestionSource.isOwn(match) && match.option(LIST).isEmpty()) {
            SpellingCourse.moveOn(player, list);
        }
        player.finish(mark.outcome());
    }

    private static void test(Match match, List<Question> words) {
        Player player = match.player();
        player.withholdVerdicts();
        for (int at = 0; at < words.size(); at++) {
            player.progress(at + 1, words.size());
            dictate(match, words.get(at));
        }
        player.say(Text.of("spell.marked"));
        for (Attempt attempt : player.attempts()) {
            player.say(
                    attempt.isRight()
                            ? Text.of("spell.marked.right", attempt.expected())
                            : Text.of(
                                    "spell.marked.wrong",
                                    attempt.expected(),
                                    Marking.of(attempt.reply(), attempt.expected())
                                            .inBrackets(),
                                    attempt.reply()));
        }
    }

    private static void practise(Match match, Deck deck) {
        for (Question word : deck) {
            Verdict verdict = dictate(match, word);
            if (!verdict.isRight()) {
                correct(match, word, verdict.typed());
            }
        }
    }

    private static Verdict dictate(Match match, Question word) {
        Player player = match.player();
        Question asked = word;
        if (match.option(COVER)) {
            player.draw(Screen.empty()
                    .withSlots(List.of(word.answer().split("\\b{g}", 0)))
                    .withText(word.words()));
            player.ask(Prompt.next(Text.of("spell.cover")));
            Question silent =
                    Question.of(word.text().isEmpty() ? Text.of("spell.recall") : word.words(), word.expected());
            asked = word.picture()
                    .map(silent::withPicture)
                    .orElse(silent)
                    .withSkill(word.skill().orElseThrow())
                    .withHints(word.hints());
            asked = word.isRetry() ? asked.asRetry() : asked;
        }
        player.show(asked);
        player.draw(Screen.empty());
        return player.ask(Prompt.question(asked)
                        .askedAs(Text.of("spell.ask"))
                        .withFeedback(
                                verdict -> Text.of(verdict.isRight() ? "spell.right" : "spell.wrong", word.answer())))
                .verdict();
    }

    /** Marks a miss, and has the word written again while it is in view. */
    private static void correct(Match match, Question word, String missed) {
        Player player = match.player();
        String typed = missed;
        for (int copies = 0; copies < MOST_COPIES; copies++) {
            Marking marking = Marking.of(typed, word.answer());
            if (copies > 0) {
                player.say(Tone.WRONG, Text.of("spell.wrong", word.answer()));
            }
            player.draw(Screen.empty().withPicture(marking.picture(), marking.inBrackets() + " -> " + word.answer()));
            typed = player.ask(Prompt.text(Text.of("spell.again"))).text();
            if (match.judge(typed, word).isRight()) {
                player.say(Tone.NOTE, Text.of("spell.copied"));
                return;
            }
        }
        player.say(Tone.NOTE, Text.of("spell.later"));
    }
}
