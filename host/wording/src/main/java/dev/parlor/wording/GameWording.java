package dev.parlor.wording;

import dev.parlor.api.Text;
import org.jspecify.annotations.Nullable;

/** A game's resource bundle, from which {@link GameWords} words its texts. A game need not have one. */
public record GameWording(Bundle bundle) {
    /** Words only literals and the host's own texts. */
    public static final GameWording NONE = new GameWording(new Bundle(name -> ""));

    /** Starts the key of a text whose English is in the game's code, and is its one argument. */
    static final String OPTIONAL = "?";

    /** Returns English from a game's code, which a translation may replace under this key. */
    public static Text translatable(String key, String english) {
        return Text.of(OPTIONAL + key, english);
    }

    /** Returns the words that transcripts keep and pipes get, and throws if the bundle lacks a key. */
    public String root(Text text) {
        check(text);
        return new GameWords(this, Language.ROOT).printed(text);
    }

    /** Returns a key's pattern for an English screen, if the bundle has it. */
    public @Nullable String english(String key) {
        String forScreens = bundle.file("en").get(key);
        return forScreens != null ? forScreens : bundle.file("").get(key);
    }

    private void check(Text text) {
        if (!Wording.owns(text)
                && !text.key().startsWith(OPTIONAL)
                && !bundle.file("").containsKey(text.key())) {
            throw new IllegalArgumentException(Bundle.fileName("") + " has no key '" + text.key() + "'");
        }
        for (Object argument : text.arguments()) {
            if (argument instanceof Text nested) {
                check(nested);
            }
        }
    }
}
