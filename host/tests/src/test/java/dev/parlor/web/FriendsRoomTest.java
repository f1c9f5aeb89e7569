package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Board;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Tile;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** A room that players lead themselves. */
class FriendsRoomTest extends InRooms {
    @Test
    void oneWhoWasLateIsInTheNextGameAndTheCodeAndTheTelevisionOutliveALeave() {
        List<Device> friends = friends("boggle/party", "", "Ana", "Bo");
        String code = code(friends.get(0).get("/room/1"));
        friends.get(0).post("/room/1/start", "");
        countToThree(1);
        Device late = pupil("Cy");
        assertThat(late.post("/join", "code=" + code).body()).contains("the next one");

        friends.get(0).post("/room/1/end", "");
        friends.get(0).post("/room/1/rematch", "game=math");
        friends.get(0).post("/room/2/leave", "");

        assertThat(page(device().get("/stage/" + code)).select(".big-code").text())
                .isEqualTo(code);
        assertThat(look(late).select("#start")).hasSize(1);
        assertThat(look(friends.get(1)).select("#status").text()).startsWith("Waiting for Cy");
    }

    @Test
    void oneWhoComesAfterTheWinnerIsKnownWaitsForTheNextGame() {
        List<Device> friends = friends("math/classic", ONES, "Ana", "Bo");
        String code = code(friends.get(0).get("/room/1"));
        friends.get(0).post("/room/1/start", "");
        for (int question = 0; question < 6; question++) {
            reply(friends.get(0), "1");
            reply(friends.get(1), question < 5 ? "1" : "2");
        }
        friends.get(1).post("/match/2", "next=");

        assertThat(pupil("Cy").post("/join", "code=" + code).body()).contains("the next one");
        assertThat(page(friends.get(0).get("/match/1")).select("#winner").text())
                .isEqualTo("Ana wins!");
    }

    @Test
    void aResignerCannotTakeTheRoomFromThoseWhoPlayOn() {
        List<Device> friends = friends("math/race", "", "Ana", "Bo", "Cy");
        String code = code(friends.get(0).get("/room/1"));
        friends.get(0).post("/room/1/start", "");
        countToThree(1);
        friends.get(0).post("/match/1", "resign=");
        host.clock.passSeconds(30);

        Stream.of("rematch", "end").forEach(action -> friends.get(0).post("/room/1/" + action, ""));

        assertThat(page(device().get("/stage/" + code)).select("#match.staged")).hasSize(1);
        assertThat(millis(look(friends.get(1)))).isEqualTo(150_000);
    }

    @Test
    void theLeadPassesOnWhenTheOpenerClosesTheLobby() {
        Device bo = friends("math/race", "", "Ana", "Bo").get(1);
        assertThat(look(bo).select("#start")).isEmpty();

        host.clock.passSeconds(61);

        assertThat(look(bo).select("#start:not([disabled])")).hasSize(1);
    }

    @Test
    void aLatecomerWhoHasNoSeatCannotEndTheOthersGame() {
        List<Device> friends = friends("boggle/party", "", "Ana", "Bo", "Cy");
        String code = host.get(Classroom.class).find(1).orElseThrow().code();
        friends.get(0).post("/room/1/start", "");
        countToThree(1);
        friends.forEach(InRooms::look);
        Device late = pupil("Di");
        late.post("/join", "code=" + code);
        friends.get(0).post(look(friends.get(0)).select("#exit").attr("action"), "");

        look(late);
        late.post("/room/1/end", "");

        assertThat(look(friends.get(1)).select("#match").attr("data-turn")).isEqualTo("asked");
    }

    @Test
    void aThirdPlayerIsAskedBeforePlayingTheComputerAndTheTelevisionShowsOnlyABoardThatBothSee() {
        host.games.install("duel", mode -> mode.withSeats(1, 2), match -> {
            // Each has a board of their own, as they do when a worker has sent it.
            match.players().forEach(player -> player.draw(board("X")));
            match.player().ask(Prompt.text("Go: "));
            match.player().draw(board("secret"));
            match.player().ask(Prompt.text("Go: "));
        });
        Device ana = pupil("Ana");
        String code = code(ana.post("/play/duel/main", "together="));
        pupil("Bo").post("/join", "code=" + code);
        Device third = pupil("Cy");

        assertThat(page(third.post("/join", "code=" + code)).select("#alone")).hasSize(1);
        assertThat(device().get("/stage/" + code).body()).contains("data-face=\"X\"", "Waiting for <bdi>Ana");
        reply(ana, "x");
        assertThat(device().get("/stage/" + code).body()).doesNotContain("data-face");
        assertThat(path(third.post("/room/1/alone", ""))).isEqualTo("/match/2");
    }

