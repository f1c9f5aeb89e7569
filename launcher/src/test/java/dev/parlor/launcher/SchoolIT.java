package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The commands for classes, sets and paper. */
class SchoolIT extends Scratch {
    @Test
    void aNameInSeveralClassesMustSayWhich() throws IOException {
        String register = Files.writeString(folder.resolve("4b.csv"), "Forename,DOB\nAna,1/2/2017\nBo,3/4/2017")
                .toString();
        assertThat(parlor.run("classes", "add", "4B", register).ok()).contains("Added to '4B': 2.");
        parlor.type("1\n".repeat(8), "play", "math", "--player", "ana").ok();
        parlor.run("classes", "add", "Year 5/6", register).ok();

        assertThat(parlor.run("classes", "--json").array())
                .hasSize(2)
                .first()
                .asString()
                .contains("name=4B", "pupils=[Ana, Bo]");
        assertThat(parlor.run("players", "delete", "Ana").refusal()).contains("'Ana@4B' or 'Ana@Year 5/6'");
        assertThat(parlor.run("history", "--json", "--player", "Ana@4b").array())
                .hasSize(1);
        assertThat(parlor.run("history", "--json", "--player", "Ana@Year 5/6").array())
                .isEmpty();
        assertThat(parlor.run("progress").ok()).contains("Ana", "math");
        assertThat(parlor.run("export").ok()).contains(",Ana@4B,");
        assertThat(parlor.run("history").ok()).contains("Ana@4B");
        assertThat(parlor.run("scores").ok()).contains("Ana@4B");
        assertThat(parlor.run("play", "math", "--player", "Ana@3B").refusal()).contains("'Ana@4B'");
        parlor.type("1\n".repeat(8), "play", "math", "--player", "Cy@").ok();
        assertThat(parlor.run("history", "--json", "--player", "Cy").array()).hasSize(1);
    }

    @Test
    void aSetIsExportedAndComesBackTheSame() throws IOException {
        parlor.run(
                        "sets",
                        "add",
                        Files.writeString(folder.resolve("week 3.txt"), "cat = chat\ndog = chien")
                                .toString())
                .ok();
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        parlor.typeTo(zip, "", "sets", "export", "Week 3").ok();
        parlor.run(
                        "sets",
                        "add",
                        Files.write(folder.resolve("set.zip"), zip.toByteArray())
                                .toString(),
                        "--title",
                        "Copy")
                .ok();

        assertThat(parlor.run("sets", "--json").array())
                .containsExactly(Map.of("title", "Copy", "questions", 2), Map.of("title", "week 3", "questions", 2));
        assertThat(parlor.run("sets", "export", "Cpy").refusal()).contains("Did you mean 'Copy'?");
    }

    @Test
    void aWorksheetIsTheSameForTheSameSeedAndKeepsMarkupAsText() throws IOException {
        String pack = Files.writeString(folder.resolve("p.csv"), "question,answer\n<b>dog</b>?,chien\ncat?,chat")
                .toString();

        assertThat(parlor.run("print", "word", "study", "--pack", pack).ok())
                .startsWith("<!doctype html>")
                .contains("&lt;b&gt;dog", "chien", "@page");
        assertThat(parlor.run("print", "math", "check", "--seed", "3").ok())
                .contains("×")
                .isEqualTo(parlor.run("print", "math", "check", "--seed", "3").ok())
                .isNotEqualTo(
                        parlor.run("print", "math", "check", "--seed", "4").ok());
        assertThat(parlor.run("print", "boggle").refusal()).contains("no questions with answers");
    }
}
