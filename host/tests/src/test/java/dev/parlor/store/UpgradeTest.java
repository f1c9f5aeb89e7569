package dev.parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Bar;
import dev.parlor.api.Board;
import dev.parlor.api.Canvas;
import dev.parlor.api.Mark;
import dev.parlor.api.Picture;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Data;
import dev.parlor.core.InMemory;
import dev.parlor.core.backup.Erasures;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.Progress;
import dev.parlor.core.rewards.Badge;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Member;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.scores.ScoreTable;
import dev.parlor.core.scores.Scores;
import dev.parlor.core.view.DailyResult;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Task;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.marks.Dates;
import dev.parlor.school.marks.MarkStore;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeTest extends InMemory {
    @Test
    void aStoreOfFormat3KeepsItsPlayersCookiesAndRoomsThoughThePlayersTableIsRebuilt(@TempDir Path folder)
            throws IOException, SQLException {
        upgrade(folder, 3, """
                    INSERT INTO player VALUES (5, 'Ana', 'ana', 1), (9, 'Gone', 'gone', 0); DELETE FROM player WHERE id = 9;
                    INSERT INTO device VALUES ('%s', 5);
                    INSERT INTO room VALUES (1, 'BCDFGH', 'sums', 'Sums', 'main', 1, 'own', 7, NULL, 'STARTED', 0);
                    INSERT INTO match VALUES (1, 'sums', 'Sums', 1, 'main', 'own', 7, 1, 7, 'ROOM', '1', 0, 86400000, 86400001, 'FINISHED', NULL);
                    INSERT INTO seat VALUES (1, 0, 5, 'Ana', 1, '');
                    INSERT INTO attempt VALUES (1, 0, 0, 86400000, '1 + 1 =', '2', '2', 'right', 1, 0, 900, 1);
                    INSERT INTO league VALUES (1, 'sums', 1, 'main', 'own', '', '', '');
                    INSERT INTO ranking VALUES (1, 5, 1, 1);
                    INSERT INTO member VALUES (1, 5, 1, 0)""".formatted(OptionValue.text("cookie").hash()));

        Pupil ana = host.get(Devices.class).holder("cookie").orElseThrow();
        assertThat(ana).isEqualTo(new Pupil(5, "Ana", Pupil.NO_CLASS));
        Room room = host.get(Classroom.class).withCode("BCDFGH").orElseThrow();
        assertThat(room.label().day()).contains(LocalDate.EPOCH.plusDays(1));
        assertThat(host.get(RoomStore.class).members(room))
                .extracting(Member::pupil)
                .containsExactly(ana);
        assertThat(host.get(Memories.class).progress(ana))
                .extracting(Progress::right)
                .containsExactly(1L);
        assertThat(host.get(Scores.class).tables().get(0).bests())
                .containsExactly(new ScoreTable.Best(ana, 1, 1, LocalDate.EPOCH.plusDays(1)));
        assertThat(host.get(Scores.class).leaders(ana, 0, 1)).hasSize(1);
        assertThat(host.get(Classes.class).add("4B", List.of("Ana")).added())
                .extracting(Pupil::id)
                .containsExactly(10L);

        host.get(Erasures.class).erase(List.of(ana));
        assertThat(host.database.number("SELECT count(*) FROM (SELECT 1 FROM device UNION ALL SELECT 1 FROM member)"))
                .contains(0L);
    }

    @Test
    void aJournalOfFormat4KeepsItsVerdictsWhateverTheJudgeNowSays(@TempDir Path folder)
            throws IOException, SQLException {
        upgradeFormat4(folder, """
                INSERT INTO seat (match, seat, player, name, score) VALUES (1, 0, 5, 'Ana', 1);
                INSERT INTO move VALUES (1, 0, 'kitty', 900, 1234, 0, 'REPLY'), (1, 1, ' kitten ', 900, 5678, 0, 'REPLY');
                INSERT INTO attempt VALUES
                  (1, 0, 0, 0, '7 * 8 =', 'kitty', 'kitten', 'right', 1, 0, 900, 1, '7*8', 'GOOD', 0),
                  (1, 1, 0, 900, 'Your answer:', 'kitten', 'kitten', 'wrong', 1, 0, 900, 0, char(10) || 'kitten' || char(10) || 'ab', 'GOOD', 0);
                INSERT INTO memory VALUES (5, 'pets', '7*8', '7 * 8', 0, 0, 0, 0, 1, 1, 0, 'GOOD', 'GOOD', 1, 1, 900, '7 × 8', 1)""");
        host.games.install(
                "pets",
                match -> IntStream.range(0, 3)
                        .forEach(round -> match.player().ask(Question.of("A pet?", Answer.words("kitten")))));

        try (MatchDriver resumed = host.get(Matches.class).resume(1).orElseThrow()) {
            assertThat(Event.transcript(resumed.transcript(0), ROOT))
                    .containsSubsequence("kitty", "Correct!", "kitten", "Not quite.");
            assertThat(play(resumed, "kitten").scene().score()).isEqualTo(2);
        }
        assertThat(host.database.list(
                        "SELECT shown_question FROM attempt WHERE number < 2 ORDER BY number", row -> row.getString(1)))
                .containsExactly("7 × 8 =", "[picture]");
    }

    @Test
    void repliesOfFormat4ThatWereJudgedInOneStepAreJudgedAgain(@TempDir Path folder) throws IOException, SQLException {
        upgradeFormat4(folder, """
                INSERT INTO seat (match, seat, player, name, score) VALUES (1, 0, 5, 'Ana', 1);
                INSERT INTO move VALUES (1, 0, 'zebra', 900, 1234, 0, 'REPLY'), (1, 1, 'cat', 900, 5678, 0, 'REPLY');
                INSERT INTO attempt VALUES
                  (1, 0, 0, 0, '?', 'zebra', 'cat', 'wrong', 1, 0, 900, 0, NULL, NULL, 0),
                  (1, 1, 0, 0, '?', 'cat', 'cat', 'right', 1, 0, 900, 1, NULL, NULL, 0)""");
        host.games.install("pets", match -> {
            Player player = match.player();
            List<String> both = List.of(
                    player.ask(Prompt.text("? ")).text(),
                    player.ask(Prompt.text("? ")).text());
            both.forEach(typed -> player.record(Attempt.of(
                    match.judge(typed, Question.of("?", List.of("cat"))).isRight())));
            player.ask(Prompt.text("More: "));
        });

        try (MatchDriver resumed = host.get(Matches.class).resume(1).orElseThrow()) {
            assertThat(resumed.view(0).scene().score()).isEqualTo(1);
        }
    }

    @Test
    void anEndingOfFormat4KeepsEveryKindOfBlock(@TempDir Path folder) throws IOException, SQLException {
        Picture dot = new Canvas(9, 9).circle(4, 4, 3).picture();
        upgradeFormat4(folder, """
                UPDATE match SET state = 'FINISHED';
                INSERT INTO seat (match, seat, player, name) VALUES (1, 0, 5, 'Ana');
                INSERT INTO file VALUES ('%1$s', x'%2$s');
                INSERT INTO ending VALUES (1, 0, '{"state": "FINISHED", "score": 7, "outcome": "won", "timedOut": true,
                  "scoring": "SPEED", "ranking": "RANKED", "earlierBest": 3, "code": "PETS-1", "failure": "", "verdict": "RIGHT",
                  "daily": {"date": "2026-03-02", "title": "Pets", "marks": ["HINT"], "share": ["x"], "score": 7, "outcome": "won", "streak": 2},
                  "badges": [{"kind": "ANSWERS", "number": 1, "game": "pets"}], "found": ["tea"],
                  "earlier": [{"tone": "PLAIN", "text": "[1]"}], "response": [{"tone": "RIGHT", "text": "Yes"}], "lines": [],
                  "panel": [
                    {"kind": "TEXT", "texts": ["{}"], "rows": [], "numbers": []},
                    {"kind": "SLOTS", "texts": ["a", ""], "rows": [], "numbers": []},
                    {"kind": "GRID", "texts": [], "rows": [["A", "Qu"]], "numbers": [1]},
                    {"kind": "METER", "texts": ["Lives"], "rows": [], "numbers": [1, 2]},
                    {"kind": "TABLE", "texts": ["h", "i"], "rows": [["1", "2"], ["3", "4"]], "numbers": []},
                    {"kind": "BOARD", "texts": [], "numbers": [2, 1, 2, 0], "rows":
                      [["a1", "NEAR", "false"], ["b1", "NEAR", "false"], ["a2", "NEAR", "true"], ["b2", "NEAR", "true"]]},
                    {"kind": "PICTURE", "texts": ["%1$s", "A dot"], "rows": [], "numbers": []},
                    {"kind": "CHART", "texts": [], "rows": [["7", "3", "true"], ["open", "", "false"]], "numbers": [5]},
                    {"kind": "PREFORMATTED", "texts": [" art"], "rows": [], "numbers": []}]}')""".formatted(dot.hash(), HexFormat.of().formatHex(dot.bytes())));

        SeatView view = host.get(LiveMatches.class).view(1, 0, Language.ROOT);

        Screen screen = Screen.empty()
                .withText("{}")
                .withSlots(List.of("a", ""))
                .withGrid(List.of(List.of("A", "Qu")), List.of(1))
                .withMeter("Lives", 1, 2)
                .withTable(List.of("h", "i"), List.of(List.of("1", "2"), List.of("3", "4")))
                .withBoard(Board.of(
                                2,
                                2,
                                cell -> Tile.of("" + cell).in(Tile.Style.NEAR).marked(cell.row() == 1))
                        .inBoxes(1, 2)
                        .withoutAxes())
                .withPicture(dot, "A dot")
                .withChart(List.of(Bar.of("7", 3).right(true), Bar.of("open")), 5)
                .withPreformatted(" art");
        assertThat(view.scene())
                .usingRecursiveComparison()
                .isEqualTo(new Scene(
                        List.of(new Line(Tone.PLAIN, Text.literal("[1]"))),
                        List.of(),
                        List.of(new Line(Tone.RIGHT, Text.literal("Yes"))),
                        List.of(),
                        Tone.RIGHT,
                        Data.of(screen),
                        7,
                        false,
                        Task.over(List.of("tea")),
                        0));
        assertThat(ending(view))
                .isEqualTo(new Ending(
                        Ending.State.FINISHED,
                        "won",
                        true,
                        ScoringChoice.SPEED,
                        new Ranking(Ranking.Kind.RANKED, Optional.of(3)),
                        Optional.of(new DailyResult(
                                LocalDate.of(2026, 3, 2),
                                "Pets",
                                List.of(AttemptKind.HINT),
                                List.of("x"),
                                7,
                                "won",
                                2)),
                        Optional.of("PETS-1"),
                        List.of(new Badge(Badge.Kind.ANSWERS, 1, "pets")),
                        Text.literal("")));
    }

    @Test
    void answersOfFormat4CountOnTheirOwnDays(@TempDir Path folder) throws IOException, SQLException {
        upgradeFormat4(folder, """
                INSERT INTO seat (match, seat, player, name) VALUES (1, 0, 5, 'Ana');
                INSERT INTO attempt VALUES
                  (1, 0, 0, 0, 'One?', '1', '1', 'right', 1, 0, 900, 1, NULL, NULL, 0),
                  (1, 1, 0, 86400000, 'Two?', '3', '2', 'wrong', 1, 0, 900, 0, NULL, NULL, 0)""");
        Pupil ana = host.get(Players.class).find(5).orElseThrow();

        assertThat(Stream.of(LocalDate.EPOCH, LocalDate.EPOCH.plusDays(1))
                        .flatMap(day -> host.get(MarkStore.class).played(ana, new Dates(day, day)).stream()))
                .extracting(MarkStore.Played::mark)
                .containsExactly(Mark.of(1, 1), Mark.of(0, 1));
    }

    /** Opens a store of format 4 in which Ana has one match, with some more rows. */
    private void upgradeFormat4(Path folder, String rows) throws IOException, SQLException {
        upgrade(folder, 4, """
                INSERT INTO player (id, name, folded) VALUES (5, 'Ana', 'ana');
                INSERT INTO match (id, game, title, revision, mode, scoring, seed, seed_given, seed_played, origin, occasion, zone_seconds, started)
                VALUES (1, 'pets', 'Pets', 1, 'main', 'own', 7, 1, 7, 'CHOSEN', '', 0, 0);
                """ + rows);
    }

    private void upgrade(Path folder, int format, String rows) throws IOException, SQLException {
        Path file = folder.resolve("parlor.db");
        try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = old.createStatement()) {
            for (int number = 1; number <= format; number++) {
                try (InputStream in = Migrations.class.getResourceAsStream("00" + number + ".sql")) {
                    sql.executeUpdate(new String(in.readAllBytes(), UTF_8));
                }
            }
            sql.executeUpdate("PRAGMA user_version = " + format + "; PRAGMA application_id = "
                    + Migrations.APPLICATION_ID + ";" + rows);
        }
        host.close();
        host = hostOn(Database.at(file));
    }
}
