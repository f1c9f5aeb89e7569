package dev.parlor.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Picture;
import dev.parlor.api.Question;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.read.Zip;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    static final byte[] SMALL = png(4, 4);

    @Test
    void aFolderGivesPicturesAndItsSetFileReadsBack(@TempDir Path folder) throws IOException {
        Files.write(Files.createDirectory(folder.resolve("img")).resolve("Red Cat.PNG"), png(3000, 30));
        Files.write(folder.resolve("dog.png"), SMALL);
        Files.writeString(folder.resolve("fox.png"), "not a picture");
        Files.writeString(folder.resolve("README.txt"), "Animals");
        Files.writeString(folder.resolve("list.csv"), """
                Question,Answer,Picture,Explanation,Time limit
                ,cat,red%20cat.png,It purrs,0:45
                Who?,dog,C:\\Photos\\dog.png,,2 min
                And?,fox,fox.png,,soon
                Far?,owl,https://example.org/owl.png,,
                ,bee,bee.png,,""");
        Read read = Read.of(Folder.zip(folder));
        assertThat(read.pairs()).containsExactly(">cat", "Who?>dog", "And?>fox", "Far?>owl");
        assertThat(read.warnings())
                .hasSize(5)
                .anyMatch(line -> line.matches(".*line 4.*cannot be read.*"))
                .anyMatch(line -> line.matches(".*line 5.*nothing is fetched.*"));
        Question cat = read.questions().get(0);
        assertThat(ImageIO.read(new ByteArrayInputStream(
                                cat.picture().orElseThrow().bytes()))
                        .getWidth())
                .isEqualTo(1280);
        assertThat(cat.timeLimit()).contains(Duration.ofSeconds(45));
        assertThat(read.questions().get(1).picture()).contains(Picture.of(SMALL));

        List<Question> all = new ArrayList<>(read.questions());
        all.add(Question.of("", List.of("a|b", "&amp;")).withTags(List.of("x, y")));
        all.add(Question.of("1+1", List.of("2")).withChoices(List.of("2", "1")));
        byte[] set = SetFile.write(all);
        assertThat(Read.of(set).questions()).isEqualTo(all);
        assertThat(SetFile.write(Read.of(set).questions())).isEqualTo(set);
    }

    @Test
    void moodleAndAnkiCarryTheirPictures(@TempDir Path folder) throws IOException, SQLException {
        assertThat(Read.of(
                                "<quiz><question type='shortanswer'><questiontext format='html'><text>&lt;img src='@@PLUGINFILE@@/a%20b.png'></text><file name='a b.png'>"
                                        + Base64.getEncoder().encodeToString(SMALL)
                                        + "</file></questiontext><answer fraction='100'><text>dot</text></answer></question></quiz>")
                        .questions())
                .containsExactly(Question.of("", List.of("dot")).withPicture(Picture.of(SMALL)));

        Path notes = folder.resolve("notes");
        try (Connection anki = DriverManager.getConnection("jdbc:sqlite:" + notes)) {
            anki.createStatement()
                    .executeUpdate(
                            "CREATE TABLE notes AS SELECT 1 id, '<img src=\"d.png\">' || char(31) || 'dot' flds, '' tags");
        }
        Map<String, byte[]> files = Map.of(
                "collection.anki2",
                Files.readAllBytes(notes),
                "media",
                "{\"0\":\"d.png\"}".getBytes(UTF_8),
                "0",
                SMALL);
        assertThat(Read.of(zip(files)).questions())
                .containsExactly(Question.of("", List.of("dot")).withPicture(Picture.of(SMALL)));
    }

    @Test
    void whatIsPastALimitIsNeverUnpackedOrDecoded() {
        byte[] huge = SMALL.clone();
        ByteBuffer.wrap(huge).putInt(16, 50_000).putInt(20, 50_000);
        byte[] list = "Question,Answer,Picture\na,b,p.png".getBytes(UTF_8);
        assertThat(Read.of(zip(Map.of("l.csv", list, "p.png", huge))).warnings())
                .singleElement()
                .asString()
                .contains("25 million pixels");
        assertThatThrownBy(() -> Read.of(zip(Map.of("a.csv", list, "b.csv", list))))
                .hasMessageContaining("several lists");
        assertThatThrownBy(() -> Read.of(zip(Map.of("a.csv", zip(Map.of("b.csv", list))))))
                .hasMessageContaining("no list");
        assertThatThrownBy(
                        () -> Read.of(zip(Map.of(SetFile.LIST, "{\"parlorSet\":3,\"questions\":[]}".getBytes(UTF_8)))))
                .hasMessageContaining("newer Parlor");
    }

    private static byte[] zip(Map<String, byte[]> files) {
        return Zip.of(new TreeMap<>(files), 1);
    }

    private static byte[] png(int width, int height) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB), "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
