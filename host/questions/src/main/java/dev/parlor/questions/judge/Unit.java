package dev.parlor.questions.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** A unit by the first of its names, and how many of its measure's basic unit it is. */
record Unit(String name, String measure, BigDecimal size) {

    static final Unit NONE = new Unit("", "", BigDecimal.ONE);

    private static final Map<String, Unit> NAMED = new HashMap<>(Map.of("", NONE));
    private static final Map<String, Unit> IN_ANY_CASE = new HashMap<>(NAMED);

    static {
        for (String line :
                Uncheck.get(() -> Resources.readLines(Resources.getResource(Unit.class, "units.txt"), UTF_8))) {
            List<String> words = List.of(Keystrokes.plain(line).split(" ", -1));
            for (String name : line.startsWith("#") ? List.<String>of() : words.subList(2, words.size())) {
                Unit unit = new Unit(words.get(2), words.get(0).replace("number", ""), new BigDecimal(words.get(1)));
                NAMED.put(name, unit);
                IN_ANY_CASE.putIfAbsent(name.toLowerCase(Locale.ROOT), unit);
            }
        }
    }

    /** A name that is a word may always be in any case. */
    static Optional<Unit> named(String name, boolean inCase) {
        Unit inAnyCase = inCase && name.length() < 4
                ? null
                : IN_ANY_CASE.get(name.replace('İ', 'i').toLowerCase(Locale.ROOT));
        return Optional.ofNullable(NAMED.getOrDefault(name, inAnyCase));
    }
}
