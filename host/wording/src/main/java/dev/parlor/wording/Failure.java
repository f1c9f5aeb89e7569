package dev.parlor.wording;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import java.nio.file.AccessDeniedException;
import org.jspecify.annotations.Nullable;

/** Something went wrong, which {@link Language#words(Throwable)} tells any reader. Its message is the English, for logs. */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient GameWording wording;

    protected Failure(Text text) {
        this(text, GameWording.NONE, null);
    }

    /** Takes the bundle of the game whose texts it may hold. */
    protected Failure(Text text, GameWording wording, @Nullable Throwable cause) {
        super(new GameWords(wording, Language.ROOT).printed(text), cause);
        this.text = text;
        this.wording = wording;
    }

    /** Returns what anything that was thrown has to say. */
    public static Text textOf(Throwable thrown) {
        if (thrown instanceof AccessDeniedException denied) {
            // Its message is only the file's name.
            return Wording.text("file.denied", String.valueOf(denied.getFile()));
        }
        return thrown instanceof Failure failure
                ? failure.text
                : thrown instanceof InputException refusal
                        ? refusal.text()
                        : Text.literal(String.valueOf(thrown.getMessage()));
    }

    public Text text() {
        return text;
    }

    public GameWording wording() {
        return wording;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
