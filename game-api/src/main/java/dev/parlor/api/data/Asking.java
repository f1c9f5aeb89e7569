package dev.parlor.api.data;

import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A prompt as its game made it. Only the {@link Ask} leaves the game's thread.
 *
 * @param question the one that the host is to show and judge, which then settles the control
 * @param feedback the game's own words for a verdict
 */
public record Asking(
        Ask ask, Optional<Question> question, Set<Rule> rules, Optional<Function<Verdict, Text>> feedback) {
    /** How a question is marked otherwise than usual. */
    public enum Rule {
        LENIENT,
        FOR_PRACTICE,
        DROP_IF_LATE,
        OPEN_TO_APPEAL
    }
}