    @Test
    void aGameThatIsSlowToStartHoldsUpNoOtherLobby() {
        Semaphore begun = new Semaphore(0);
        Semaphore goOn = new Semaphore(0);
        host.games.install("slow", mode -> mode.withSeats(2), match -> {
            begun.release();
            goOn.acquireUninterruptibly();
            match.player().ask(Prompt.text("Go: "));
        });
        String code = code(pupil("Ana").post("/play/slow/main", "together="));
        Device bo = pupil("Bo");
        CompletableFuture<HttpResponse<String>> joining =
                CompletableFuture.supplyAsync(() -> bo.post("/join", "code=" + code));
        begun.acquireUninterruptibly();

        pupil("Di").post("/join", "code=" + code(pupil("Cy").post("/play/math/race", "together=")));

        assertThat(joining).isNotDone();
        goOn.release();
        assertThat(joining.join().body()).contains("Waiting for <bdi>Ana");
    }

    private static Screen board(String face) {
        return Screen.empty().withBoard(Board.of(1, 1, cell -> Tile.of(face.substring(0, 1))));
    }

    @Test
    void nobodyWaitsForALeaderWhoHasLeftAQuiz() {
        List<Device> friends = friends("word/live", "", "Ana", "Bo");
        friends.get(0).post("/room/1/start", "");
        countToThree(1);
        friends.get(0).post(look(friends.get(0)).select("#exit").attr("action"), "");

        Document reveal = reply(friends.get(1), "x");

        assertThat(reveal.select("#match").attr("data-turn")).isEqualTo("asked");

        assertThat(page(friends.get(0).get("/progress")).text()).contains("No answers yet");
    }

    @Test
    void theFirstMoveGoesRoundAndNobodyWaitsLongForAClosedPage() {
        host.games.install(
                "duel", mode -> mode.withSeats(2), match -> match.player().ask(Prompt.text("Go: ")));
        List<Device> friends = friends("duel/main", "", "Ana", "Bo");
        reply(friends.get(0), "x");
        look(friends.get(1));
        friends.get(0).post("/room/1/rematch", "");
        look(friends.get(1));
        assertThat(look(friends.get(0)).text()).contains("Waiting for Bo");
        assertThat(look(friends.get(0)).select("#move-on")).isEmpty();

        host.clock.passSeconds(61);

        assertThat(look(friends.get(0)).select("#move-on")).hasSize(1);
    }

    @Test
    void threeAtAGameForTwoTakeTurnsToSitOutWhoeverFollowsFirst() {
        host.games.install("duel", mode -> mode.withSeats(2), match -> match.say("Played"));
        List<Device> friends = friends("duel/main", "", "Ana", "Bo", "Cy");
        RoomStore rooms = host.get(RoomStore.class);
        List<String> waiting = new ArrayList<>();
        for (int game = 1; game <= 4; game++) {
            friends.forEach(InRooms::look);
            rooms.members(rooms.find(game).orElseThrow()).stream()
                    .filter(member -> member.match().isEmpty())
                    .forEach(member -> waiting.add(member.name()));
            friends.get(0).post("/room/" + game + "/rematch", "");
        }
        assertThat(waiting).containsExactly("Cy", "Bo", "Ana", "Cy");

        look(friends.get(0));
        look(friends.get(1));
        assertThat(rooms.find(5).orElseThrow().state()).isEqualTo(Room.State.WAITING);
        host.clock.passSeconds(61);
        look(friends.get(0));
        assertThat(rooms.find(5).orElseThrow().state()).as("Cy has gone").isEqualTo(Room.State.STARTED);
    }

    @Test
    void homeLeadsBackToFriendsWhileTheyAreStillThere() {
        List<Device> friends = friends("math/race", "", "Ana", "Bo");
        friends.get(0).post("/room/1/start", "");
        friends.get(0).post("/room/1/end", "");
        assertThat(friends.get(1).get("/").body()).contains("/room/1");

        host.clock.passSeconds(61);

        assertThat(friends.get(1).get("/").body()).doesNotContain("/room/1");
    }
}
