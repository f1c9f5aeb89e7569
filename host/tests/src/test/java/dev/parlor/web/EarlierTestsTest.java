package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Match;
import dev.parlor.api.Prompt;
import dev.parlor.api.SimpleGame;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.progress.Memories;
import dev.parlor.engine.skill.Recall;
import dev.parlor.store.Database;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a store that Parlor 1.1 left with homework, a closed test (2), and open tests that were under way. */
class EarlierTestsTest extends AtSchool {
    @TempDir
    Path folder;

    @BeforeEach
    void upgrade() throws Exception {
        upgradeAfter();
    }

    @Test
    void aReplyThatThePaperTakesIsRightInAnEarlierTryToo() throws Exception {
        upgradeAfter("UPDATE attempt SET reply = 'voiture' WHERE match = 5 AND number = 1");

        assertThat(text(teacher.get("/teacher/assignments/3"))).contains("Ana done 5 of 5");
    }

    @Test
    void triesThatHadTheQuestionsInAnotherOrderAreMarkedAgainOrBegunAgain() throws Exception {
        upgradeAfter(
                "UPDATE attempt SET number = number + 10 WHERE match IN (5, 6) AND number < 2",
                "UPDATE attempt SET number = 11 - number WHERE number >= 10");

        assertThat(text(teacher.post("/teacher/assignments/3/key", "answer=voiture&answer=voitur&number=1")))
                .contains("Ana done 5 of 5", "Bo not started");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/3", ""), answers(3));
        assertThat(text(teacher.get("/teacher/assignments/3"))).contains("Bo done 5 of 5");
    }

    @Test
    void aPaperIsInTheLanguageThatItsTestWasSatIn() throws Exception {
        upgradeAfter("UPDATE match SET language = iif(id = 5, 'de', iif(id = 6, '', 'fr'))");

        assertThat(paper(3).title())
                .isEqualTo(host.get(GameCatalog.class)
                        .game("word")
                        .title(Language.of("de").orElseThrow()));
    }

    @Test
    void marksAreThoseThatPupilsWereTold() {
        assertThat(teacher.get("/teacher/classes/1/markbook.csv?to=2099-01-01&from=2099-01-01")
                        .body()
                        .lines()
                        .skip(1)
                        .limit(2))
                .containsExactly(
                        "Ana,not started,,,not started,,,not started,,,done,4,5,done,1,2,done,4,5",
                        "Bo,not started,,,not started,,,not started,,,started,,,started,,,not started,,");
        assertThat(text(signedIn(1).get("/work/2"))).contains("Right first time: 1 of 2", "loup");
    }

    @Test
    void anOpenTestLeavesItsPupilsProgressUntilItIsReleased() {
        Device ana = signedIn(1);
        assertThat(text(ana.get("/progress"))).contains("5 of 7").doesNotContain("voiture");
        assertThat(text(ana.get("/work/3"))).contains("Handed in").doesNotContain("voitur");
        assertThat(host.get(Memories.class).progress(stored(3))).isEmpty();
        assertThat(host.get(Memories.class).recall(stored(3), "math")).isEqualTo(Recall.NONE);

        teacher.post("/teacher/assignments/3/close", "");
        assertThat(text(ana.get("/progress"))).contains("9 of 12", "voiture shaky 1 of 2");
    }

    @Test
    void anotherAnswerThatIsAllowedReachesTheirTriesToo() {
        int number = List.of(answers(3)).indexOf("voiture");

        assertThat(text(teacher.post("/teacher/assignments/3/key", "answer=voiture&answer=voitur&number=" + number)))
                .contains("Ana done 5 of 5");
    }

    @Test
    void thoseWhoWereSittingOneGoOnWhereTheyWere() {
        Device bo = signedIn(2);
        assertThat(text(bo.get("/"))).contains("3 of 5", "Word 3: listen to your teacher");
        assertThat(text(answer(bo, bo.get("/"), "fromage", "jardin", "bateau"))).contains("Handed in");
        assertThat(text(teacher.get("/teacher/assignments/3"))).contains("Bo done 4 of 5");

        Device cy = signedIn(3);
        assertThat(text(asked(cy, cy.get("/")))).contains("6 of 25", "12 × 12 =");
        assertThat(signedIn(4).get("/").body()).contains("data-millis=\"54988\"", ">312\u00A0÷\u00A06");
    }

    @Test
    void oneOnAGameThatJudgesForItselfGoesOnOnceThatIsInstalled() {
        Device ed = signedIn(5);
        assertThat(ed.post("/work/6", "").statusCode()).isEqualTo(400);
        host.games.install(new Doubles());

        assertThat(text(answer(ed, ed.post("/work/6", ""), "44")))
                .contains("3 of 3", "Double 23?")
                .doesNotContain("Correct");
        answer(ed, ed.get("/"), "1");
        assertThat(text(teacher.get("/teacher/assignments/6"))).contains("Ed done 2 of 3");
    }

    @Test
    void openingAClosedOneAgainGivesAWholeTryToWhoeverHadNotFinished() {
        teacher.post("/teacher/assignments/3/close", "");
        teacher.post("/teacher/assignments/2/reopen", "");

        Device bo = signedIn(2);
        answer(bo, bo.post("/work/2", ""), answers(2));

        assertThat(text(teacher.get("/teacher/assignments/2"))).contains("Ana done 1 of 2", "Bo done 2 of 2");
    }

    @Test
    void anotherTryAtAClosedOneLeavesTheOtherMarksReleased() {
        teacher.post("/teacher/assignments/3/close", "");
        host.clock.pass(Duration.ofDays(400));
        teacher.post("/teacher/assignments/2/again", "pupil=2");
        assertThat(text(signedIn(1).get("/work/2"))).contains("Right first time: 1 of 2");
        Device bo = signedIn(2);
        assertThat(bo.get("/").body()).contains("/work/2");
        assertThat(text(answer(bo, bo.post("/work/2", ""), answers(2)))).contains("Handed in");
        assertThat(text(teacher.get("/teacher/assignments/2"))).contains("Ana done 1 of 2", "Bo done 2 of 2");
    }

    /** Opens a copy of the store, with these changes to what 1.1 had recorded. */
    private void upgradeAfter(String... changes) throws IOException, SQLException {
        stop();
        Path copy = Files.copy(
                Path.of("../../releases/1.1/tests/parlor.db"),
                Files.createTempDirectory(folder, "home").resolve("parlor.db"));
        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + copy);
                Statement statement = store.createStatement()) {
            for (String change : changes) {
                statement.executeUpdate(change);
            }
        }
        serve(Database.at(copy));
        teacher = teacher();
    }

    public static final class Doubles implements SimpleGame {
        @Override
        public void play(Match match) {
            for (int n = 21; n <= 23; n++) {
                boolean right =
                        match.player().ask(Prompt.number("Double " + n + "? ")).isNumber(2L * n);
                match.player().record(Attempt.of(right).withExpected("" + 2 * n));
                match.player().say(right ? "Correct!" : "No.");
            }
        }
    }
}
