package dev.parlor.boggle.tools;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.parlor.api.InputException;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import dev.parlor.boggle.solver.Word;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "parlor tool boggle solve", description = "List every word on a board, with its points and path.")
final class SolveTool extends Tool {
    @Parameters(
            paramLabel = "BOARD|FILE",
            description = "Rows split by / or spaces, a square number of letters, or a file.",
            arity = "1..*")
    private List<String> source = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    void run(Lexicon lexicon, BoardText boards, PrintWriter out, PrintWriter err) throws IOException {
        DiceBoard board = board(boards, String.join(" ", source));
        List<Word> words = new Solver(lexicon).solve(board);
        int score = words.stream().mapToInt(Word::points).sum();
        if (json) {
            printJson(out, board, words, score);
            return;
        }
        int width = words.stream().mapToInt(word -> word.text().length()).max().orElse(1);
        for (Word word : words) {
            String path = word.path().stream()
                    .map(cell -> cell / board.columns() + "," + cell % board.columns())
                    .collect(joining(" "));
            out.format(Locale.ROOT, "%-" + width + "s  %2d  %s\n", word.text(), word.points(), path);
        }
        out.print("Words: " + words.size() + "\nScore: " + score + "\n");
    }

    private static DiceBoard board(BoardText boards, String source) throws IOException {
        boolean file = new File(source).exists() || source.matches(".*\\.\\w+");
        String text = file ? read(source) : source;
        try {
            return file ? boards.file(text) : boards.line(text);
        } catch (InputException e) {
            throw new InputException((file ? source : "Not a file, and not a board") + ": " + e.getMessage());
        }
    }

    private static void printJson(PrintWriter out, DiceBoard board, List<Word> words, int score) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            json.writeNumberField("score", score);
            json.writeArrayFieldStart("words");
            for (Word word : words) {
                json.writeStartObject();
                json.writeStringField("word", word.text());
                json.writeNumberField("points", word.points());
                json.writeArrayFieldStart("path");
                for (int cell : word.path()) {
                    json.writeArray(new int[] {cell / board.columns(), cell % board.columns()}, 0, 2);
                }
                json.writeEndArray();
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }
}
