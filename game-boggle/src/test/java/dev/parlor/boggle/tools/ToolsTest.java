package dev.parlor.boggle.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.engine.runtime.ToolRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolsTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();

    private String run(Tools tool, String... args) throws IOException {
        Path words = Files.writeString(folder.resolve("words.txt"), "quit\nquite\nit\n");
        String[] all = Stream.concat(Stream.of("--dictionary", words.toString()), Stream.of(args))
                .toArray(String[]::new);
        start(tool, all);
        return out.toString();
    }

    private void start(Tools tool, String... args) {
        assertThat(new ToolRun(
                                List.of(args),
                                InputStream.nullInputStream(),
                                new PrintWriter(out),
                                new PrintWriter(new StringWriter()),
                                stream -> false)
                        .run(tool))
                .isZero();
    }

    @Test
    void solveListsWordsWithPointsAndPaths() throws IOException {
        assertThat(run(Tools.solve, "qi/te"))
                .isEqualTo("quit    1  0,0 0,1 1,0\nquite   2  0,0 0,1 1,0 1,1\nWords: 2\nScore: 3\n");
    }

    @Test
    void solvePrintsJson() throws IOException {
        assertThat(run(Tools.solve, "--json", "--min-length", "2", "it/"))
                .isEqualTo("{\"score\":0,\"words\":[{\"word\":\"it\",\"points\":0,\"path\":[[0,0],[0,1]]}]}\n");
    }

    @Test
    void scoreKeepsTheOrderAcrossThreadsAndStopsAtABadLine() throws IOException {
        Path boards = Files.writeString(
                folder.resolve("boards.txt"), "\uFEFF" + "qite\r\nqitx\r\nxxxx\r\n".repeat(5000) + "\r\nqi/t\r\nqite");
        assertThatThrownBy(() -> run(Tools.score, boards.toString(), "--threads", "3"))
                .hasMessage("line 15002: row 2 has 1 tiles, but row 1 has 2.");
        assertThat(out.toString()).isEqualTo("3\n1\n0\n".repeat(5000));
    }

    @Test
    void bothToolsTakeALanguage() throws IOException {
        Path boards = Files.writeString(folder.resolve("boards.txt"), "AÑO/\naño/\n");
        start(Tools.solve, "--words", "ES", "AÑO/");
        start(Tools.score, "--words", "es", boards.toString());
        assertThat(out.toString()).isEqualTo("año   1  0,0 0,1 0,2\nWords: 1\nScore: 1\n1\n1\n");
        assertThatThrownBy(() -> run(Tools.solve, "abcd", "--words", "it")).hasMessageContaining("there are en, en-US");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void bothToolsReadWhatAByteOrderMarkNames(String charset) throws IOException {
        String words = save("list.txt", "\uFEFFaño\r\n", charset);
        String board = save("board.txt", "\uFEFFAÑO/\r\n", charset);
        start(Tools.solve, "--words", "es", "--dictionary", words, board);
        start(Tools.score, "--words", "es", "--dictionary", words, board);
        assertThat(out.toString()).endsWith("Words: 1\nScore: 1\n1\n");
    }

    @Test
    void aCodePageIsRefusedWithTheWayOut() throws IOException {
        String board = save("board.txt", "AÑO/", "windows-1252");
        assertThatThrownBy(() -> run(Tools.solve, board)).hasMessageContaining("save it as UTF-8");
    }

    private String save(String name, String text, String charset) throws IOException {
        return Files.write(folder.resolve(name), text.getBytes(charset)).toString();
    }

    @Test
    void aMistakeIsAnInputError() throws IOException {
        assertThatThrownBy(() -> run(Tools.solve, "board.txt"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no file 'board.txt'");
        assertThatThrownBy(() -> run(Tools.solve, "abcd", "--jsn")).hasMessageContaining("Did you mean '--json'?");
        assertThatThrownBy(() -> run(Tools.score, "-", "--threads", "0")).hasMessageContaining("--threads");
        assertThatThrownBy(() -> run(Tools.score, "-", "--threads")).hasMessageContaining("needs a value");
        assertThatThrownBy(() -> run(Tools.solve)).hasMessageContaining("Missing");
        assertThat(run(Tools.solve, "-h")).contains("Usage: parlor tool boggle solve", "--min-length=N");
    }
}
