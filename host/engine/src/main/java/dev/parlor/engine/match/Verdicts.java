package dev.parlor.engine.match;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Question;
import dev.parlor.api.Verdict;
import dev.parlor.questions.judge.Judge;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has a match's answers judged, and holds their verdicts back while everyone is still being asked. */
final class Verdicts {
    private final Handover handover;
    private final Supplier<Optional<Locale>> language;
    private @Nullable List<Runnable> held;

    /** Takes what gives the language of the answers, if that was set. */
    Verdicts(Handover handover, Supplier<Optional<Locale>> language) {
        this.handover = handover;
        this.language = language;
    }

    Locale language() {
        return language.get().orElse(Locale.ROOT);
    }

    Locale voice() {
        return language.get().orElse(Locale.ENGLISH);
    }

    /** Where the journal has a verdict, that is the one that stands. */
    Judge.Finding find(String typed, Question question) {
        Judge.Finding found = new Judge(language()).judge(typed, question);
        Verdict.Kind kind = handover.verdict(found.kind());
        return kind == found.kind() ? found : new Judge.Finding(kind, "");
    }

    void give(Runnable verdict) {
        if (held == null) {
            verdict.run();
        } else {
            held.add(verdict);
        }
    }

    /** Gives no verdict until this is done, and then all of them. */
    void after(Runnable asking) {
        held = new ArrayList<>();
        asking.run();
        release();
    }

    void release() {
        List<Runnable> due = requireNonNullElse(held, List.of());
        held = null;
        due.forEach(Runnable::run);
    }
}
