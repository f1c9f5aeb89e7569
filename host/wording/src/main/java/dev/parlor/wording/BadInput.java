package dev.parlor.wording;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import org.jspecify.annotations.Nullable;

/** The host's own {@link InputException}, which is worded as a {@link Failure} is. */
public class BadInput extends InputException {
    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient GameWording wording;

    /** Names a message as {@link Wording#text} does. */
    public BadInput(String key, @Nullable Object... arguments) {
        this(Wording.text(key, arguments));
    }

    public BadInput(Text text) {
        this(text, GameWording.NONE);
    }

    /** Takes the bundle of the game whose texts it may hold. */
    public BadInput(Text text, GameWording wording) {
        super(new GameWords(wording, Language.ROOT).printed(text));
        this.text = text;
        this.wording = wording;
    }

    @Override
    public Text text() {
        return text;
    }

    public GameWording wording() {
        return wording;
    }
}
