package dev.parlor.core.players;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.parlor.api.InputException;
import dev.parlor.wording.BadInput;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The rules of spelling for players' names. */
public final class Names {
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\u2800]+");

    private Names() {}

    /** Returns what is the same in every letter case of a name. Stored names depend on it, so it never changes. */
    public static String fold(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** As {@link #fold}, and also the same for the capitals of ß and of Turkish's two i's, as school records have them. */
    public static String caseless(String name) {
        return fold(name.toUpperCase(Locale.ROOT)).replace("\u0307", "");
    }

    /** Returns a new name as it is stored, or throws an {@link InputException} if it is blank or too long. */
    public static String check(String typed, int longest) {
        String name = tidy(typed);
        if (visible(name).isEmpty() || name.codePointCount(0, name.length()) > longest) {
            throw refusal(longest);
        }
        return name;
    }

    static InputException refusal(int longest) {
        return new BadInput("players.badName", longest);
    }

    /** Returns a name, or if that is taken, the first of "Ana (2)", "Ana (3)" and so on that is not. */
    public static String apart(String name, Predicate<String> taken) {
        String free = name;
        for (int number = 2; taken.test(free); number++) {
            free = name + " (" + number + ")";
        }
        return free;
    }

    /** Returns a name without the characters that take up no room, such as joiners and fillers. */
    static String visible(String name) {
        StringBuilder visible = new StringBuilder();
        name.codePoints()
                .filter(c -> c < 0x80 || !UCharacter.hasBinaryProperty(c, UProperty.DEFAULT_IGNORABLE_CODE_POINT))
                .forEach(visible::appendCodePoint);
        return tidy(visible.toString());
    }

    private static String tidy(String typed) {
        return SPACES.matcher(typed).replaceAll(" ").strip();
    }
}
