package dev.parlor.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.parlor.api.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Finds a list by its name. Saves depend on a list's words, so other words need another name. */
public final class WordLists {
    /** SCOWL's level for the frequent words. */
    private static final int EASY = 20;

    private static final Map<String, WordList> READ = new ConcurrentHashMap<>();

    private record Sorted(List<String> all) implements WordList {
        @Override
        public boolean contains(String word) {
            return Collections.binarySearch(all, word.toLowerCase(Locale.ROOT)) >= 0;
        }
    }

    private WordLists() {}

    public static WordList named(String name) {
        return READ.computeIfAbsent(name, any -> new Sorted(read(name)));
    }

    private static List<String> read(String name) {
        return switch (name) {
            case "en-easy" ->
                upTo(EASY).filter(new Sorted(read("en-common"))::contains).toList();
            case "en-mild" -> {
                Set<String> unfit = lines("not-mild.txt")
                        .filter(line -> !line.startsWith("#"))
                        .flatMap(line -> Stream.of(line.split(" ", -1)))
                        .collect(toSet());
                yield read("en-easy").stream()
                        .filter(word -> !unfit.contains(word))
                        .toList();
            }
            case "en-common" -> lines("common.txt").toList();
            case "en-all" -> upTo(Integer.MAX_VALUE).toList();
            case "rude" -> lines("rude.txt").toList();
            default ->
                throw new IllegalArgumentException(
                        "There is no word list '" + name + "'; there are en-mild, en-easy, en-common, en-all and rude");
        };
    }

    /** Each line is a word, a space and its level. */
    private static Stream<String> upTo(int level) {
        return lines("all.txt")
                .filter(line -> Integer.parseInt(line, line.indexOf(' ') + 1, line.length(), 10) <= level)
                .map(line -> line.substring(0, line.indexOf(' ')));
    }

    private static Stream<String> lines(String file) {
        try (InputStream in = requireNonNull(WordLists.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8).lines();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
