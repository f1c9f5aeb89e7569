package dev.parlor.engine.load;

import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What javac said of a source file, in its own layout. It is the cause of the failure that sums it up in one line. */
public final class CompileErrors extends Exception {
    private static final long serialVersionUID = 1;

    private static final int SHOWN = 3;

    /** Each error on one line, with tabs between them. With none, the file has compiled and holds no game. */
    final String summary;

    CompileErrors(String summary, String report) {
        super(report, null, false, false);
        this.summary = summary;
    }

    GameFailure failure() {
        if (summary.isEmpty()) {
            return new GameFailure(Wording.text("source.noPlugin"));
        }
        List<String> errors = List.of(summary.split("\t"));
        int shown = Math.min(SHOWN, errors.size());
        Object more = errors.size() > shown ? Wording.text("source.moreErrors", errors.size() - shown) : "";
        return new GameFailure(Wording.text("source.errors", String.join("; ", errors.subList(0, shown)), more), this);
    }

    /** Returns javac's report, if that is what lies behind something thrown. */
    public static Optional<String> behind(@Nullable Throwable thrown) {
        if (thrown == null) {
            return Optional.empty();
        }
        return thrown instanceof CompileErrors ? Optional.ofNullable(thrown.getMessage()) : behind(thrown.getCause());
    }
}
