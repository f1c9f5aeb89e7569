package dev.parlor.core.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Prompt;
import dev.parlor.core.InMemory;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassroomTest extends InMemory {
    private final Classroom classroom = host.get(Classroom.class);
    private final PupilMatches matches = host.get(PupilMatches.class);
    private final RoomNews news = host.get(RoomNews.class);
    private final RoomStore rooms = host.get(RoomStore.class);
    private final Pupil ana = player("Ana");
    private final Pupil bo = player("Bo");
    private final Pupil cy = player("Cy");

    @Test
    void lastWordsWaitForTheRoomButNotTheVerdictTheOutcomeOrThatTimeIsUp() {
        Room room = started("sums", ana, bo);
        reply(room, ana, "2");
        host.clock.passSeconds(10);

        SeatView held = view(room, ana);
        assertThat(texts(held.scene().response())).containsExactly("No");
        assertThat(held.scene().lines()).isEmpty();
        assertThat(ending(held))
                .extracting(Ending::state, Ending::timedOut, Ending::outcome)
                .containsExactly(Ending.State.HELD, true, "1 out of 2");

        reply(room, bo, "2");
        reply(room, bo, "4");
        notices.clear();
        news.announce(any -> true);
        assertThat(notices).contains("room 1", "pupil 1", "pupil 1 is last");
        assertThat(texts(view(room, ana).scene().lines())).containsExactly("The answers were 2 and 4.");
    }

    @ParameterizedTest
    @CsvSource({"6 5 4 3, 6 5 4", "6 5 5 5, 6 5 5 5", "6 5 4 3 -1 -2, 6 5 4 3", "-1 -2 -3 -4, -1 -2 -3", "2 1, 2 1"})
    void belowThePodiumOnlyTheyThemselvesSeeWhoIsLastOrBelowZero(String scores, String shown) {
        host.games.install(
                "typed",
                match -> match.player()
                        .award(
                                (int) match.player()
                                        .ask(Prompt.number("Points? "))
                                        .number(),
                                "Typed"));
        List<String> points = List.of(scores.split(" "));
        Pupil[] pupils = IntStream.range(0, points.size())
                .mapToObj(at -> player("p" + at))
                .toArray(Pupil[]::new);
        Room room = started("typed", pupils);
        IntStream.range(0, pupils.length).forEach(at -> reply(room, pupils[at], points.get(at)));

        Standings standings = new Standings(room, rooms.members(room));

        assertThat(standings.shownTo(0)).map(member -> "" + member.score()).containsExactly(shown.split(" "));
        Pupil last = pupils[pupils.length - 1];
        assertThat(standings.shownTo(last.id())).map(Member::pupil).endsWith(last);
    }

    @Test
    void closingARoomStopsThoseWhoPlayAndKeepsTheEndingsOfTheRest() {
        Room room = started("sums", ana, bo);
        reply(room, ana, "2");
        reply(room, ana, "4");
        classroom.close(room);

        assertThat(ending(view(room, ana)))
                .extracting(Ending::state, Ending::outcome, Ending::code)
                .containsExactly(Ending.State.FINISHED, "2 out of 2", Optional.empty());
        assertThat(ending(matches.play(bo, 2, (match, seat) -> match.reply(seat, 0, "2"))
                                .orElseThrow())
                        .state())
                .isEqualTo(Ending.State.STOPPED);
        assertThat(statuses(room)).containsExactly(Member.Status.FINISHED, Member.Status.STOPPED);
        assertThat(classroom.withCode(room.code())).isEmpty();
    }

    @Test
    void aFailureIsToldToPupilAndTeacherAtOnceAndThePupilCanStartAgain() {
        host.games.install(
                "brittle",
                match -> Integer.parseInt(match.player().ask(Prompt.text("? ")).text()));
        Room room = started("brittle", ana, bo);
        news.announce(any -> true);
        notices.clear();

        assertThat(ending(reply(room, ana, "boom")).state()).isEqualTo(Ending.State.FAILED);
        news.announce(any -> true);
        assertThat(notices).contains("room 1");
        assertThat(statuses(room)).containsExactly(Member.Status.FAILED, Member.Status.PLAYING);
        assertThat(rooms.members(room).get(0).failure()).contains("NumberFormatException");

        classroom.startAgain(room, ana);
        classroom.startAgain(room, bo);
        assertThat(ending(reply(room, ana, "1")).state()).isEqualTo(Ending.State.HELD);
        assertThat(match(room, bo)).isEqualTo(2);
    }

    @Test
    void afterAHangALateJoinerIsToldAndTheOthersPlayOn() {
        Semaphore hang = new Semaphore(0);
        host.games.install("sticky", match -> {
            while (match.player().ask(Prompt.text("? ")).text().equals("hang")) {
                hang.acquireUninterruptibly();
            }
        });
        Room room = started("sticky", ana, bo);
        assertThat(Language.ROOT.words(ending(reply(room, ana, "hang")).failure()))
                .contains("stopped responding");
        classroom.join(room, cy);

        assertThat(ending(view(room, cy)).state()).isEqualTo(Ending.State.SWITCHED_OFF);
        assertThat(ending(reply(room, bo, "fine")).state()).isEqualTo(Ending.State.FINISHED);
        hang.release();
    }

    @Test
    void aGameThatIsGoneTroublesOnlyThoseWhoWaitForAMatch() {
        Room room = started("sums", ana);
        host.games.uninstall("sums");
        classroom.join(room, bo);

        assertThatThrownBy(() -> classroom.enter(room, bo)).hasMessage("Test sums is no longer installed.");
        assertThat(reply(room, ana, "2").scene().score()).isEqualTo(1);
    }

    @Test
    void aDeadlineThatTheRoomWaitsOnPassesWithNobodyLooking() {
        Room room = started("sums", ana);
        reply(room, ana, "2");
        host.clock.passSeconds(10);
        host.get(LiveMatches.class).tick(Runnable::run);

        assertThat(statuses(room)).containsExactly(Member.Status.FINISHED);
    }

    @Test
    void aLockedRoomTakesNobodyNewAndARemovedPupilStaysOut() {
        Room room = started("sums", ana);
        classroom.lock(room, true);
        classroom.join(room, ana);
        assertThatThrownBy(() -> classroom.join(room, bo)).hasMessageContaining("locked");
        assertThat(matches.view(bo, 1, Language.ROOT)).isEmpty();

        classroom.lock(room, false);
        classroom.remove(room, ana.id());
        assertThat(matches.view(ana, 1, Language.ROOT)).isEmpty();
        assertThatThrownBy(() -> classroom.join(room, ana)).hasMessageContaining("taken you out");
    }

    @Test
    void aPartnerHearsOfEachMoveAndGetsAnotherWhenTheirsIsRemoved() {
        host.games.install(
                "duel",
                mode -> mode.withSeats(2),
                match -> match.players().forEach(seat -> seat.ask(Prompt.text("? "))));
        Room room = started("duel", ana, bo, cy);
        notices.clear();
        reply(room, ana, "x");
        assertThat(notices).contains("pupil 2");

        classroom.remove(room, ana.id());
        assertThat(ending(matches.view(bo, 1, Language.ROOT).orElseThrow()).state())
                .isEqualTo(Ending.State.STOPPED);
        assertThat(view(room, cy).turn()).isEqualTo(new Turn.Waiting(0, "Bo"));
    }

    private Room started(String game, Pupil... pupils) {
        Room room = classroom.open(
                prepare(game, Map.of()), ScoringChoice.OWN, "", OptionalLong.empty(), Optional.empty(), Language.ROOT);
        Stream.of(pupils).forEach(pupil -> classroom.join(room, pupil));
        classroom.start(room);
        Stream.of(pupils).forEach(pupil -> classroom.enter(room, pupil));
        return room;
    }

    private long match(Room room, Pupil pupil) {
        return classroom.enter(room, pupil).orElseThrow().match().orElseThrow();
    }

    private SeatView view(Room room, Pupil pupil) {
        return matches.view(pupil, match(room, pupil), Language.ROOT).orElseThrow();
    }

    private SeatView reply(Room room, Pupil pupil, String typed) {
        int number = asked(view(room, pupil)).question().number();
        return matches.play(pupil, match(room, pupil), (match, seat) -> match.reply(seat, number, typed))
                .orElseThrow();
    }

    private List<Member.Status> statuses(Room room) {
        return rooms.members(rooms.find(room.id()).orElseThrow()).stream()
                .map(Member::status)
                .toList();
    }
}
