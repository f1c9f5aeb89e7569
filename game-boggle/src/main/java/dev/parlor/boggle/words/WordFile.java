package dev.parlor.boggle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads this package's data files: ASCII, sorted, each line a word and perhaps a space and more about it. */
final class WordFile {
    private WordFile() {}

    /** The word of each line. This runs before the first prompt, so it avoids streams, patterns and lambdas. */
    static List<String> words(String name) {
        byte[] text = bytes(name);
        List<String> words = new ArrayList<>(text.length / 8);
        for (int start = 0; start < text.length; ) {
            start = addWord(text, start, words);
        }
        return Collections.unmodifiableList(words);
    }

    // A method of its own is compiled after a few hundred lines; a loop body would be interpreted for far longer.
    private static int addWord(byte[] text, int start, List<String> words) {
        int end = start;
        while (text[end] > ' ') {
            end++;
        }
        words.add(new String(text, start, end - start, ISO_8859_1));
        while (text[end] != '\n') {
            end++;
        }
        return end + 1;
    }

    static byte[] bytes(String name) {
        try (InputStream in = WordFile.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException("Boggle's " + name + " is missing: build the game again with Maven");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read Boggle's " + name, e);
        }
    }
}
