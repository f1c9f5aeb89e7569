package dev.parlor.engine.match;

import dev.parlor.api.Text;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Remark;

/**
 * Something about an option's value that does not stop the match.
 *
 * @param option the option that would help, or empty
 * @param terminal names that option as a flag
 * @param aside whether it is only for someone who is looking the value over
 */
public record Warning(String option, Text terminal, Text form, boolean aside) {

    public static Warning of(Text words) {
        return new Warning("", words, words, false);
    }

    public static Warning of(Remark remark) {
        return new Warning(
                remark.problem().setting().map(Dialect.Setting::id).orElse(""),
                remark.forTerminal(),
                remark.forForm(),
                remark.kind() == Remark.Kind.ASIDE);
    }
}
