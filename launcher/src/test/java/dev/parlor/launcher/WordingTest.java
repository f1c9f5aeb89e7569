package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.wording.Language;
import dev.parlor.wording.Translations;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordingTest {
    /** A key, or the start of a family of keys that ends in a dot. */
    private static final Pattern USE = Pattern.compile(
            "(?:(?:Wording\\.(?:text|has)|new BadInput|\\.(?:words|setting)|(?:reader|of\\(request\\))\\s*\\.day)\\(\\s*|Markup\\.of\\(reader, |new Refusal\\(\\s*\\d+,\\s*|descriptionKey = )\"([\\w.]+)\"");

    private static final Set<String> KEYS = Wording.bundle().file("").keySet();

    @Test
    void everyKeyInUseExistsAndEveryKeyIsInUse() throws IOException {
        Set<String> used = new TreeSet<>();
        for (String source : sources()) {
            USE.matcher(source).results().forEach(use -> used.add(use.group(1)));
        }
        assertThat(used).allMatch(use -> KEYS.stream().anyMatch(key -> names(use, key)), "is in the bundle");
        // picocli finds its headings and a command's help by name, and the API cannot see the host's wording.
        assertThat(KEYS)
                .filteredOn(key -> !key.matches("parlor\\..*|usage\\..*Heading|option.badLanguage"))
                .allMatch(key -> used.stream().anyMatch(use -> names(use, key)), "is in use");
    }

    @Test
    void everyUseGivesAsManyArgumentsAsItsMessageTakes() throws IOException {
        List<String> wrong = new ArrayList<>();
        for (String source : sources()) {
            for (Matcher use = USE.matcher(source); use.find(); ) {
                if (KEYS.contains(use.group(1)) && !use.group().startsWith("description")) {
                    long taken = use.group().contains(".day(")
                            ? 1
                            : Translations.arguments(Language.ROOT.setting(use.group(1)))
                                    .size();
                    if (taken != argumentsFrom(source, use.end())) {
                        wrong.add(use.group(1));
                    }
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static boolean names(String use, String key) {
        return use.endsWith(".") ? key.startsWith(use) : key.equals(use);
    }

    /** Counts the commas up to the end of the call, other than those in brackets or in strings. */
    private static int argumentsFrom(String source, int start) {
        int commas = 0;
        Matcher token = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|[(),]")
                .matcher(source)
                .region(start, source.length());
        for (int depth = 0; depth >= 0 && token.find(); ) {
            depth += token.group().equals("(") ? 1 : token.group().equals(")") ? -1 : 0;
            commas += depth == 0 && token.group().equals(",") ? 1 : 0;
        }
        return commas;
    }

    private static List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String module : List.of(
                "../host/wording",
                "../host/questions",
                "../host/engine",
                "../host/core",
                "../host/school",
                "../host/store",
                "../host/terminal",
                "../host/web",
                ".")) {
            try (Stream<Path> files = Files.walk(Path.of(module, "src/main"))) {
                for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|jte)"))
                        .toList()) {
                    sources.add(Files.readString(file));
                }
            }
        }
        return sources;
    }
}
