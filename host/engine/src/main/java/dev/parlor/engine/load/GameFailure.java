package dev.parlor.engine.load;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Text;
import dev.parlor.engine.seal.Forbidden;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Failure;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fault in a game or its jar. The message is one line that a player can read; the cause is for the log. */
public final class GameFailure extends Failure {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_DETAIL = 200;
    private static final int MOST_FRAMES = 8;

    public enum Kind {
        OTHER,
        HANG,
        /** The seal has refused the jar. */
        FORBIDDEN,
        SWITCHED_OFF
    }

    private final Kind kind;

    public GameFailure(Text text) {
        this(text, null);
    }

    public GameFailure(Text text, @Nullable Throwable cause) {
        this(text, cause, Kind.OTHER);
    }

    public GameFailure(Text text, @Nullable Throwable cause, Kind kind) {
        this(text, GameWording.NONE, cause, kind);
    }

    private GameFailure(Text text, GameWording wording, @Nullable Throwable cause, Kind kind) {
        super(text, wording, cause);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public static GameFailure switchedOff(Text text) {
        return new GameFailure(text, null, Kind.SWITCHED_OFF);
    }

    /** Returns whether the game was not run at all, since it may start no more matches. */
    public boolean isSwitchedOff() {
        return kind == Kind.SWITCHED_OFF;
    }

    /** Puts into words what a game's code threw. */
    public static GameFailure of(Throwable thrown) {
        Throwable root = thrown;
        for (int depth = 0; depth < 20 && !(root instanceof GameFailure) && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        return root instanceof GameFailure failure ? failure : new GameFailure(describe(root), thrown);
    }

    /** Returns this failure with words in front that say whose it is. */
    public GameFailure in(Text context) {
        return new GameFailure(Wording.joined(": ", context, text()), wording(), getCause(), kind);
    }

    /** Returns this failure with the bundle for those of its texts that are a game's. */
    public GameFailure with(GameWording wording) {
        return new GameFailure(text(), wording, getCause(), kind);
    }

    /** Returns where in the game's own code it happened, innermost first. */
    public List<StackTraceElement> frames() {
        return frames(root());
    }

    /** Returns the first of its causes. */
    public Throwable root() {
        return Stream.<Throwable>iterate(this, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .reduce(this, (outer, inner) -> inner);
    }

    private static List<StackTraceElement> frames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> JarLoader.NAME.equals(frame.getClassLoaderName()) && frame.getFileName() != null)
                .limit(MOST_FRAMES)
                .toList();
    }

    private static Text describe(Throwable root) {
        if (root instanceof Forbidden refusal) {
            return refusal.text();
        }
        if (root instanceof StackOverflowError) {
            return at(root, Wording.text("fault.stack"));
        }
        if (root instanceof OutOfMemoryError) {
            return Wording.text("fault.memory");
        }
        String detail =
                requireNonNullElse(root.getMessage(), "").lines().findFirst().orElse("");
        if (root instanceof ClassNotFoundException || (root instanceof NoClassDefFoundError && !detail.contains(" "))) {
            return Wording.text("fault.missingClass", SafeText.line(detail));
        }
        if (detail.length() > LONGEST_DETAIL) {
            detail = detail.substring(0, LONGEST_DETAIL) + "...";
        }
        Text threw = at(root, Wording.text("fault.threw", root.getClass().getSimpleName()));
        return detail.isEmpty() ? threw : Wording.joined(" ", threw, "(" + SafeText.line(detail) + ")");
    }

    /** Adds the innermost line of the game's own code. */
    static Text at(Throwable thrown, Text fault) {
        return frames(thrown).stream()
                .findFirst()
                .map(frame -> Wording.text(
                        "fault.at",
                        fault,
                        SafeText.line(String.valueOf(frame.getFileName())),
                        "" + frame.getLineNumber()))
                .orElse(fault);
    }
}
