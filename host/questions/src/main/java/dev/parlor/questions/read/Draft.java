package dev.parlor.questions.read;

import dev.parlor.questions.judge.AnswerKind;
import java.util.List;
import java.util.Optional;

/** A question as a format found it, before the deck has cleaned and checked it. */
public final class Draft {
    final int line;
    final String text;
    final List<String> answers;
    Optional<AnswerKind> kind = Optional.empty();
    List<String> refused = List.of();
    boolean inCase;
    boolean pointed;
    List<String> choices = List.of();
    List<String> tags = List.of();
    String picture = "";
    String explanation = "";
    String time = "";
    boolean needsText = true;

    public Draft(int line, String text, List<String> answers) {
        this.line = line;
        this.text = text;
        this.answers = answers;
    }

    public Draft choices(List<String> options) {
        choices = options;
        return this;
    }

    /** Takes the kind that the file gives, in place of the one that the answer looks like. */
    public Draft kind(Optional<AnswerKind> given) {
        kind = given;
        return this;
    }

    /** Takes the replies that the file calls wrong, and whether it says that capitals count. */
    public Draft strict(List<String> wrong, boolean capitals) {
        refused = wrong;
        inCase = capitals;
        return this;
    }

    /** Says whether a program wrote its numbers, with a decimal point whatever the language. */
    public Draft pointed(boolean known) {
        pointed = known;
        return this;
    }

    public Draft tags(List<String> names) {
        tags = names;
        return this;
    }

    /** Takes the name or address of a picture, or nothing. */
    public Draft picture(String reference) {
        picture = reference;
        return this;
    }

    public Draft explanation(String words) {
        explanation = words;
        return this;
    }

    /** Takes a time limit as it was written, or nothing. */
    public Draft time(String written) {
        time = written;
        return this;
    }

    /** Says whether it may stand without a text or a picture, as a spelling word does. */
    public Draft wordAlone(boolean allowed) {
        needsText = !allowed;
        return this;
    }
}
