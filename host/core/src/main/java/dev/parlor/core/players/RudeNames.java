package dev.parlor.core.players;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import dev.parlor.questions.read.FileText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The names that a child may not pick for themselves. Those that a teacher enrols are never screened. */
final class RudeNames {

    private static final String DISGUISED = "01345@$7!";
    private static final String LETTERS = "oieasasti";

    private static final List<String> ENTRIES =
            Uncheck.get(() -> Resources.readLines(Resources.getResource(RudeNames.class, "rude-names.txt"), UTF_8))
                    .stream()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> Stream.of(line.split(" ", -1)))
                    .toList();

    /** A letter may be drawn out. */
    private static final Pattern RUDE = Pattern.compile(ENTRIES.stream()
            .filter(entry -> !entry.startsWith("!"))
            .map(entry -> entry.replaceAll("\\p{L}", "$0+").replace("*", ".*"))
            .collect(joining("|", "(?:", ")s?")));

    private RudeNames() {}

    /** Looks at each word, and at a name whose letters stand apart as one word. */
    static boolean holds(String name) {
        String plain = FileText.fold(Names.visible(name).replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " "));
        String undisguised = plain.chars()
                .mapToObj(c ->
                        DISGUISED.indexOf(c) < 0 ? Character.toString(c) : "" + LETTERS.charAt(DISGUISED.indexOf(c)))
                .collect(joining());
        return Stream.of(plain, undisguised, FileText.fold(name))
                .flatMap(text -> Stream.concat(
                        Stream.of(text.split("\\P{L}+", -1)),
                        Stream.of(text.replaceAll("\\P{L}", ""))
                                .filter(any -> !text.matches(".*\\p{L}{3}\\P{L}+\\p{L}{3}.*"))))
                .anyMatch(word -> RUDE.matcher(word).matches() && !ENTRIES.contains("!" + word));
    }
}
