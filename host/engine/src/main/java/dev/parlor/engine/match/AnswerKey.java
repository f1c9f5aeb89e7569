package dev.parlor.engine.match;

import dev.parlor.api.Answer;
import dev.parlor.api.InputException;
import dev.parlor.api.Question;
import dev.parlor.api.data.Control;
import dev.parlor.questions.judge.Judge;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * All that it takes to mark a question without its game.
 *
 * @param lenient whether a reply is right where only an accent or an apostrophe is off
 */
public record AnswerKey(Answer answer, Locale language, boolean lenient) {
    /**
     * A reply that has been marked.
     *
     * @param words for a choice its own, however it was picked
     */
    public record Marked(String words, boolean right) {
        public static final Marked BLANK = new Marked("", false);
    }

    /** Returns a reply that is right. */
    public String reply(Control control) {
        return control instanceof Control.Choice choice && answer.kind().isList()
                ? Picked.of(choice, answer).typed()
                : answer.shown();
    }

    /** Marks what was typed in the root wording, or throws an {@link InputException} if it does not fit the prompt. */
    public Marked mark(String question, OpenPrompt prompt, String typed) {
        TakenReply reply = ReplyReader.read(prompt, Move.reply(prompt.seat(), typed, Duration.ZERO));
        return new Marked(reply.text(), takes(question, prompt.prompt().control(), reply.text()));
    }

    /** Returns whether the words of a {@link Marked} reply are right. */
    public boolean takes(String question, Control control, String words) {
        List<String> choices = control instanceof Control.Choice choice ? choice.choices() : List.of();
        Judge.Finding finding =
                new Judge(language).judge(words, Question.of(question, answer).withChoices(choices));
        return new Ruling(finding, lenient, TakenReply.text(words, Duration.ZERO), Duration.ZERO).isRight();
    }
}
