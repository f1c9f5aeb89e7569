package dev.parlor.questions.read;

import dev.parlor.api.Text;
import dev.parlor.wording.Wording;

/**
 * A problem in a named file.
 *
 * @param unit what that file calls a place: {@code line}, {@code row} or {@code note}
 */
public record Remark(String file, String unit, Problem problem, Kind kind) {

    public enum Kind {
        /** The file cannot be used. */
        REFUSAL,
        /** Something was skipped or guessed. */
        WARNING,
        /** A safe guess, which is shown only to someone who is looking the file over. */
        ASIDE
    }

    public Text forTerminal() {
        return text(true);
    }

    public Text forForm() {
        return text(false);
    }

    private Text text(boolean terminal) {
        Text placed = kind == Kind.REFUSAL
                ? Wording.text("read.refusal", file, problem.text())
                : problem.line() > 0
                        ? Wording.text(
                                "read.remarkAt", file, Problem.phrase("place." + unit, problem.line()), problem.text())
                        : Wording.text("read.remark", file, problem.text());
        return (terminal ? problem.flag() : problem.hint())
                .map(advice -> Wording.text("read.advised", placed, advice))
                .orElse(placed);
    }
}
