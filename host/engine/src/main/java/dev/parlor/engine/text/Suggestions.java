package dev.parlor.engine.text;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Answers a name that does not exist with the one that was probably meant. */
public final class Suggestions {
    private Suggestions() {}

    /**
     * Returns the error for an unknown name, such as {@code Unknown game 'mth'. Did you mean 'math'?}
     *
     * @param kind the end of the key of the first sentence, which starts {@code unknown.}
     */
    public static InputException unknown(String kind, String typed, Collection<String> known) {
        return unknownIn("", kind, typed, known);
    }

    /** As {@link #unknown}, for a name that belongs to something, as a mode does to its game. */
    public static InputException unknownIn(String owner, String kind, String typed, Collection<String> known) {
        Text complaint = Wording.text("unknown." + kind, SafeText.quote(typed), owner);
        if (known.isEmpty()) {
            return new BadInput(Wording.joined(" ", complaint, Wording.text("suggest.none")));
        }
        String name = typed.toLowerCase(Locale.ROOT);
        String nearest = Collections.min(known, Comparator.comparingInt(candidate -> distance(name, candidate)));
        boolean close = 2 * distance(name, nearest) <= nearest.replace("-", "").length();
        Object others = close || known.size() == 1 || known.size() > 12
                ? ""
                : Wording.text("suggest.all", String.join(", ", known));
        return new BadInput(Wording.joined(" ", complaint, Wording.text("suggest.nearest", nearest), others));
    }

    /** Returns the name that was typed in any letter case, or throws what {@link #unknown} gives. */
    public static String oneOf(String kind, String typed, List<String> known) {
        for (String name : known) {
            if (name.equalsIgnoreCase(typed)) {
                return name;
            }
        }
        throw unknown(kind, typed, known);
    }

    /** Edit distance, except that the start of a name is as near to it as one slip. */
    private static int distance(String typed, String name) {
        if (typed.length() > 2 && name.startsWith(typed)) {
            return 1;
        }
        int[] row = IntStream.rangeClosed(0, name.length()).toArray();
        for (int i = 1; i <= typed.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= name.length(); j++) {
                int replaced = diagonal + (typed.charAt(i - 1) == name.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[name.length()];
    }
}
