package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.history.History;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A room that the teacher leads, while pupils come, go and are removed. */
class LedRoomTest extends InRooms {
    @Test
    void nobodySeesTheQuestionDuringTheCountOrAPauseAndNoTimePasses() {
        Device ana = pupil("Ana");
        assertThat(ana.post("/join", "code=" + code(teacher.post("/teacher/new/word/live", "set=1")))
                        .body())
                .contains("Everyone answers the same question");
        teacher.post("/teacher/rooms/1/start", "");
        assertThat(look(ana).text()).contains("Get ready").doesNotContain("cat");
        host.clock.passSeconds(3 + 5);

        lead("pause");
        host.clock.passSeconds(600);
        restart();
        host.clock.passSeconds(600);
        assertThat(page(ana.post("/match/1", "n=0&text=chat")).text())
                .contains("paused")
                .doesNotContain("cat");
        lead("next");
        host.clock.passSeconds(3);

        assertThat(millis(look(ana))).isEqualTo(15_000);
    }

    @Test
    void aPupilWhoIsRemovedMovesNoClockLeavesEveryScreenAndComesBackWithTheirPoints() {
        List<Device> pupils = room(teacher, "word/live", "set=1", "Ana", "Bo", "Smelly");
        pupils.forEach(pupil -> reply(pupil, "chat"));
        teacher.post("/teacher/pupils/2/change", "name=Bob");
        assertThat(look(pupils.get(0)).text()).contains("Bob", "Smelly");
        teacher.post("/teacher/rooms/1/remove/3", "");
        assertThat(List.of(look(pupils.get(0)), page(teacher.get(PROJECTOR))))
                .allSatisfy(page -> assertThat(page.text()).contains("Top five").doesNotContain("Smelly"));
        lead("next");
        host.clock.passSeconds(11);

        teacher.post("/teacher/rooms/1/remove/2", "");
        teacher.post("/teacher/rooms/1/readmit/3", "");

        assertThat(millis(look(pupils.get(0)))).isEqualTo(9000);
        assertThat(look(pupils.get(2)).select("#score").text()).isEqualTo("100");
        assertThat(reply(pupils.get(0), "chien").select("tbody td:eq(0)").eachText())
                .containsExactly("Ana", "Smelly");
    }

