package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.school.classes.Cards;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.school.staff.Accounts;
import dev.parlor.school.staff.StaffStore;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class StaffPagesTest extends AtSchool {
    private static final String TESS = "name=tess&password=" + PASSWORD;

    @Test
    void aLinkSetsAPasswordOnceAndASessionExpiresOrIsEnded() {
        String link = Jsoup.parse(
                        teacher.post("/teacher/staff", "name=Tess&role=teacher").body())
                .select("#link")
                .val();
        String key = link.substring(link.indexOf("key="));
        Device tess = device();
        assertThat(Stream.of("short", "password1234", "tesstesstesstess")
                        .map(weak -> tess.post("/staff/welcome", key + "&password=" + weak)
                                .statusCode()))
                .containsOnly(400);
        tess.post("/staff/welcome", key + "&password=" + PASSWORD);
        assertThat(device().post("/staff/welcome", key + "&password=" + PASSWORD + "2")
                        .statusCode())
                .isEqualTo(404);
        assertThat(host.get(StaffStore.class).password(host.get(Accounts.class).require("Tess")))
                .startsWith("$argon2id$v=19$m=19456,t=2,p=1$");

        host.clock.pass(Duration.ofHours(12));
        assertThat(tess.get("/teacher").statusCode()).isEqualTo(401);
        assertThat(path(tess.post("/staff", TESS))).isEqualTo("/teacher");
        teacher.post("/teacher/staff/1/reset", "");
        assertThat(tess.get("/teacher").statusCode()).isEqualTo(401);
        assertThat(tess.post("/staff", TESS).statusCode()).isEqualTo(400);
    }

    @Test
    void guessingShutsOutNeitherTheTeachersOwnBrowserNorAColleague() {
        Device tess = colleague("Tess", "teacher", "");
        colleague("Hugh", "head", "");
        tess.post("/staff/out", "");
        Device prankster = device();

        assertThat(IntStream.range(0, 11)
                        .map(guess -> prankster
                                .post("/staff", "name=Tess&password=" + guess)
                                .statusCode())
                        .distinct())
                .containsExactly(400, 429);

        assertThat(path(tess.post("/staff", TESS))).isEqualTo("/teacher");
        assertThat(path(device().post("/staff", "name=Hugh&password=" + PASSWORD)))
                .isEqualTo("/teacher");
        assertThat(device().from("192.0.2.7").post("/staff", TESS).statusCode())
                .as("over a plain network")
                .isEqualTo(403);
    }

    @Test
    void aBrowserIsAnAdultsOrAChildsAndNeverBoth() {
        colleague("Tess", "teacher", "class=1");
        Device tablet = signedIn(1);
        assertThat(path(tablet.post("/staff", TESS))).isEqualTo("/teacher");
        assertThat(tablet.get("/me").statusCode()).isEqualTo(401);
        signIn(tablet, 2);
        assertThat(tablet.get("/teacher/classes/1").statusCode()).isEqualTo(401);

        teacher.post("/teacher/new/word/live", "set=1");
        assertThat(path(tablet.post("/lead", leadCode(teacher)))).isEqualTo("/teacher/rooms/1/projector");
        signIn(tablet, 2);
        assertThat(tablet.get("/teacher/rooms/1/projector").statusCode()).isEqualTo(401);
    }

    @Test
    void aLeadEndsWithTheSessionsOfWhoeverHandedItOut() {
        Device tess = colleague("Tess", "teacher", "class=1");
        Device hugh = colleague("Hugh", "head", "");
        tess.post("/teacher/new/math/sprint", "");
        Device phone = device();
        phone.post("/lead", leadCode(hugh));
        hugh.post("/teacher/account", "everywhere=");
        assertThat(phone.get("/teacher/rooms/1/projector").statusCode()).isEqualTo(401);

        assertThat(path(phone.post("/lead", leadCode(tess)))).isEqualTo("/teacher/rooms/1/projector");
        String unused = leadCode(tess);
        host.get(Accounts.class).remove(host.get(Accounts.class).require("Tess"));
        assertThat(phone.get("/teacher/rooms/1/projector").statusCode()).isEqualTo(401);
        assertThat(phone.post("/lead", unused).statusCode()).isEqualTo(400);
    }

    @Test
    void newPicturesOrANewCodeSignOutWhoeverHadTheOld() {
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        Device other = signedIn(3);
        teacher.post("/teacher/classes/1/rename", "name=4C");
        teacher.post("/teacher/pupils/1/password", "");
        assertThat(Stream.of(ana, bo, other).map(each -> each.get("/me").statusCode()))
                .containsExactly(401, 200, 200);
        teacher.post("/teacher/classes/1/code", "");
        assertThat(Stream.of(bo, other).map(each -> each.get("/me").statusCode()))
                .containsExactly(401, 200);
    }

    private static String leadCode(Device adult) {
        return "code=" + code(adult.post("/teacher/rooms/1/lead", ""));
    }

    @Test
    void theOwnersLinkIsNewAtEachStartAndWorksOnlyHere() {
        String link = teacherPath();
        assertThat(device().from("192.0.2.7").get(link).statusCode()).isEqualTo(403);

        stop();
        serveFromMemory();

        assertThat(device().get(link).statusCode()).isEqualTo(403);
    }

    @Test
    void aSetIsItsAuthorsUntilItIsSharedAndThenCanBeUsedButNotChanged() {
        Device tess = colleague("Tess", "teacher", "class=1");
        assertThat(tess.get("/teacher/sets").body()).doesNotContain("Animals");

        teacher.post("/teacher/sets/1/share", "shared=");

        assertThat(path(tess.post("/teacher/assign/word/study", "class=1&set=1")))
                .isEqualTo("/teacher/assignments/1");
        assertThat(List.of(
                        tess.post("/teacher/sets/1/delete", ""),
                        tess.post("/teacher/sets/1/questions/1", "drop="),
                        tess.post("/teacher/list?set=1", "pasted=a+%3D+b")))
                .allMatch(page -> page.statusCode() >= 400);
        assertThat(questions(1)).hasSize(2);
        assertThat(tess.post(path(tess.post("/teacher/sets/1/duplicate", "")) + "/rename", "title=Mine")
                        .body())
                .contains("Mine");
    }

    @Test
    void theLogSaysWhoDidWhatAndTheDossierHasAllOfOneChildAndNoSecret() throws IOException {
        Device tess = colleague("Tess", "teacher", "class=1");
        assign("word/study", "set=1");
        Device bo = signedIn(2);
        animals(bo, bo.post("/work/1", ""), "quokka", "chien");
        String card = host.get(Cards.class).of(List.of(stored(2))).get(stored(2));
        host.get(Trail.class).note(Viewer.OWNER, Trail.Deed.MARKED, "/teacher/assignments/1/again, pupil=2");
        host.get(Trail.class).note(Viewer.OWNER, Trail.Deed.MARKED, "/teacher/assignments/1/again, pupil=21");
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(
                new ByteArrayInputStream(host.get(Dossiers.class).of(stored(2))))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        assertThat(files)
                .containsKeys(
                        "player.csv",
                        "class.csv",
                        "match.csv",
                        "attempt.csv",
                        "move.csv",
                        "transcript.csv",
                        "memory.csv",
                        "effort.csv");
        assertThat(files.toString())
                .contains("quokka", "4B", "pupil=2")
                .doesNotContain("Ana", card, "password", "pupil=21");
        assertThat(files.get("assignment.csv")).contains("Animals");

        tess.get("/teacher/pupils/2/export");
        tess.post("/teacher/answers/1/0", "right=true");
        tess.post("/teacher/leavers", "pupil=2&name=Bo");

        assertThat(text(teacher.get("/teacher/log")))
                .doesNotContain("Bo ")
                .containsSubsequence(
                        "Tess deleted · Pupil 2",
                        "Tess changed a mark · Pupil 2",
                        "Tess exported · Pupil 2",
                        "Someone at the computer imported");
    }
}
