package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A family plays together, with no teacher. */
class TogetherIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @Test
    void atOneKeyboardPlayersTakeTurnsAndTheWinnerIsNamed() {
        String command = "play boggle party --board PERS/LATG/SINE/TERS --player Ana --player Bo";
        assertThat(parlor.type("pear\nline\n\npear\n\nskip\n", command.split(" ", -1))
                        .ok())
                .containsSubsequence(
                        "== Ana ==",
                        "== Bo ==",
                        "== Everyone ==",
                        "PEAR: found by Ana, Bo",
                        "Ana: 1",
                        "Bo: 0",
                        "First place: Ana");
    }

    @Test
    void onASlowNetworkAPauseLosesNoAnswerAndADoubleTapAcceptsOnlyOne() throws IOException {
        try (Server server = new Server(parlor)) {
            Tab teacher = CHROMIUM.open(server.teacherLink).go("/teacher/new/word/live");
            teacher.page.fill("#option-seconds", "600");
            teacher.tap("#open button");
            String code = teacher.page.textContent(".big-code");
            List<Tab> pupils = Stream.of("Mia", "Tom")
                    .map(name -> CHROMIUM.open(server.address).named(name).go("/join?code=" + code))
                    .toList();
            pupils.forEach(pupil -> pupil.tap("main form button"));
            pupils.forEach(pupil -> pupil.page.waitForURL("**/room/*"));
            teacher.go("/teacher/rooms/1/projector").tap("#start");
            pupils.get(0).reply("wombat");
            Tab tom = pupils.get(1);
            tom.expect("#reply[data-n]").isVisible();

            tom.holdRequests();
            tom.page.fill("#text", "numbat");
            tom.page.press("#text", "Enter");
            teacher.tap("#leading summary");
            teacher.tap("#pause");
            teacher.expect("#match").hasAttribute("data-turn", "standstill");
            tom.releaseRequests();
            tom.expect("#match").hasAttribute("data-turn", "standstill");
            teacher.tap("#next");
            teacher.tap("text=Show other answers");
            teacher.expect(".chart").containsText("numbat");

            teacher.expect("text=Accept “wombat”").isVisible();
            teacher.holdRequests();
            teacher.tap("text=Accept “wombat”");
            // It then counts as a tap that is repeated on purpose, however long this test takes over it.
            teacher.page.evaluate("document.querySelector('.action').toggleAttribute('data-repeats')");
            teacher.page.locator("text=Accept “wombat”").dispatchEvent("click");
            teacher.releaseRequests();
            pupils.get(0).expect("#score").hasText("100");
            teacher.tap("#next");
            tom.expect("#progress").containsText("2 of");
            tom.expect("#score").hasText("0");
        }
    }

    @Test
    void theOpenerLeadsALiveQuizFromHerPhone() throws IOException {
        try (Server server = new Server(parlor)) {
            Tab mia = CHROMIUM.open(server.address).named("Mia").start("word/live", "questions", "1", "seconds", "600");
            String code = mia.page.textContent(".big-code");
            Tab tom = CHROMIUM.open(server.address).named("Tom").go("/join?code=" + code);
            tom.tap("main form button");
            Tab stage = CHROMIUM.open(server.address).go("/stage/" + code);
            mia.expect("#here").containsText("Tom");
            mia.tap("#start");

            tom.reply("wombat");
            stage.expect("#answered").hasText("1 of 2 answered");
            assertThat(parlor.run("resume", "1").refusal()).contains("belongs to a room");
            assertThat(parlor.type("y\n", "players", "delete", "Tom").refusal()).contains("in a game with others");
            mia.reply("numbat");
            mia.tap("text=Show other answers");
            stage.expect(".chart").containsText("wombat");
            mia.audit("reveal");
            mia.tap("text=Accept “wombat”");
            tom.expect("#match").hasAttribute("data-verdict", "right");
            mia.tap("#next");
            stage.expect("#finale h1").hasText("Tom wins!");
            mia.expect("#winner").hasText("Tom wins!");
            mia.audit("podium");
            mia.tap("#rematch");
            tom.expect("#wins").containsText("Tom");
            stage.expect(".big-code").hasText(code);
            stage.audit("television");
        }
    }
}
