package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.store.Database;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchPagesTest extends Served {
    @Test
    void aReplyCountsOnceAndAMatchOutlivesTheServer() {
        Device pupil = pupil("Ana");
        String match = path(pupil.post("/play/math/classic", ONES));
        pupil.post(match, "n=0&text=1");
        assertThat(pupil.post(match, "n=0&text=1").body()).contains(score(1));
        restart();
        assertThat(pupil.post(match, "n=1&text=1").body()).contains(score(2));
    }

    @Test
    void everyLineThatATerminalShowsIsOnThePage() {
        host.games.install("signs", match -> {
            Player player = match.player();
            player.ask(Prompt.text("? "));
            player.say(Tone.RIGHT, "Said before the record");
            player.record(Attempt.of(true));
            List.of("🟩🟨⬛", "_ _ _", "---", "<b>\u202E").forEach(player::say);
            player.ask(Prompt.text("? "));
        });
        Device pupil = pupil("Ana");
        assertThat(pupil.post(path(pupil.post("/play/signs/main", "")), "n=0&text=x")
                        .body())
                .containsSubsequence(
                        "Said before the record", ">🟩🟨⬛<", ">_ _ _<", ">---<", ">&lt;b&gt;\uFFFD<", "id=\"reply\"");
    }

    @Test
    void anEndingIsWholeAndTheSamePageLater() {
        Device pupil = pupil("Ana");
        String match = path(pupil.post("/play/math/check", "option-pause=0"));
        for (int n = 0; n < 28; n++) {
            pupil.post(match, "n=" + n + "&text=0");
            pupil.get(match);
            host.clock.passSeconds(3);
        }
        String ending = pupil.get(match).body();
        String address = server.address();
        assertThat(ending).contains("0 of 25", "/join?code=");
        host.clock.pass(Duration.ofDays(400));
        restart();
        // Only the coins are of the day.
        assertThat(pupil.get(match).body())
                .isEqualToIgnoringWhitespace(
                        ending.replace(address, server.address()).replaceFirst("(?s)<a id=\"saving\".*?</a>", ""));
    }

    @Test
    void aCrashOrAHangEndsOnlyItsOwnMatch() {
        Device ana = pupil("Ana");
        String match = path(ana.post("/play/math/classic", ""));
        host.games.install("crash", rules -> {
            throw new IllegalStateException("boom");
        });
        host.games.install("stuck", rules -> new Semaphore(0).acquireUninterruptibly());
        Device bo = pupil("Bo");
        assertThat(bo.post("/play/crash/main", "").body())
                .contains("stopped working")
                .doesNotContain("boom");
        assertThat(bo.post("/play/stuck/main", "").body()).contains("stopped working");
        assertThat(bo.post("/play/stuck/main", "").body()).contains("switched off");
        assertThat(ana.post(match, "n=0&text=5").body()).contains("division limit");
    }

    @Test
    void aReplyToAMatchThatWentOnElsewhereIsNotAcknowledged() {
        Device pupil = pupil("Ana");
        String match = path(pupil.post("/play/math/classic", ONES));
        try (MatchDriver elsewhere = host.get(Matches.class).resume(1).orElseThrow()) {
            elsewhere.reply(0, 0, "1");
        }
        assertThat(pupil.post(match, "n=0&text=7").statusCode()).isEqualTo(409);
        assertThat(pupil.post(match, "n=1&text=1").body()).contains(score(2));
    }

    @Test
    void aFullDiskIsNamedToTheTeacherAndPupilsHearThatPlayIsNotSaved() {
        Device teacher = teacher();
        Device pupil = pupil("Ana");
        host.database
                .health()
                .failed(new StoreFailure(StoreFailure.Kind.DISK_FULL, Text.literal("The disk is full."), null));
        assertThat(teacher.get("/teacher").body()).contains("not being saved", "The disk is full.");
        assertThat(pupil.get("/").body()).contains("cannot save your play").doesNotContain("disk");
        pupil.post("/play/math/classic", "");
        assertThat(teacher.get("/teacher").body()).doesNotContain("not being saved");
    }

    @Test
    void damageFoundWhileServingIsNamedToTheTeacher(@TempDir Path folder) throws IOException {
        stop();
        Path file = folder.resolve("parlor.db");
        serve(Database.at(file));
        Device pupil = pupil("Ana");
        stop();
        serve(Database.at(file));
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 4096, bytes.length, (byte) 'x');
        Files.write(file, bytes);

        assertThat(pupil.get("/").body()).contains("cannot save your play").doesNotContain("parlor.db");
        Device teacher = device();
        assertThat(AtSchool.text(teacher.get(teacherPath()))).contains("parlor.db is damaged");
        assertThat(teacher.get("/teacher").statusCode()).isEqualTo(503);
        assertThat(device().get("/health").statusCode()).isEqualTo(503);
    }

    @Test
    void scoresShowNoTextThatAPupilTyped() {
        host.games.install(
                "free",
                mode -> mode.withOptions(Option.text("note", "Any text.", Option.Input::text)),
                match -> match.player().record(Attempt.of(true)));
        pupil("Ana").post("/play/free/main", "option-note=" + "rude".repeat(7000));
        assertThat(pupil("Bo").get("/scores").body())
                .contains("Ana", "Note (own choice)")
                .doesNotContain("rude");
    }

    @Test
    void everyScoreTableIsOnOnePageAndTheNewestComeFirst() {
        host.games.install(
                "free",
                mode -> mode.withOptions(Option.number("size", "Any size.", 1, 99)),
                match -> match.player().record(Attempt.of(true)));
        Device ana = pupil("Ana");
        for (int size = 10; size <= 22; size++) {
            ana.post("/play/free/main", "option-size=" + size);
        }

        assertThat(ana.get("/scores").body())
                .containsSubsequence("Size: 22", "Size: 11", "/scores?page=2")
                .doesNotContain("Size: 10", "Newer scores");
        assertThat(ana.get("/scores?page=2").body())
                .contains("Size: 10", "/scores?page=1")
                .doesNotContain("Size: 11", "Older scores");
        assertThat(ana.get("/scores?page=999999999999999999").statusCode()).isEqualTo(404);
    }

    @Test
    void aSentenceWrapsHoweverShortAndOnlyASumIsKeptOnOneLine() {
        Device mia = pupil("Mia");
        assertThat(mia.post("/play/math/topics", "seed=8&option-year=1&option-topic=fractions&option-questions=1")
                        .body())
                .contains("class=\"question\">What is a quarter of 12?");
        assertThat(mia.post("/play/math/sprint", "seed=8").body()).contains("id=\"unranked\"");
        assertThat(mia.post("/play/math/practice", "").body()).containsPattern("class=\"sum\">\\d+\\D+\\d+");
    }

    @Test
    void aWordThatWasNotGuessedIsToldBeforeTheEnding() {
        host.games.install("guess", match -> {
            match.player().draw(Screen.empty().withSlots(List.of("c", "", "t")));
            match.player().ask(Prompt.text("Letter: "));
            match.player().say(Tone.WRONG, "It is cat");
        });
        Device mia = pupil("Mia");

        assertThat(mia.post(path(mia.post("/play/guess/main", "")), "n=0&text=x")
                        .body())
                .contains("It is cat", "id=\"next\"")
                .doesNotContain("id=\"end\"");
    }

    @Test
    void aBrowserWithoutScriptsLooksAgainWhenAPauseIsOver() {
        host.games.install("wait", match -> {
            match.player().pause(Duration.ofSeconds(3));
            match.player().ask(Prompt.text("Say: "));
        });
        Device mia = pupil("Mia");
        HttpResponse<String> paused = mia.post("/play/wait/main", "");
        host.clock.passSeconds(4);

        assertThat(paused.body()).contains("<noscript><meta http-equiv=\"refresh\" content=\"4\">");
        assertThat(mia.get(path(paused)).body()).contains("Say").doesNotContain("refresh");
    }

    @Test
    void aWordFromAWindowThatIsBehindIsHandedBackAndARepeatIsNot() {
        host.games.install("words", match -> {
            for (int word = 0; word < 3; word++) {
                match.player().ask(Prompt.text("A word: "));
            }
        });
        Device ana = pupil("Ana");
        String path = path(ana.post("/play/words/main", ""));
        ana.post(path, "n=0&text=owl");

        assertThat(ana.post(path, "n=0&text=owl").body()).doesNotContain("another window");
        assertThat(ana.post(path, "n=0&text=wren").body()).contains("another window", "data-n=\"1\"");
    }
}
