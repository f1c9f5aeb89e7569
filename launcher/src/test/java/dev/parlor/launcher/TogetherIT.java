package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
