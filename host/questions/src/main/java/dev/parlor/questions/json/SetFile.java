package dev.parlor.questions.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.parlor.api.Answer;
import dev.parlor.api.Picture;
import dev.parlor.api.Question;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Zip;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;

/** Parlor's own set file: a zip of JSON and pictures, which {@code docs/formats.md} describes. */
public final class SetFile {
    public static final String LIST = "parlor-set.json";

    static final int FORMAT = 2;

    private SetFile() {}

    public static void read(Zip zip, QuestionCollector deck) {
        deck.pictures().lookIn(zip.finder(LIST));
        QuizJson.read(() -> new InputStreamReader(zip.open(LIST), UTF_8), deck);
    }

    /** The same questions always give the same bytes. */
    public static byte[] write(List<Question> questions) {
        return write(questions, "", "");
    }

    /** Writes a set for another home, with its title and the tag of its language. */
    public static byte[] write(List<Question> questions, String title, String language) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        StringWriter list = new StringWriter();
        JsonStringEncoder text = JsonStringEncoder.getInstance();
        list.write("{\"parlorSet\":%s,\"title\":\"%s\",\"language\":\"%s\",\"questions\":"
                .formatted(FORMAT, new String(text.quoteAsString(title)), new String(text.quoteAsString(language))));
        writeJson(questions, list);
        files.put(LIST, list.append("}\n").toString().getBytes(UTF_8));
        questions.forEach(question ->
                question.picture().ifPresent(picture -> files.computeIfAbsent(name(picture), any -> picture.bytes())));
        return Zip.of(files, Deflater.BEST_SPEED);
    }

    /** Writes the questions as an array. A picture is only named. */
    public static void writeJson(List<Question> questions, Writer out) {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartArray();
            for (Question question : questions) {
                json.writeStartObject();
                json.writeStringField("question", question.text());
                writeArray(json, "answers", question.answers());
                writeArray(json, "choices", question.choices());
                writeArray(json, "tags", question.tags());
                json.writeStringField("kind", AnswerKind.of(question).id());
                if (!question.expected().refused().isEmpty()) {
                    writeArray(json, "refused", question.expected().refused());
                }
                if (question.expected().has(Answer.Rule.POINTED)) {
                    json.writeBooleanField("pointed", true);
                }
                if (!question.explanation().isEmpty()) {
                    json.writeStringField("explanation", question.explanation());
                }
                if (question.timeLimit().isPresent()) {
                    json.writeNumberField("seconds", question.timeLimit().get().toSeconds());
                }
                if (question.picture().isPresent()) {
                    json.writeStringField("picture", name(question.picture().get()));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String name(Picture picture) {
        return "pictures/" + picture.hash().substring(0, 16) + "."
                + picture.type().replaceAll("image/|\\+xml", "");
    }

    private static void writeArray(JsonGenerator json, String name, List<String> texts) throws IOException {
        json.writeFieldName(name);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
}