    @ParameterizedTest
    @ValueSource(strings = {"close", "end"})
    void endingInMidQuestionOrAtARevealKeepsEveryAnswerAndItsBonus(String action) {
        List<Device> pupils = room(teacher, "word/live", "set=1&option-speed=true", "Ana", "Bo", "Cy");
        reply(pupils.get(0), "chat");
        reply(pupils.get(1), "-5");
        if (action.equals("end")) {
            lead("skip");
            assertThat(look(pupils.get(2)).text()).contains("skipped");
        }

        teacher.post("/teacher/rooms/1/" + action, "");

        assertThat(csv())
                .extracting(row -> row.getField("player") + " " + row.getField("reply") + " " + row.getField("points"))
                .containsExactly("Ana chat 100", "Bo -5 0", "Ana  100");
        assertThat(page(teacher.get("/teacher/rooms/1")).select(".hardest").text())
                .contains("cat chat 1 of 2");
        assertThat(page(teacher.get(PROJECTOR)).select("#finale h1").text()).isEqualTo("Ana wins!");
        assertThat(look(pupils.get(1)).select("#own-place").text()).isEqualTo("Place 2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWrongAnswerToAQuestionThatIsCutShortGainsItsTeamNothing(boolean skipped) {
        List<Device> pupils = room(teacher, "word/live", "set=1&option-teams=2", "Ana", "Bo", "Cy", "Di");
        pupils.forEach(pupil -> reply(pupil, "chat"));
        lead("next");
        pupils.forEach(InRooms::look);
        reply(pupils.get(0), "banana");
        if (skipped) {
            lead("skip");
        }

        assertThat(page(teacher.post("/teacher/rooms/1/end?projector", "")).text())
                .contains("Red team 100", "Blue team 100");
    }

    @Test
    void aRaceThatIsUnderWayCannotBeSkipped() {
        Device ana = room(teacher, "math/race", "", "Ana", "Bo").get(0);
        String stale = page(teacher.get(PROJECTOR)).select("#move-on").val();
        reply(ana, answer(look(ana)));

        assertThat(page(teacher.post(PROJECTOR, "skip=" + stale)).select("#skip, #finale"))
                .isEmpty();
        assertThat(reply(ana, answer(look(ana))).select("#score").text()).isEqualTo("2");
    }

    @Test
    void theOthersKeepTheirLastScreenWhenAPupilIsDeleted() {
        List<Device> pupils = room(teacher, "boggle/party", "option-board=PERS/LATG/SINE/TERS", "Zebedee", "Bo");
        pupils.forEach(pupil -> reply(pupil, "pear"));
        lead("move-on");
        lead("next");
        assertThat(look(pupils.get(1)).body().html()).contains("Zebedee");

        teacher.post("/teacher/leavers", "pupil=1&name=Zebedee");

        Document ending = look(pupils.get(1));
        assertThat(ending.body().html()).contains("a former pupil").doesNotContain("Zebedee", "+---+");
        assertThat(ending.select("tbody tr").eachText()).contains("PEAR cancelled");
    }

    @ParameterizedTest
    @CsvSource({"Rose, tulip", "Which, tulip", "Kim, flower"})
    void aDeletionLeavesTheQuestionAndTheOthersRightAnswerAsTheyWere(String name, String typed) {
        teacher.post("/teacher/list", "name=Flowers&pasted=Which+flower+has+thorns%3F+%3D+Rose");
        List<Device> pupils = room(teacher, "word/live", "set=2", name, "Bo");
        reply(pupils.get(0), typed);
        reply(pupils.get(1), "Rose");
        lead("next");

        teacher.post("/teacher/leavers", "pupil=1&name=" + name);

        assertThat(teacher.get("/teacher/pupils/2/attempts.csv").body())
                .contains(",Which flower has thorns?,Rose,Rose,right");
        assertThat(String.join("", host.get(History.class).transcript(1, 1)))
                .contains("Which flower has thorns?")
                .doesNotContain("tulip", "Kim");
    }

    @Test
    void thePodiumHasAllWhoAreTiedAndNobodyWhoResigned() {
        List<Device> pupils = room(teacher, "word/live", "set=1", "Ana", "Bo", "Cy", "Di", "Ed");
        pupils.forEach(pupil -> reply(pupil, "chat"));
        lead("next");
        pupils.forEach(pupil -> reply(pupil, pupil.equals(pupils.get(0)) ? "chien" : "x"));
        pupils.get(0).post("/match/1", "resign=");

        Document finale = page(teacher.post("/teacher/rooms/1/end?projector", ""));

        assertThat(finale.select(".podium .step1 bdi").eachText()).containsExactly("Bo", "Cy", "Di", "Ed");
        assertThat(finale.select(".standings bdi").eachText())
                .as("nobody is named as last")
                .containsExactly("Bo", "Cy", "Di", "Ed");
    }

    @Test
    void aTeamsWinIsShownWithItsOwnPodium() {
        List<Device> pupils =
                room(teacher, "word/live", "set=1&option-teams=2&option-speed=true", "Ana", "Bo", "Cy", "Di");
        reply(pupils.get(0), "chat");
        host.clock.passSeconds(10);
        Stream.of(1, 3).forEach(at -> reply(pupils.get(at), "chat"));
        reply(pupils.get(2), "x");

        Document finale = page(teacher.post("/teacher/rooms/1/end?projector", ""));

        assertThat(finale.select(".step1 bdi").eachText()).containsExactly("Bo", "Di");
        assertThat(finale.text()).contains("Blue team wins");
    }

    @Test
    void aQuestionThatAPupilNeverSawCostsTheirTeamNothing() {
        List<Device> pupils = room(teacher, "word/live", "set=1&option-teams=2", "Ana", "Bo", "Cy");
        pupils.forEach(pupil -> reply(pupil, "chat"));
        lead("next");
        pupils.subList(0, 2).forEach(pupil -> reply(pupil, "chien"));
        host.clock.passSeconds(21);

        assertThat(page(teacher.get(PROJECTOR)).select("tbody tr").eachText())
                .containsExactly("Red team 200", "Blue team 200");
    }

    @Test
    void aRaceShowsOthersAnswersAndAsksALatecomerAtOnceWithTheSameDeadline() {
        List<Device> pupils = room(teacher, "math/race", "option-goal=9", "Ana", "Bo");
        Iterator<String> events = pupils.get(1).listen("/events");
        reply(pupils.get(0), answer(look(pupils.get(0))));
        assertThat(look(pupils.get(1)).select("#progress").text()).startsWith("1 of 9");
        assertThat(Stream.generate(events::next)
                        .filter("event: refresh"::equals)
                        .limit(2))
                .hasSize(2);
        host.clock.passSeconds(100);

        Document late = page(pupil("Cy").post("/join", "code=" + code(teacher.get("/teacher/rooms/1"))));

        assertThat(late.select("#n")).hasSize(1);
        assertThat(millis(late)).isEqualTo(millis(look(pupils.get(0)))).isEqualTo(80_000);
    }

    @Test
    void oneDeviceGetsOneTryUnlessTheTeacherLetsItBeShared() {
        Device tablet = room(teacher, "word/study", "set=1", "Ana").get(0);
        String join = "code=" + code(teacher.get("/teacher/rooms/1"));
        tablet.post("/name", "name=Again");

        assertThat(tablet.post("/join", join).body()).contains("under another name");
        teacher.post("/teacher/rooms/1/share", "");
        assertThat(path(tablet.post("/join", join))).isEqualTo("/match/2");
    }

    @Test
    void theNextGameHasTheSameCodeEveryoneFollowsAndTheWinsAddUp() {
        List<Device> pupils = room(teacher, "word/live", "set=1", "Ana", "Bo", "Cy");
        String code = code(teacher.get("/teacher/rooms/1"));
        reply(pupils.get(1), "chat");
        teacher.post("/teacher/rooms/1/remove/3", "");
        teacher.post("/teacher/rooms/1/lock", "");

        assertThat(teacher.get("/teacher/new?room=1").body()).contains("/teacher/new/boggle/party?class=-1&amp;room=1");
        assertThat(code(teacher.post("/teacher/new/boggle/party", "room=1&option-board=PERS/LATG/SINE/TERS")))
                .isEqualTo(code);
        assertThat(pupils.get(0)
                        .post("/match/1", "", "HX-Request", "true")
                        .headers()
                        .firstValue("HX-Redirect"))
                .contains("/room/1");
        assertThat(pupils.stream().map(pupil -> path(pupil.get("/room/1")))).containsOnly("/room/2");
        assertThat(look(pupils.get(2)).text()).contains("taken you out");
        teacher.post("/teacher/rooms/2/start", "");
        countToThree(2);
        pupils.subList(0, 2).forEach(pupil -> reply(pupil, "pear"));
        reply(pupils.get(1), "line");
        teacher.post("/teacher/rooms/2/end", "");

        assertThat(page(teacher.get(PROJECTOR)).select("#wins").text()).endsWith("Bo 2");
        assertThat(look(pupils.get(1)).select("tbody tr").eachText()).containsExactly("LINE 1 point", "PEAR cancelled");
        teacher.post("/teacher/rooms/1/close", "");
        assertThat(pupil("Di").post("/join", "code=" + code).statusCode()).isEqualTo(400);
    }

    @Test
    void aQuestionThatAPupilNeverSawDoesNotCountAgainstThem() {
        String code = code(teacher.get(path(teacher.post("/teacher/new/word/live", "set=1"))));
        List<Device> pupils = Stream.of("Ana", "Bo", "Cy").map(this::pupil).toList();
        pupils.forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        countToThree(1);

        reply(pupils.get(0), "x");
        look(pupils.get(1));
        lead("move-on");
        lead("next");
        look(pupils.get(0));
        host.clock.passSeconds(21);
        teacher.get(PROJECTOR);
        teacher.post("/teacher/rooms/1/end", "");

        assertThat(csv()).extracting(row -> row.getField("player")).containsExactlyInAnyOrder("Ana", "Ana", "Bo");
    }

    @Test
    void nobodyWinsByDoingNothingAndAnAnswerInAnEndedGameCanBeMarkedRight() {
        String code = code(teacher.get(path(teacher.post("/teacher/new/word/show", "set=1"))));
        List<Device> pupils = Stream.of("Ana", "Bo").map(this::pupil).toList();
        pupils.forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        look(pupils.get(1));
        reply(pupils.get(0), "minou");
        teacher.post("/teacher/rooms/1/end", "");
        assertThat(page(teacher.get(PROJECTOR)).text()).doesNotContain("wins!");

        assertThat(teacher.post("/teacher/answers/1/0", "right=true").statusCode())
                .isEqualTo(200);

        assertThat(page(teacher.get(PROJECTOR)).text()).contains("Ana wins!");
    }
}
