package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Outcome;
import dev.parlor.api.Prompt;
import dev.parlor.core.rooms.Notifier;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoomPagesTest extends Served {
    @Test
    void aGamesLastWordsWaitUntilTheRoomHasFinishedButNotThatTimeIsUp() {
        Device teacher = teacher();
        List<Device> pupils = List.of(
                room(teacher, "boggle/timed", "option-board=PERS/LATG/SINE/TERS", "Ana")
                        .get(0),
                pupil("Bo"));
        String match = path(pupils.get(0).get("/room/1"));
        host.clock.passSeconds(100);
        pupils.get(1).post("/join", "code=" + code(teacher.get("/teacher/rooms/1")));
        host.clock.passSeconds(80);
        assertThat(pupils.get(0).get(match).body())
                .contains("Time is up", "everyone has finished")
                .doesNotContain("what else was hiding");
        restart();
        assertThat(pupils.get(0).get(match).body())
                .contains("everyone has finished")
                .doesNotContain("what else was hiding");
        assertThat(pupils.get(1)
                        .post(path(pupils.get(1).get("/room/1")), "n=0&pick=")
                        .body())
                .contains("what else was hiding");
        assertThat(pupils.get(0).get(match).body()).contains("what else was hiding");
    }

    @Test
    void eachOpenPageIsToldItsPlaceOnlyWhenThatChanges() {
        Device ana = pupil("Ana");
        Notifier notifier = host.get(Notifier.class);
        for (int page = 0; page < 2; page++) {
            Iterator<String> events = ana.listen("/events");
            assertThat(events.next()).isEqualTo("event: refresh");
            List.of(2, 2, 1, 2).forEach(place -> notifier.place(1, 7, place, false));
            assertThat(Stream.generate(events::next)
                            .filter(line -> line.startsWith("data: /match/7"))
                            .limit(3))
                    .containsExactly("data: /match/7 Place 2", "data: /match/7 Place 1", "data: /match/7 Place 2");
        }
    }

    @Test
    void aFailureIsToldToBothAndThePupilStartsAgain() {
        host.games.install("shaky", match -> {
            if (match.player().ask(Prompt.text("Word: ")).text().equals("bad")) {
                throw new IllegalStateException("boom");
            }
            match.player().finish(Outcome.drawn());
        });
        Device teacher = teacher();
        Device ana = room(teacher, "shaky/main", "", "Ana", "Bo").get(0);
        Iterator<String> events = teacher.listen("/teacher/rooms/1/events");
        assertThat(List.of(events.next(), events.next(), events.next())).contains("event: refresh");

        assertThat(ana.post("/match/1", "n=0&text=bad").body())
                .contains("stopped working", "Start again")
                .doesNotContain("boom");
        assertThat(events.next()).isEqualTo("event: refresh");
        assertThat(teacher.get("/teacher/rooms/1").body()).contains("the game failed", "boom");
        assertThat(ana.post(path(ana.post("/room/1/again", "")), "n=0&text=good")
                        .body())
                .contains("It is a draw.", "everyone has finished");
    }

    @Test
    void thePartnerOfARemovedPupilGetsAnother() {
        host.games.install(
                "duel",
                mode -> mode.withSeats(2),
                match -> match.players().forEach(player -> player.ask(Prompt.text("? "))));
        Device teacher = teacher();
        List<Device> pupils = room(teacher, "duel/main", "", "Ana", "Bo", "Cy");
        teacher.post("/teacher/rooms/1/remove/1", "");
        assertThat(pupils.get(1).get("/match/1").body()).contains("stopped this match");
        assertThat(pupils.get(2).get("/room/1").body()).contains("Waiting for <bdi>Bo");
        assertThat(pupils.get(1)
                        .post("/match/1", "n=1&text=x", "HX-Request", "true")
                        .headers()
                        .firstValue("HX-Redirect"))
                .contains("/room/1");
    }

    @Test
    void aRoomCanBeLockedANameRemovedAndTheRoomClosed() {
        Device teacher = teacher();
        Device ana = room(teacher, "math/classic", "scoring=streak", "=Ana").get(0);
        String join = "code=" + code(teacher.post("/teacher/rooms/1/lock", ""));
        Device late = pupil("Bo");
        assertThat(late.post("/join", join).body()).contains("locked");
        assertThat(late.get("/room/1").statusCode()).isEqualTo(404);

        String match = path(ana.get("/room/1"));
        ana.post(match, "n=0&text=0");
        assertThat(teacher.get("/teacher/rooms/1/attempts.csv").body()).contains(",'=Ana,math,classic,");
        teacher.post("/teacher/rooms/1/unlock", "");
        String lateMatch = path(late.post("/join", join));
        teacher.post("/teacher/rooms/1/remove/1", "");
        assertThat(ana.get(match).statusCode()).isEqualTo(404);
        assertThat(ana.post("/join", join).body()).contains("taken you out");

        teacher.post("/teacher/rooms/1/close", "");
        assertThat(late.post(lateMatch, "n=0&text=0").body())
                .contains("stopped this match")
                .doesNotContain("Sorry");
    }

    @Test
    void rowsKeepTheirPlacesAndARemovedPupilIsToldAndCanBeLetBackIn() {
        Device teacher = teacher();
        List<Device> pupils = room(teacher, "math/classic", ONES, "Ana", "Bo", "Cy");
        pupils.get(2).post("/match/3", "n=0&text=1");
        pupils.get(1).post("/match/2", "n=0&text=9");
        assertThat(teacher.post("/teacher/rooms/1/remove/2", "").body())
                .containsSubsequence("remove1", "readmit2", "remove3", "1 of 2");
        assertThat(teacher.get("/teacher/rooms/1/attempts.csv").body()).hasLineCount(3);
        assertThat(pupils.get(1).get("/match/2").body()).contains("taken you out");

        teacher.post("/teacher/rooms/1/readmit/2", "");
        assertThat(pupils.get(1).get("/room/1").body()).contains(" of 6");
        assertThat(path(pupils.get(1).get("/room/1"))).isEqualTo("/match/2");
    }

    @Test
    void aPupilWhoIsLetBackIntoALiveQuizIsAskedAgain() {
        Device teacher = teacher();
        Device bo = room(teacher, "word/live", "", "Ana", "Bo").get(1);
        teacher.post("/teacher/rooms/1/remove/2", "");
        teacher.post("/teacher/rooms/1/readmit/2", "");

        assertThat(bo.get("/room/1").body()).contains("data-turn=\"waiting\"");
        assertThat(host.get(RoomStore.class)
                        .members(host.get(RoomStore.class).find(1).orElseThrow()))
                .hasSize(2);
    }

    @Test
    void aQuestionIsNotMissedByBeingRemovedAndAnEndedRoomLeavesHomeOvernight() {
        Device teacher = teacher();
        List<Device> pupils = room(teacher, "word/live", "", "Ana", "Bo");
        pupils.forEach(pupil -> pupil.get("/match/1"));
        pupils.get(0).post("/match/1", "n=0&text=zzqx");

        teacher.post("/teacher/rooms/1/remove/2", "");
        teacher.post("/teacher/rooms/1/readmit/2", "");
        teacher.post("/teacher/rooms/1/end", "");

        assertThat(teacher.get("/teacher/rooms/1/attempts.csv").body())
                .contains("Ana")
                .doesNotContain("Bo,");
        assertThat(pupils.get(0).get("/").body()).contains("/room/1");
        host.clock.pass(Duration.ofDays(1));
        assertThat(pupils.get(0).get("/").body()).doesNotContain("/room/1");
    }

    @Test
    void aRoomThatWasOpenedYesterdayStaysOnHomeBetweenTodaysGames() {
        Device teacher = teacher();
        Device ana = pupil("Ana");
        ana.post("/join", "code=" + code(teacher.post("/teacher/new/math/classic", ONES)));
        host.clock.pass(Duration.ofDays(1));

        teacher = teacher();
        teacher.post("/teacher/rooms/1/start", "");
        teacher.post("/teacher/rooms/1/end", "");

        assertThat(ana.get("/").body()).contains("/room/1");
    }

    @Test
    void aPracticeRoomRanksNobodyAndBoggleHasNoHardestQuestions() {
        Device teacher = teacher();
        room(teacher, "math/practice", "", "Ana", "Bo");
        assertThat(teacher.get("/teacher/rooms/1/projector").body())
                .contains("Ana")
                .doesNotContain("Standings", "class=\"place\"");

        Device cy = pupil("Cy");
        cy.post("/join", "code=" + code(teacher.post("/teacher/new/boggle/timed", "")));
        teacher.post("/teacher/rooms/2/start", "");
        cy.post(path(cy.get("/room/2")), "n=0&text=zzzz");
        assertThat(teacher.get("/teacher/rooms/2/attempts.csv").body()).contains("zzzz");
        assertThat(teacher.get("/teacher/rooms/2").body()).doesNotContain("class=\"hardest\"");
    }

    @Test
    void aRoomHasATitleAndADateShowsItsQrCodeOnlyWhileItAdmitsAndRunsAgain() {
        Device teacher = teacher();
        assertThat(teacher.post("/teacher/new/math/sprint", "title=Sevens&option-seconds=70")
                        .body())
                .contains(
                        "Sevens",
                        Language.ROOT.day("day.whole", host.clock.now().toLocalDate()),
                        "qr.svg");
        assertThat(teacher.post("/teacher/rooms/1/lock", "").body()).doesNotContain("qr.svg");
        teacher.post("/teacher/rooms/1/unlock", "");
        assertThat(teacher.post("/teacher/rooms/1/close", "").body()).doesNotContain("qr.svg");

        assertThat(teacher.post("/teacher/rooms/1/again", "").body()).contains("Sevens", "/teacher/rooms/2/qr.svg");
        RoomStore rooms = host.get(RoomStore.class);
        assertThat(rooms.options(rooms.find(2).orElseThrow()).get("seconds").text())
                .isEqualTo("70");
    }
}
