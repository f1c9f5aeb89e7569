package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.Progress;
import dev.parlor.school.classes.Classes;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class ClassPagesTest extends AtSchool {
    @Test
    void aDeviceThatIsInUseKeepsItsChildAndClassPastTheLifeOfACookie() {
        assertThat(signedIn(1).get("/").headers().allValues("Set-Cookie"))
                .allMatch(cookie -> cookie.matches("[\\w-]+=\\w+; Path=/; Max-Age=34560000;.*"))
                .map(cookie -> cookie.substring(0, cookie.indexOf('=')))
                .containsExactly("parlor", "parlor-classes");
    }

    @Test
    void namesakesInARoomAreToldApartInItsStandingsAndItsCsv() {
        String code = code(teacher.post("/teacher/new/word/study", "set=1"));
        List<Device> anas = List.of(signedIn(1), signedIn(3));
        anas.forEach(ana -> ana.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        anas.forEach(ana -> animals(ana, ana.get("/room/1"), "chat", "chien"));

        assertThat(Jsoup.parse(teacher.get("/teacher/rooms/1/projector").body())
                        .select(".standings bdi")
                        .eachText())
                .containsExactlyInAnyOrder("Ana (4B)", "Ana (5C)");
        assertThat(teacher.get("/teacher/rooms/1/attempts.csv").body()).contains(",Ana (4B),", ",Ana (5C),");
    }

    @Test
    void namesakesAreToldApartAndTheSameRegisterAgainAddsNobody() {
        String register = form("pasted", "Name,DOB\nCy,1/2/2017\nCy,3/4/2017\nBo,5/6/2017\nAna,7/8/2017");
        teacher.post("/teacher/register?class=1", register);

        assertThat(text(teacher.post("/teacher/register?class=1", register)))
                .contains("Added: 0. In the class already: 4.", "Ana Bo Cy Cy (2) ")
                .doesNotContain("2017");
    }

    @Test
    void aNameInTurkishOrGermanCapitalsIsTheSameChild() {
        teacher.post("/teacher/register?class=1", form("pasted", "İSİM;SOYİSİM\nİSMAİL;IŞIK\nJÖRG;STRAUSS"));

        assertThat(text(teacher.post("/teacher/register?class=1", form("pasted", "Ana\nBo\nİsmail Işık\nJörg Strauß"))))
                .contains("Added: 0. In the class already: 4.");
        assertThat(text(teacher.post("/teacher/register?class=2", form("pasted", "Eva Weiß"))))
                .contains("Eva Weiß");
        assertThat(text(teacher.post("/teacher/register?class=2", form("pasted", "Eva Weiss"))))
                .contains("Eva Weiss", "Eva Weiß");
    }

    @Test
    void aFrenchRegisterMaySayWhoseNamesItHas() {
        teacher.post(
                "/teacher/register?class=2",
                form("pasted", "Nom élève;Nom d'usage élève;Prénom de l'élève;Sexe\nDUPONT;;Émile;M"));

        assertThat(stored(4).name()).isEqualTo("Émile DUPONT");
    }

    @Test
    void aRegisterThatMayHoldARenamedPupilIsShownFirst() {
        teacher.post("/teacher/pupils/2/change", "name=Bobby");
        String register = form("pasted", "Ana\nBo");
        HttpResponse<String> shown = teacher.post("/teacher/register?class=1", register);
        assertThat(text(shown)).contains("not in this list: Bobby.");

        String seen = "&" + form("seen", shown.body().replaceFirst("(?s).*name=\"seen\" value=\"([^\"]*).*", "$1"));
        assertThat(text(teacher.post("/teacher/register?class=1", form("pasted", "Ana\nCy") + seen)))
                .contains("not in this list");
        assertThat(text(teacher.post("/teacher/register?class=1", register + seen)))
                .contains("Added: 1.", "Ana Bo Bobby ");
    }

    @Test
    void aMovedPupilKeepsTheirNameAndLeavesTheTabletToItsClass() {
        Device tablet = signedIn(2);
        teacher.post("/teacher/pupils/2/change", "class=2");
        assertThat(stored(2)).extracting(Pupil::name, Pupil::schoolClass).containsExactly("Bo", 2L);
        assertThat(text(tablet.post("/next", "")))
                .contains("Who is playing? 4B")
                .doesNotContain("5C");
    }

    @Test
    void aNewClassNeverJoinsAnOldOneOfItsName() {
        assertThat(text(teacher.post("/teacher/register", form("name", "4b", "pasted", "Cy"))))
                .contains("already a class");
        assertThat(host.get(Classes.class).find(1).orElseThrow().size()).isEqualTo(2);
    }

    @Test
    void aGuessIsShownBeforeARegisterIsKept() {
        String register = form("name", "6A", "pasted", "Silva\tAna\nLee\tBo");
        assertThat(text(teacher.post("/teacher/register", register)))
                .contains("no header", "Ana Silva")
                .doesNotContain("--columns");
        assertThat(host.get(Classes.class).find(3)).isEmpty();

        assertThat(text(teacher.post("/teacher/register", register + "&option-columns=1&option-columns=2")))
                .contains("Lee Bo Silva Ana");
        assertThat(host.get(Classes.class).find(3)).isPresent();
    }

    @Test
    void aTabletGoesFromChildToChildAndEachKeepsTheirWorkOnAnyDevice() {
        Device tablet = tablet(1);
        signIn(tablet, 1);
        String match = path(tablet.post("/play/math/sprint", ""));
        assertThat(text(tablet.post("/next", ""))).contains("Who is playing? 4B", "Ana Bo");
        assertThat(tablet.get(match).statusCode()).isEqualTo(401);
        assertThat(text(signIn(tablet, 2))).contains("Hello, Bo").doesNotContain("Continue");

        tablet.post("/next", "");
        assertThat(text(signIn(tablet, 1))).contains("Continue");
        restart();
        assertThat(text(signedIn(1).get("/"))).contains("Continue");
        assertThat(text(tablet.get("/"))).contains("lost its name", "Who is playing? 4B");
        assertThat(text(tablet.get(match))).contains("lost its name");
    }

    @Test
    void guessesAtAPasswordRunOutUntilTenMinutesPassOrItIsRenewed() {
        Device tablet = tablet(1);
        Runnable guess = () -> assertThat(IntStream.range(0, 6)
                        .map(any -> tablet.post("/class/pupils/1", "picture=cat&picture=dog&picture=koala")
                                .statusCode()))
                .containsExactly(400, 400, 400, 400, 400, 429);
        guess.run();
        assertThat(signIn(tablet(1), 1).statusCode()).isEqualTo(429);
        assertThat(signIn(tablet(1), 2).statusCode()).isEqualTo(200);

        host.clock.pass(Duration.ofMinutes(10));
        assertThat(signIn(tablet(1), 1).statusCode()).isEqualTo(200);
        guess.run();
        teacher.post("/teacher/pupils/1/password", "");
        assertThat(signIn(tablet, 1).statusCode()).isEqualTo(200);
    }

    @Test
    void aFamilysDeviceRemembersEachNameUsedOnIt() {
        Device phone = pupil("Ana");
        phone.post("/play/math/sprint", "");
        assertThat(text(phone.post("/name", "name=Cy"))).contains("Hello, Cy").doesNotContain("Continue");

        assertThat(phone.get("/name").body()).contains("name=\"name\" value=\"Ana\"", "name=\"name\" value=\"Cy\"");
        assertThat(text(phone.post("/name", "name=Ana"))).contains("Hello, Ana", "Continue");
        assertThat(device().post("/name", "name=Cy").statusCode()).isEqualTo(409);
    }

    @Test
    void onlyListedPupilsAnArchiveAndANewCodeEachShutTheRightDevicesOut() {
        Device guest = pupil("Guest");
        Device ana = signedIn(1);
        teacher.post("/teacher/listed-only", "only=on");
        assertThat(guest.get("/me").statusCode()).isEqualTo(401);
        assertThat(text(device().post("/name", "name=Other"))).contains("Only the pupils of a class");
        assertThat(ana.get("/me").statusCode()).isEqualTo(200);
        teacher.post("/teacher/listed-only", "");
        assertThat(guest.get("/me").statusCode()).isEqualTo(200);

        teacher.post("/teacher/classes/1/archive", "");
        assertThat(ana.get("/me").statusCode()).isEqualTo(401);
        assertThat(signIn(ana, 1).statusCode()).isEqualTo(404);
        teacher.post("/teacher/classes/1/restore", "");
        assertThat(signIn(ana, 2).statusCode()).isEqualTo(200);
        teacher.post("/teacher/classes/1/code", "");
        assertThat(signIn(ana, 1).statusCode()).isEqualTo(404);
    }

    @Test
    void aPupilMovesUnlessTheirNameIsTakenThere() {
        assertThat(text(teacher.post("/teacher/pupils/3/change", "name=Ana&class=1")))
                .contains("already a player");
        teacher.post("/teacher/pupils/3/change", "name=Ana+P&class=1");
        pupil("Cy");
        teacher.post("/teacher/pupils/4/change", "name=Cy&class=1");

        assertThat(text(tablet(1).get("/"))).contains("Ana Ana P Bo Cy");
        assertThat(text(signedIn(4).get("/"))).contains("Hello, Cy");
    }

    @Test
    void aMergeKeepsTheAnswersMemoryAndDeviceOfBoth() {
        Device old = pupil("Annie");
        for (Device each : List.of(old, signedIn(1))) {
            products(each, each.post("/play/math/practice", "option-tables=2&option-questions=11"), 11);
            host.clock.passSeconds(5);
        }
        teacher.post("/teacher/pupils/4/merge", "into=1");

        assertThat(host.get(Players.class).find(4)).isEmpty();
        Progress both = host.get(Memories.class).progress(stored(1)).get(0);
        assertThat(both.answers()).isEqualTo(22);
        assertThat(both.skills()).hasSize(11).allMatch(skill -> skill.attempts() == 2);
        assertThat(text(old.get("/"))).contains("Hello, Ana", "22 ");
        assertThat(teacher.get("/teacher/pupils/1/attempts.csv").body()).hasLineCount(23);
    }

    @Test
    void namesakesOfTwoClassesShareALiveQuizAndCannotBeMerged() {
        String code = code(teacher.post("/teacher/new/word/live", "set=1"));
        Device first = signedIn(1);
        first.post("/join", "code=" + code);
        teacher.post("/teacher/rooms/1/start", "");
        signedIn(3).post("/join", "code=" + code);

        assertThat(host.get(History.class).seats(1))
                .extracting(SeatRecord::playerId)
                .containsExactly(1L, 3L);
        assertThat(text(teacher.post("/teacher/pupils/3/merge", "into=1"))).contains("cannot be one child");
    }

    @Test
    void cardsHaveEachPupilsPicturesAndTheClassCode() {
        Classes classes = host.get(Classes.class);

        assertThat(teacher.get("/teacher/classes/1/cards?pupil=2").body())
                .contains(classes.find(1).orElseThrow().code(), "Bo")
                .containsSubsequence(classes.password(stored(2)).ids().stream()
                        .map(id -> id + ".svg")
                        .toList())
                .doesNotContain("Ana");
    }
}
