package dev.parlor.api.data;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Text;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A prompt as a seat gets it.
 *
 * @param actions the label of each by its key, in the order that they were added
 * @param deadline a point in play time
 * @param takesDraft whether what has been typed at the deadline is the answer
 * @param terse whether line mode leaves its actions unnamed
 */
public record Ask(
        Text words,
        Control control,
        Map<String, Text> actions,
        Optional<Duration> deadline,
        boolean secret,
        boolean takesDraft,
        boolean terse) {
    public static Ask of(Text words, Control control) {
        return new Ask(requireNonNull(words), control, Map.of(), Optional.empty(), false, false, false);
    }

    public Ask with(Text otherWords, Control otherControl) {
        return new Ask(otherWords, otherControl, actions, deadline, secret, takesDraft, terse);
    }

    public Ask withAction(String key, Text label) {
        Map<String, Text> more = new LinkedHashMap<>(actions);
        if (more.put(key, requireNonNull(label)) != null) {
            throw new IllegalArgumentException("Two actions have the key '" + key + "'");
        }
        return new Ask(words, control, more, deadline, secret, takesDraft, terse);
    }

    /** Returns it with each of its texts put into words. */
    public Ask worded(Function<Text, String> wording) {
        Map<String, Text> named = actions.isEmpty() ? actions : new LinkedHashMap<>();
        actions.forEach((key, label) -> named.put(key, Text.literal(wording.apply(label))));
        return new Ask(
                Text.literal(wording.apply(words)),
                control.worded(wording),
                named,
                deadline,
                secret,
                takesDraft,
                terse);
    }

    /** Returns its control, if that is of this kind. */
    public <T extends Control> Optional<T> as(Class<T> kind) {
        return kind.isInstance(control) ? Optional.of(kind.cast(control)) : Optional.empty();
    }
}
