package dev.parlor.wording;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.data.Panel;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A game's texts, and the host's that hold some, as one reader gets them. A translation's key serves screens and line
 * mode alike, unless it also has the key with {@code line.} before it.
 */
public record GameWords(GameWording wording, Language reader) {
    /** Returns the words for line mode. */
    public String printed(Text text) {
        return word(text, false);
    }

    /** Returns the words for a screen, which are empty where English leaves them out. */
    public String shown(Text text) {
        return word(text, true);
    }

    /** Returns a panel for a screen, whose speech is in the language of its words. */
    public Panel shown(Panel panel) {
        return panel.worded(this::shown).saying(panel.speech().map(this::spoken));
    }

    /** Returns a key's pattern for a screen, if the bundle has it. */
    public @Nullable String label(String key) {
        String english = wording.english(key);
        String translation = "".equals(english) ? null : translation(key);
        return translation != null ? translation : english;
    }

    /** Returns a key's pattern in the reader's own language or region. A file that is broken translates nothing. */
    public @Nullable String translation(String key) {
        try {
            return wording.bundle().translation(key, reader);
        } catch (IllegalArgumentException broken) {
            return null;
        }
    }

    private String word(Text text, boolean screen) {
        String key = text.key();
        if (text.isLiteral()) {
            return key;
        }
        Object[] arguments = text.arguments().toArray();
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = arguments[i] instanceof Text nested ? word(nested, screen) : arguments[i];
        }
        if (Wording.owns(text)) {
            return Wording.word(key, arguments, reader);
        }
        if (key.startsWith(GameWording.OPTIONAL)) {
            return Messages.format(
                    requireNonNullElse(translation(key.substring(1)), (String) arguments[0]), true, reader);
        }
        String english = requireNonNullElse(
                screen ? wording.english(key) : wording.bundle().file("").get(key), key);
        String own = screen ? null : translation("line." + key);
        own = own != null || english.isEmpty() ? own : translation(key);
        try {
            return Messages.format(own == null ? english : own, own != null, reader, arguments);
        } catch (IllegalArgumentException malformed) {
            if (reader.isRoot() && !screen) {
                throw malformed;
            }
            // A slip in a translation must not end a match that others can read.
            return new GameWords(wording, Language.ROOT).printed(text);
        }
    }

    private Speech spoken(Speech speech) {
        Text words = speech.words();
        boolean translated = translation(words.key()) != null;
        return words.isLiteral()
                ? speech
                : Speech.of(Text.literal(shown(words)))
                        .in(translated ? reader.locale() : Locale.ENGLISH)
                        .orShow(speech.written());
    }
}
