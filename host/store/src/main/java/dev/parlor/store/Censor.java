package dev.parlor.store;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes a player out of the texts of a match: their names, and the words that they alone typed and that were not simply the right answer. */
final class Censor {
    private static final int SHORTEST_TYPED = 3;

    private static final int SHORTEST_BEGINNING = 10;

    /** One letter names nobody, and may be a piece on a board. */
    private static final int SHORTEST_NAME = 2;

    /** To pick what another has written is not to type it, and a game may drop a full stop. */
    private static final String TYPED =
            "SELECT trim(typed, ' .!?') FROM move LEFT JOIN seat USING (match, seat) WHERE match = ?1 AND typed IS NOT NULL AND pick IS NULL AND ";

    private Censor() {}

    /** Takes what to call the player instead. */
    static UnaryOperator<String> of(Database database, long match, long player, String former) {
        Map<String, String> instead = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        // A move of 1.0 names no seat.
        database.texts(TYPED + "(player = ?2 OR seat = -2)", match, player).stream()
                .filter(text -> text.length() >= SHORTEST_TYPED)
                // A game may tidy the spaces of what it shows again.
                .flatMap(text -> Stream.of(text, text.replaceAll("\\s+", " ")))
                .forEach(text -> instead.put(text, "…"));
        List<String> others = database.texts(TYPED + """
                player <> ?2
                UNION SELECT trim(expected, ' .!?') FROM attempt JOIN seat USING (match, seat) WHERE match = ?1 AND player = ?2
                UNION SELECT trim(reply, ' .!?') FROM attempt JOIN seat USING (match, seat) WHERE match = ?1 AND player <> ?2
                  AND EXISTS (SELECT 1 FROM move WHERE match = ?1 AND seat = -2)""", match, player);
        others.forEach(instead::remove);
        List<String> own = List.copyOf(instead.keySet());
        database
                .texts(
                        "SELECT name FROM seat WHERE match = ?1 AND player = ?2 UNION SELECT name FROM player WHERE id = ?2",
                        match,
                        player)
                .stream()
                .filter(name -> name.length() >= SHORTEST_NAME || name.charAt(0) > 'z')
                .forEach(name -> instead.put(name, former));
        // Ana's going leaves Ana Silva as she is, and Mark's leaves "Mark the capital".
        database.texts("SELECT name FROM seat WHERE match = ?1 AND player <> ?2", match, player)
                .forEach(instead::remove);
        List<String> kept = database.texts("""
                        SELECT name FROM seat WHERE match = ?1 AND player <> ?2
                        UNION SELECT question FROM attempt WHERE match = ?1 AND skill IS NOT NULL AND question <> ''
                        UNION SELECT expected FROM attempt WHERE match = ?1 AND skill IS NOT NULL AND expected <> ''""", match, player);
        UnaryOperator<String> uncut = withoutBeginnings(
                own, Stream.concat(others.stream(), kept.stream()).toList());
        Pattern any = Pattern.compile(Stream.concat(instead.keySet().stream(), kept.stream())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(joining("|", "(?iu)(?<![\\p{L}\\p{N}])(?:", ")(?![\\p{L}\\p{N}])")));
        return text -> any.matcher(uncut.apply(text))
                .replaceAll(found -> Matcher.quoteReplacement(instead.getOrDefault(found.group(), found.group())));
    }

    /** Takes out the beginning of any of these texts, where dots follow it, unless one that is to stay begins so too. */
    private static UnaryOperator<String> withoutBeginnings(List<String> texts, List<String> staying) {
        List<String> typed = texts.stream()
                .filter(text -> text.length() > SHORTEST_BEGINNING)
                .toList();
        String start = typed.stream()
                .map(text -> Pattern.quote(text.substring(0, text.offsetByCodePoints(SHORTEST_BEGINNING, -1))))
                .distinct()
                .collect(joining("|"));
        Pattern cut = Pattern.compile("(?iu)((?:%1$s)(?:(?!%1$s).){0,200}?)(?:\\.{3}|…)".formatted(start));
        return text -> typed.isEmpty()
                ? text
                : cut.matcher(text)
                        .replaceAll(found ->
                                begins(found.group(1), typed) && !begins(found.group(1), staying) ? "…" : "$0");
    }

    private static boolean begins(String start, List<String> texts) {
        return texts.stream().anyMatch(whole -> whole.regionMatches(true, 0, start, 0, start.length()));
    }
}
