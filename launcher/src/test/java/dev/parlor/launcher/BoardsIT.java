package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The examples, installed by their ids and played by hand. */
class BoardsIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @Test
    void cellsAreTappedHeldAndSteeredInABrowser() throws IOException {
        Stream.of("mines", "fives", "clock")
                .forEach(id -> parlor.asProcess().run("install", id).ok());
        try (Server server = new Server(parlor)) {
            Tab mia = CHROMIUM.open(server.address).named("Mia").go("/play/mines/classic");
            mia.page.check("[value=large]");
            mia.tap("#start button");
            mia.page.click("[data-cell=a1]", new Page.ClickOptions().setButton(MouseButton.RIGHT));
            mia.page.click("[data-cell=b1]", new Page.ClickOptions().setDelay(700));
            mia.page.keyboard().press("ArrowRight");
            mia.page.keyboard().press("f");
            mia.tap("#alternate");
            mia.atOnce(() -> mia.page.dblclick("[data-cell=d1]"));
            mia.page.click("[data-cell=e1]");
            mia.expect("[data-face=🚩]").hasCount(5);
            mia.expect("#score").hasText("0");
            mia.tap("#alternate");
            mia.tap("[data-cell=h8]");
            mia.expect("[data-cell=h8]").hasAttribute("aria-label", "open, row 8, column 8");
            mia.audit("mines");

            mia.start("fives/classic");
            "fjords".chars().forEach(letter -> mia.page.click("[data-types=" + (char) letter + "]"));
            mia.expect(".is-input [data-face=d]").hasCount(1);
            mia.tap("[data-sends]");
            mia.expect("#keys .is-plain").hasCount(21);
            mia.audit("fives");

            mia.start("clock/classic");
            mia.expect(".figure").hasJSProperty("naturalWidth", 200);
            mia.audit("clock");
        }
    }

    @Test
    void cellsArePickedByKeysAndMouseInATerminal() throws IOException {
        parlor.asProcess().run("install", "four-in-a-row").ok();
        try (Tmux screen = new Tmux(
                folder,
                80,
                24,
                parlor.command("play", "four-in-a-row", "--player", "Ana", "--player", "Bo"),
                "NO_COLOR=1",
                "LC_ALL=C")) {
            screen.await("Ana, your turn");
            screen.press("Left", "Enter").await("Bo, your turn");
            assertThat(screen.tmux("display-message", "-p", "#{mouse_any_flag}").strip())
                    .isEqualTo("1");
            screen.press("\033[<0;30;3M", "\033[<0;30;3m").await("6  .   .   X   .   .   .   O *");
            screen.press("a", "Enter").await("6  X * .   X");
            screen.press("C-c").awaitExit(130);
            assertThat(screen.tmux("display-message", "-p", "#{mouse_any_flag}").strip())
                    .isEqualTo("0");
        }
    }
}
