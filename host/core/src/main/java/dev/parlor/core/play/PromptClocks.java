package dev.parlor.core.play;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.parlor.engine.match.OpenPrompt;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When the time of each open prompt started. */
final class PromptClocks {

    private record Running(OpenPrompt prompt, Duration since, Optional<Duration> due) {}

    private final Map<Integer, Running> running = new LinkedHashMap<>();
    private final Pace pace;
    private volatile @Nullable Duration firstDue;

    PromptClocks(Pace pace) {
        this.pace = pace;
    }

    /** Starts a prompt's time, unless it runs already. */
    void start(OpenPrompt prompt, Duration at) {
        if (!running.containsKey(prompt.number())) {
            Duration grace = prompt.prompt().takesDraft() ? OpenPrompt.DRAFT_GRACE : Duration.ZERO;
            Optional<Duration> due =
                    pace.allowed(prompt).map(left -> at.plus(left).plus(grace));
            running.put(prompt.number(), new Running(prompt, at, due));
            Duration before = firstDue;
            firstDue = due.filter(time -> before == null || time.compareTo(before) < 0)
                    .orElse(before);
        }
    }

    /** Forgets all but these prompts. */
    void keep(List<OpenPrompt> open) {
        running.keySet().retainAll(open.stream().map(OpenPrompt::number).collect(toSet()));
        firstDue = running.values().stream()
                .flatMap(each -> each.due().stream())
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    Map<OpenPrompt, Duration> starts() {
        return running.values().stream().collect(toMap(Running::prompt, Running::since));
    }

    /** Returns how long a prompt has been open, in the game's time. */
    Duration passed(OpenPrompt prompt, Duration now) {
        return pace.told(prompt, really(prompt, now));
    }

    Duration really(OpenPrompt prompt, Duration now) {
        Running clock = running.get(prompt.number());
        return clock == null || now.compareTo(clock.since()) < 0 ? Duration.ZERO : now.minus(clock.since());
    }

    Optional<Duration> left(OpenPrompt prompt, Duration now) {
        return pace.allowed(prompt)
                .map(all -> all.minus(really(prompt, now)))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    /** Any thread may ask this. */
    boolean isAnyLate(Duration now) {
        Duration due = firstDue;
        return due != null && now.compareTo(due) >= 0;
    }

    Optional<OpenPrompt> late(Duration now) {
        return running.values().stream()
                .filter(each ->
                        each.due().filter(due -> now.compareTo(due) >= 0).isPresent())
                .map(Running::prompt)
                .findFirst();
    }
}
