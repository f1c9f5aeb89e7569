package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.Home;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.core.backup.Upkeep;
import dev.parlor.testing.TestHost;
import dev.parlor.web.teacher.Computer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreGrowthTest extends AtSchool {
    private static final int PICTURE = 300_000;

    @Test
    void aPictureIsStoredOnceHoweverOftenItsSetIsEditedAndGoesWithItsLastUse(@TempDir Path folder) throws IOException {
        stop();
        serve(new TestHost(new Home(folder), new WebModule(Computer.NONE)));
        openSchool();
        teacher.post("/teacher/sets/1/give", "class=1");
        long empty = storedBytes();
        BufferedImage noise = new BufferedImage(PICTURE / 300, 100, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(
                0, 0, noise.getWidth(), 100, new Random(1).ints(PICTURE / 3).toArray(), 0, noise.getWidth());
        ByteArrayOutputStream picture = new ByteArrayOutputStream();
        ImageIO.write(noise, "png", picture);
        assertThat(teacher.upload("/teacher/sets/1/questions/1", "picture", "cat.png", picture.toByteArray())
                        .statusCode())
                .isEqualTo(200);
        Device ana = signedIn(1);

        for (int edit = 0; edit < 10; edit++) {
            teacher.post("/teacher/sets/1/rename", "title=Animals" + edit);
            teacher.post(
                    "/teacher/sets/1/questions/2",
                    form(
                            "part",
                            "TEXT",
                            "was",
                            questions(1).get(1).text(),
                            "typed",
                            "dog" + edit,
                            "ANSWERS",
                            "=chien"));
            assertThat(path(ana.post("/play/word/study", "set=1"))).startsWith("/match/");
        }
        restart();

        assertThat(ana.get("/match/1").body()).contains("data-turn=\"asked\"");
        assertThat(storedBytes() - empty).isBetween(PICTURE * 9L / 10, PICTURE * 3L / 2);
        teacher.post("/teacher/leavers", "pupil=1&name=Ana");
        teacher.post("/teacher/sets/1/delete", "");
        assertThat(storedBytes() - empty).isLessThan(PICTURE / 10);
    }

    /** Returns the size of the snapshot that a starting server takes. */
    private long storedBytes() {
        host.clock.passSeconds(1);
        host.get(Upkeep.class).begin();
        return host.get(Snapshots.class).all().get(0).bytes();
    }
}
