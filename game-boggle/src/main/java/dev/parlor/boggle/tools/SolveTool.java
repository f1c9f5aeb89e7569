package dev.parlor.boggle.tools;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.api.Tool.Shell;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import dev.parlor.boggle.solver.Word;
import dev.parlor.boggle.tools.Arguments.Flag;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

final class SolveTool extends SolverTool {
    private static final Flag JSON = new Flag("--json", "", "Print JSON.");

    SolveTool() {
        super("""
            Usage: parlor tool boggle solve BOARD|FILE [OPTION]...
            List every word on a board, with its points and path.
              BOARD|FILE         Rows split by / or spaces, a square number of letters, or a file.
            """, JSON);
    }

    @Override
    void run(Lexicon lexicon, BoardText boards, Arguments given, Shell shell) throws IOException {
        PrintWriter out = shell.out();
        DiceBoard board = board(boards, String.join(" ", given.operands()), shell);
        List<Word> words = new Solver(lexicon).solve(board);
        int score = words.stream().mapToInt(Word::points).sum();
        if (given.value(JSON).isPresent()) {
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

    private static DiceBoard board(BoardText boards, String source, Shell shell) throws IOException {
        boolean file = shell.size(source).isPresent() || source.matches(".*\\.\\w+");
        String text = file ? read(shell, source) : source;
        try {
            return file ? boards.file(text) : boards.line(text);
        } catch (InputException e) {
            throw new InputException((file ? source : "Not a file, and not a board") + ": " + e.getMessage());
        }
    }

    /** A word has only letters, so nothing needs escaping. */
    private static void printJson(PrintWriter out, DiceBoard board, List<Word> words, int score) {
        out.print(words.stream()
                .map(word -> word.path().stream()
                        .map(cell -> "[" + cell / board.columns() + "," + cell % board.columns() + "]")
                        .collect(joining(
                                ",",
                                "{\"word\":\"" + word.text() + "\",\"points\":" + word.points() + ",\"path\":[",
                                "]}")))
                .collect(joining(",", "{\"score\":" + score + ",\"words\":[", "]}\n")));
    }
}
