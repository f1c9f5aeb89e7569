package dev.parlor.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.api.Question;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The bundled clues, each tagged with its level. */
final class ClueBank {
    static final List<String> LEVELS = List.of("easy", "medium", "hard");

    private final List<Question> questions = new ArrayList<>();

    private final List<Question> unmodifiable = Collections.unmodifiableList(questions);

    ClueBank() {
        try (InputStream file = requireNonNull(ClueBank.class.getResourceAsStream("clues.tsv"))) {
            for (String line : new String(file.readAllBytes(), UTF_8).split("\n", -1)) {
                String[] fields = line.split("\t", -1);
                if (fields.length >= 3) {
                    List<String> answers = Stream.concat(
                                    Stream.of(fields[0]), Stream.of(fields).skip(3))
                            .toList();
                    questions.add(Question.of(fields[2], answers).withTags(List.of(fields[1])));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Question> questions() {
        return unmodifiable;
    }
}
