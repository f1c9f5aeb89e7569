package dev.parlor.engine.match;

import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import dev.parlor.wording.Wording;

/** The host's own words for how an answer went. */
final class VerdictWords {
    private VerdictWords() {}

    /** One point is what any right answer gains, and goes without saying. */
    static Text of(Question question, Verdict verdict) {
        int points = verdict.points();
        Text price = points > 1
                ? Wording.text("verdict.gain", points)
                : points < 0 ? Wording.text("verdict.loss", -points) : Text.literal("");
        if (verdict.isRight()) {
            Text right = join(Wording.text("verdict.RIGHT"), price);
            // A wrong one that was accepted is another answer, and no slip.
            return verdict.kind() == Verdict.Kind.RIGHT || verdict.kind() == Verdict.Kind.WRONG
                    ? right
                    : join(right, Wording.text("verdict.written", question.answer()));
        }
        Text miss = verdict.timedOut() ? Wording.text("verdict.none") : Wording.text("verdict." + verdict.kind());
        return join(join(miss, answer(question)), price);
    }

    static Text answer(Question question) {
        String answer = question.answer();
        return answer.endsWith(".") || answer.endsWith("!") || answer.endsWith("?")
                ? Wording.text("verdict.answer.sentence", answer)
                : Wording.text("verdict.answer", answer);
    }

    static Text join(Text first, Text second) {
        return second.key().isEmpty()
                ? first
                : first.key().isEmpty() ? second : Wording.text("verdict.both", first, second);
    }
}
