package dev.parlor.word;

import dev.parlor.api.Answer;
import dev.parlor.api.Mark;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Asks one match's questions, and sells their letters. */
final class Quizmaster {
    static final Option<Boolean> LENIENT = Option.flag(
                    "lenient", "Accept an answer in which only an accent or an apostrophe is off.")
            .with(Option.Trait.ABOUT_FILE);

    private static final String PASS = ">";

    private final Match match;
    private final Player player;
    private final Optional<Duration> deadline;

    Quizmaster(Match match, Optional<Duration> deadline) {
        this.match = match;
        this.player = match.player();
        this.deadline = deadline;
    }

    /** Returns a question as the quizzes ask it: with its choices shuffled, or jumbled if it is only a word. */
    static Question dressed(Match match, Question question, Random random) {
        Question shuffled = question.shuffled(random);
        if (!isBare(question)) {
            return shuffled;
        }
        String letters = new HiddenWord(question.answer()).jumbled(random, match.words("rude"), Set.of());
        return shuffled.withWords(gapped(question)
                .map(sentence -> Text.of("jumbled.in", letters, sentence))
                .orElse(Text.of("jumbled", letters)));
    }

    /** Returns a bare word's sentence with a gap for it, which says which word its letters are to make. */
    static Optional<String> gapped(Question word) {
        return Optional.of(word.explanation())
                .filter(sentence -> !sentence.isEmpty())
                .map(any -> word.dictated(Locale.ROOT).text())
                .filter(sentence -> sentence.contains("__"));
    }

    static boolean isBare(Question question) {
        return question.text().isEmpty()
                && question.picture().isEmpty()
                && question.choices().isEmpty();
    }

    static Prompt prompt(Match match, Question question) {
        return match.option(LENIENT) ? Prompt.question(question).lenient() : Prompt.question(question);
    }

    /** Asks the question with this number, and returns false if time has run out. */
    boolean ask(Question bare, int number, int total) {
        Random random = match.random("question " + (number - 1));
        Question question = dressed(match, bare, random);
        HiddenWord word = new HiddenWord(question.answer());
        boolean typed = question.choices().isEmpty();
        // A number or a formula can be typed in more than one length.
        boolean spelled = typed
                && List.of(Answer.Kind.WORDS, Answer.Kind.SPELLING)
                        .contains(question.expected().kind());
        // A bundled clue may have a rival answer of another length, so even a test says it. A pack's has only the
        // slots.
        String heading = QuestionSource.isOwn(match) ? "heading.own." : "heading.";
        player.say(Text.of(
                spelled ? heading + (word.size() == 1 ? "letter" : "letters") : "heading", number, total, word.size()));
        player.show(question);
        player.draw(spelled ? word.slots() : Screen.empty());
        Verdict verdict = typed ? sellLetters(question, word, random) : choose(question);
        if (verdict.timedOut()) {
            player.say(Text.of(
                    question.answer().matches("(?s).*[.!?]") ? "timeUp.sentence" : "timeUp", question.answer()));
        }
        return !verdict.timedOut();
    }

    void finish() {
        Mark mark = player.mark();
        player.draw(Misses.of(player));
        player.say(Text.of("result", mark.right(), mark.asked()));
        player.say(Text.of("total", player.score()));
        player.finish(mark.outcome());
    }

    private Verdict choose(Question question) {
        Reply reply = player.ask(passable(timed(question), question));
        return reply.is(PASS) ? pass(question) : reply.verdict();
    }

    private Verdict sellLetters(Question question, HiddenWord word, Random random) {
        while (!word.isBare()) {
            Prompt prompt = timed(word.staked(question));
            Reply reply = player.ask(sellable(prompt, question));
            if (!reply.is("?")) {
                return reply.is(PASS) ? pass(word.staked(question)) : reply.verdict();
            }
            word.uncoverOne(random);
            player.draw(word.slots());
        }
        return player.reveal(word.staked(question));
    }

    /** It is a miss with nothing at stake, as after the last letter. */
    private Verdict pass(Question question) {
        return player.reveal(question.withHints(question.size()));
    }

    /** A sign that is the answer cannot be an action too. */
    private static Prompt sellable(Prompt prompt, Question question) {
        if (question.answers().contains("?")) {
            return passable(prompt, question);
        }
        Prompt selling = prompt.withAction("?", Text.of("buy"));
        return isSign(question)
                ? selling
                : passable(selling.askedAs(Text.of("askOrBuy")), question).tersely();
    }

    /** No sign can be passed, or the lack of the button would give that one away. */
    private static Prompt passable(Prompt prompt, Question question) {
        return isSign(question) || question.choices().contains(PASS)
                ? prompt
                : prompt.withAction(PASS, Text.of("pass"));
    }

    private Prompt timed(Question question) {
        Prompt prompt = prompt(match, question);
        return deadline.map(end -> prompt.until(end).dropIfLate()).orElse(prompt);
    }

    private static boolean isSign(Question question) {
        return question.choices().isEmpty() && !Collections.disjoint(question.answers(), List.of(PASS, "<", "="));
    }
}
