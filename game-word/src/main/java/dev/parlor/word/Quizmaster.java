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
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Asks one match's questions, and sells their letters. */
final class Quizmaster {
    static final Option<Boolean> LENIENT = Option.flag(
                    "lenient", "Accept an answer in which only an accent or an apostrophe is off.")
            .with(Option.Trait.ABOUT_FILE);

    private final Match match;
    private final Player player;
    private final Optional<Duration> deadline;

    Quizmaster(Match match, Optional<Duration> deadline) {
        this.match = match;
        this.player = match.player();
        this.deadline = deadline;
    }

    /** Returns a question as the quizzes ask it: with its choices shuffled, or jumbled if it is only a word. */
    static Question dressed(Question question, Random random) {
        Question shuffled = question.shuffled(random);
        return question.text().isEmpty()
                        && question.picture().isEmpty()
                        && question.choices().isEmpty()
                ? shuffled.withWords(Text.of("jumbled", new HiddenWord(question.answer()).jumbled(random)))
                : shuffled;
    }

    static Prompt prompt(Match match, Question question) {
        return match.option(LENIENT) ? Prompt.question(question).lenient() : Prompt.question(question);
    }

    /** Asks the question with this number, and returns false if time has run out. */
    boolean ask(Question bare, int number, int total) {
        Random random = match.random("question " + (number - 1));
        Question question = dressed(bare, random);
        HiddenWord word = new HiddenWord(question.answer());
        boolean typed = question.choices().isEmpty();
        // A number or a formula can be typed in more than one length.
        boolean spelled = typed
                && List.of(Answer.Kind.WORDS, Answer.Kind.SPELLING)
                        .contains(question.expected().kind());
        player.say(Text.of(
                !spelled ? "heading" : word.size() == 1 ? "heading.letter" : "heading.letters",
                number,
                total,
                word.size()));
        player.show(question);
        player.draw(spelled ? word.slots() : Screen.empty());
        Verdict verdict = typed
                ? sellLetters(question, word, random)
                : player.ask(timed(question)).verdict();
        if (verdict.timedOut()) {
            player.say(Text.of(
                    question.answer().matches("(?s).*[.!?]") ? "timeUp.sentence" : "timeUp", question.answer()));
        }
        return !verdict.timedOut();
    }

    void finish() {
        Mark mark = player.mark();
        player.say(Text.of("result", mark.right(), mark.asked()));
        player.say(Text.of("total", player.score()));
        player.finish(mark.outcome());
    }

    private Verdict sellLetters(Question question, HiddenWord word, Random random) {
        while (!word.isBare()) {
            Prompt prompt = timed(word.staked(question));
            Reply reply = player.ask(
                    question.answers().contains("?")
                            ? prompt
                            : prompt.askedAs(Text.of("askOrBuy"))
                                    .withAction("?", Text.of("buy"))
                                    .tersely());
            if (!reply.is("?")) {
                return reply.verdict();
            }
            word.uncoverOne(random);
            player.draw(word.slots());
        }
        return player.reveal(word.staked(question));
    }

    private Prompt timed(Question question) {
        Prompt prompt = prompt(match, question);
        return deadline.map(end -> prompt.until(end).dropIfLate()).orElse(prompt);
    }
}
