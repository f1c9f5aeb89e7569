package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.testkit.GameTester;
import dev.parlor.word.WordPlugin;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class TogetherPagesTest extends Served {
    private static final String PROJECTOR = "/teacher/rooms/1/projector";

    @Test
    void noPageOrEventHoldsTheAnswerOrAnothersReplyBeforeTheReveal() {
        Device teacher = teacher();
        List<Device> pupils = room(teacher, "word/live", "", "Ana", "Bo", "Cy");
        String answer = GameTester.of(new WordPlugin())
                .mode("live")
                .seed(host.get(RoomStore.class).find(1).orElseThrow().seed())
                .start()
                .moveOn()
                .type("")
                .attempts()
                .get(0)
                .expected();
        Device bo = pupils.get(1);
        Iterator<String> events = bo.listen("/events");
        assertThat(reply(pupils.get(0), "text=" + answer)).contains(score(0)).doesNotContain("Correct");
        reply(pupils.get(2), "text=zzqx");
        restart();

        List<String> wire = new ArrayList<>();
        events.forEachRemaining(wire::add);
        Stream.of("/", "/room/1", "/match/1", "/scores", "/progress")
                .forEach(path -> wire.add(bo.get(path).body()));
        wire.add(teacher.get(PROJECTOR).body());
        assertThat(String.join("\n", wire))
                .contains("event: refresh", "2 of 3 answered")
                .doesNotContain(">" + answer + "<", "was " + answer + ".", "zzqx");
        assertThat(reply(bo, "text=zzqx")).contains(">" + answer + "<", "was " + answer + ".", "zzqx");
        assertThat(pupils.get(0).get("/match/1").body()).contains(score(100));
    }

    @Test
    void onlyTheLeaderMovesOnAndTwoTapsMoveOnce() {
        Device teacher = teacher();
        Device ana = room(teacher, "word/live", "", "Ana", "Bo").get(0);
        String moveOn = "move-on=" + field(teacher.get(PROJECTOR).body(), "name=\"move-on\" value");
        ana.post("/match/1", moveOn);
        assertThat(teacher.get(PROJECTOR).body()).contains("0 of 2 answered");
        String next = "pick=&n=" + field(teacher.post(PROJECTOR, moveOn).body(), "data-n");
        assertThat(ana.post("/match/1", next).body()).contains("1 of 10", "No answer");
        teacher.post(PROJECTOR, next);
        teacher.post(PROJECTOR, next);
        assertThat(teacher.post(PROJECTOR, moveOn).body()).contains("2 of 10", "0 of 2 answered");
    }

    @Test
    void aLatecomerIsAskedTheNextQuestion() {
        Device teacher = teacher();
        Device ana = room(teacher, "word/live", "", "Ana").get(0);
        Device bo = pupil("Bo");
        assertThat(bo.post("/join", "code=" + code(teacher.get("/teacher/rooms/1")))
                        .body())
                .contains("You are in.")
                .doesNotContain("data-n=");
        reply(ana, "text=x");
        teacher.post(PROJECTOR, "pick=&n=" + field(teacher.get(PROJECTOR).body(), "data-n"));
        assertThat(bo.get("/room/1").body()).contains("2 of 10", "data-n=");
    }

    @Test
    void friendsWhoTypeEachOthersCodesMeetAndCanResignAndPlayAgain() {
        installDuel();
        Device ana = pupil("Ana");
        Device bo = pupil("Bo");
        String anas = code(ana.post("/play/duel/main", "together="));
        String bos = code(bo.post("/play/duel/main", "together="));
        ana.post("/join", "code=" + bos);
        assertThat(path(bo.post("/join", "code=" + anas))).isEqualTo("/match/1");

        ana.post("/match/1", "resign=");
        assertThat(bo.get("/match/1").body()).contains("id=\"end\"", "id=\"rematch\"");
        bo.post("/room/2/rematch", "");
        assertThat(path(ana.post("/room/2/rematch", ""))).isEqualTo("/match/2");
    }

    @Test
    void aNewStartLeavesOthersPlayingOnTheOldCode() {
        Device ana = pupil("Ana");
        Device bo = pupil("Bo");
        bo.post("/join", "code=" + code(ana.post("/play/math/race", "together=")));
        ana.post("/room/1/start", "");
        countToThree(1);
        ana.post("/play/math/race", "together=");
        assertThat(reply(bo, "text=0")).contains("Not quite").doesNotContain("teacher", "id=\"end\"");
    }

    @Test
    void aDeadlineRunsWhileItsPlayerIsAway() {
        host.games.install(
                "duel",
                mode -> mode.withSeats(2),
                match -> match.players()
                        .forEach(player -> player.ask(
                                Prompt.text("Go: ").until(match.time().plusSeconds(10)))));
        Device bo = pupil("Bo");
        bo.post("/join", "code=" + code(pupil("Ana").post("/play/duel/main", "together=")));
        assertThat(bo.get("/room/1").body()).doesNotContain("data-n=");
        host.clock.passSeconds(11);
        assertThat(bo.get("/room/1").body()).contains("data-n=");
    }

    @Test
    void theOddOneOutOfALockedRoomIsToldSoAndNotRanked() {
        installDuel();
        Device teacher = teacher();
        Device cy = room(teacher, "duel/main", "", "Ana", "Bo", "Cy").get(2);
        assertThat(cy.get("/room/1").body()).contains("another joins");
        teacher.post("/teacher/rooms/1/lock", "");
        assertThat(cy.get("/room/1").body()).doesNotContain("another joins");
        assertThat(Jsoup.parse(teacher.get(PROJECTOR).body())
                        .select(".standings bdi")
                        .eachText())
                .containsExactly("Ana", "Bo");
    }

    @Test
    void aPupilWhoWasElsewhereAtTheStartHoldsNoEndingBack() {
        Device teacher = teacher();
        String code = code(teacher.post("/teacher/new/boggle/timed", ""));
        Device ana = pupil("Ana");
        List.of(ana, pupil("Bo")).forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        String match = path(ana.get("/room/1"));
        host.clock.passSeconds(180);
        assertThat(ana.get(match).body()).contains("what else was hiding");
    }

    @Test
    void aFriendWhoWalksAwayHoldsNoEndingBackAndFindsTheRoomAgain() {
        Device ana = pupil("Ana");
        Device bo = pupil("Bo");
        bo.post("/join", "code=" + code(ana.post("/play/boggle/timed", "together=")));
        String match = path(ana.post("/room/1/start", ""));
        ana.get(match);
        host.clock.passSeconds(100);
        bo.get("/room/1");
        host.clock.passSeconds(80);
        assertThat(ana.get(match).body())
                .contains("what else was hiding", "id=\"winner\"", "id=\"rematch\"")
                .doesNotContain("teacher");

        bo.post("/play/math/race", "together=");
        assertThat(bo.get("/").body()).containsSubsequence("/room/2", "1 more unfinished", "/room/1");
    }

    @Test
    void anotherPlayerLeadsWhileTheLeaderIsAwayFromARound() {
        host.games.install("guess", mode -> mode.withSeats(2, 9), match -> {
            match.askAll(player -> Prompt.number("Metres: ").until(Duration.ofMinutes(5)));
            match.stage().ask(Prompt.next("Go on"));
        });
        Device ana = pupil("Ana");
        Device bo = pupil("Bo");
        bo.post("/join", "code=" + code(ana.post("/play/guess/main", "together=")));
        ana.post("/room/1/start", "");
        host.clock.passSeconds(5);
        assertThat(reply(bo, "text=5")).contains("data-attends").doesNotContain("move-on");

        host.clock.passSeconds(60);
        assertThat(bo.get("/match/1").body()).contains("Go on");
        assertThat(ana.get("/match/1").body()).contains("Go on");
    }

    @Test
    void solvingAPuzzleBesideOthersIsNotCalledAWin() {
        host.games.install("puzzle", match -> {
            match.player()
                    .award((int) match.player().ask(Prompt.number("Points: ")).number(), "Solved");
            match.player().finish(Outcome.won());
        });
        Device ana = pupil("Ana");
        Device bo = pupil("Bo");
        bo.post("/join", "code=" + code(ana.post("/play/puzzle/main", "together=")));
        String anas = path(ana.post("/room/1/start", ""));
        String bos = path(bo.get("/room/1"));
        ana.post(anas, "n=0&text=9");

        assertThat(bo.post(bos, "n=0&text=1").body())
                .contains("All done!", "Ana wins!")
                .doesNotContain("You won");
    }

    @Test
    void theLobbyNamesADictionaryThatIsNotTheReadersOwn() {
        HttpResponse<String> opened = pupil("Mia").reading("de").post("/play/boggle/party", "together=&as-before=");
        assertThat(opened.body()).doesNotContain("chip gold");
        assertThat(pupil("Bo")
                        .reading("en")
                        .post("/join", "code=" + code(opened))
                        .body())
                .containsPattern("chip gold\">[^<]*: (German|Deutsch)");
    }

    @Test
    void theStageShowsWhatAllWereToldBeforeTheGameFirstUsedIt() {
        host.games.install("guess", mode -> mode.withSeats(1, 200), match -> {
            match.say("How tall is a giraffe?");
            match.askAll(player -> Prompt.number("Metres: "));
            match.stage().ask(Prompt.next("Next"));
        });
        Device teacher = teacher();
        room(teacher, "guess/main", "", "Ana", "Bo");
        assertThat(teacher.get(PROJECTOR).body()).contains("How tall is a giraffe?");
    }

    private void installDuel() {
        host.games.install(
                "duel",
                mode -> mode.withSeats(2),
                match -> match.players().forEach(player -> player.ask(Prompt.text("Go: "))));
    }

    private static String reply(Device pupil, String form) {
        return pupil.post("/match/1", form + "&n=" + field(pupil.get("/match/1").body(), "data-n"))
                .body();
    }

    private static String field(String page, String attribute) {
        assertThat(page).contains(attribute + "=\"");
        return page.replaceFirst("(?s).*?" + attribute + "=\"(\\d+)\".*", "$1");
    }

    @Test
    void aGameMeetsItsPlayersInOneOrderAndEarlierRoundsLeaveTheScreen() {
        host.games.install("rounds", mode -> mode.withSeats(2, 9), match -> {
            for (int round = 1; round <= 2; round++) {
                match.say("Round " + round + " of "
                        + new HashSet<>(match.players())
                                .stream().map(Player::name).toList());
                match.askAll(player -> Prompt.number("Pick: "));
                match.stage().ask(Prompt.next("Go on"));
            }
        });
        List<Device> friends =
                Stream.of("Ana", "Bo", "Cy", "Di", "Ed").map(this::pupil).toList();
        String code = code(friends.get(0).post("/play/rounds/main", "together="));
        friends.forEach(friend -> friend.post("/join", "code=" + code));
        friends.get(0).post("/room/1/start", "");
        host.clock.passSeconds(5);
        friends.forEach(friend -> reply(friend, "text=1"));

        reply(friends.get(0), "pick=");

        assertThat(Jsoup.parse(friends.get(1).get("/match/1").body())
                        .select("#stage")
                        .text())
                .contains("Round 2 of [Ana, Bo, Cy, Di, Ed]")
                .doesNotContain("Round 1");
    }
}
