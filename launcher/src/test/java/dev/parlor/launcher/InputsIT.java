package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every kind of reply in each front end, and every game on a small screen. */
class InputsIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final String PARTS =
            Path.of("src/test/resources/Parts.java").toAbsolutePath().toString();
    private static final String[] REPLIES = {
        "line [a1, a2, a3]", "cells [a1, b1]", "order [1, 0, 2]", "place 51", "keys 1+2", "way LEFT"
    };

    @Test
    void aPipeIsToldHowToAnswerAndWhatElseItMayType() {
        parlor.run("install", PARTS).ok();
        String out = parlor.type(
                        "a1 b3\nA1-a3\na1\na1, b1\n2 1 3\n101\n51\n1+2\n" + "2\n".repeat(8) + "sideways\nl\n",
                        "play",
                        "parts")
                .ok();
        assertThat(out)
                .containsSubsequence(REPLIES)
                .contains(
                        "two ends of a straight line",
                        "Type 2-3 of the cells",
                        "cold ... hot",
                        "Type ? for: Hint",
                        "[x] Tug",
                        "Your fleet");
    }

    @Test
    void keysAloneDoInATerminal() throws IOException {
        parlor.run("install", PARTS).ok();
        try (Tmux screen =
                new Tmux(folder, 100, 30, parlor.asProcess().command("play", "parts"), "NO_COLOR=1", "LC_ALL=C")) {
            screen.await("Enter at each end");
            screen.press("Up", "Up", "Up", "Up", "Up");
            screen.press("Enter", "Down", "Down", "Enter").await(REPLIES[0]);
            screen.press("Up", "Up", "Space", "Right", "Space", "Enter").await(REPLIES[1]);
            screen.press("2 1 3", "Enter").await(REPLIES[2]);
            screen.press("Right", "Enter").await(REPLIES[3]);
            screen.press("1+2", "Enter").await(REPLIES[4]);
            screen.press("2", "2", "2", "2", "2", "2", "2", "2").await("Arrows move");
            screen.press("Left").await(REPLIES[5]);
        }
    }

    @Test
    void touchOrKeysDoInABrowserAndEveryGameFitsAPhone() throws IOException {
        parlor.run("install", PARTS).ok();
        try (Stream<Path> examples = Files.list(Parlor.JAR.resolveSibling("examples"))) {
            for (Path jar :
                    examples.filter(file -> file.toString().endsWith(".jar")).toList()) {
                Files.copy(jar, parlor.home.resolve("games").resolve(jar.getFileName()));
            }
        }
        // Or the first page would wait while a worker reads each new jar.
        parlor.asProcess().run("list").ok();
        try (Server server = new Server(parlor.asProcess())) {
            Tab mia = CHROMIUM.open(server.address).named("Mia");
            byTouch(mia.start("parts/classic"));
            byKeys(mia.start("parts/classic"));
            tapsPastTheEnd(mia);
            walk(mia);
        }
    }

    private static void byTouch(Tab mia) throws IOException {
        mia.audit("line");
        mia.slide(0, 10, 20);
        mia.expect("#stage").containsText(REPLIES[0]);
        Stream.of("[data-cell=a1]", "[data-cell=b1]").forEach(mia::tap);
        mia.audit("cells");
        Stream.of(
                        "#send-cells",
                        "[data-key='2']",
                        "[data-key='1']",
                        "[data-key='3']",
                        "#send-picks",
                        "[data-nudges='1']")
                .forEach(mia::tap);
        mia.audit("slider");
        Stream.of("#send-place", "[data-types='1']", "[data-types='+']", "[data-types='2']", "[data-sends]")
                .forEach(mia::tap);
        mia.expect("#stage").containsText(REPLIES[4]);
        BoundingBox arrow = mia.page.locator("[data-key='2']").boundingBox();
        mia.page.keyboard().press("Shift");
        IntStream.range(0, 8).forEach(any -> mia.page.mouse().click(arrow.x + 20, arrow.y + 20));
        mia.expect("#score").hasText("8");
        mia.audit("direction");
        mia.page.keyboard().press("Shift");
        mia.page.mouse().move(200, 200);
        mia.page.mouse().down();
        mia.page.mouse().move(100, 210);
        mia.page.mouse().up();
        Stream.of(REPLIES).forEach(mia.expect("#end")::containsText);
    }

    private static void byKeys(Tab mia) {
        List<String> steps = List.of(
                "[data-picks=line]",
                "ArrowDown Enter ArrowDown ArrowDown Enter",
                "#send-cells",
                "ArrowUp ArrowUp Space ArrowRight Space Enter",
                "#send-picks",
                "2 1 3 Enter",
                "#slider",
                "ArrowRight Enter",
                "#keys",
                "1 + 2 Enter");
        for (int at = 0; at < steps.size(); at += 2) {
            mia.page.waitForSelector(steps.get(at));
            Stream.of(steps.get(at + 1).split(" ", -1)).forEach(mia.page.keyboard()::press);
        }
        for (int score = 0; score < 8; score++) {
            mia.expect("#match:has(#choices) #score").hasText("" + score);
            mia.page.keyboard().press("2");
        }
        mia.page.waitForSelector("#arrows");
        mia.page.keyboard().press("ArrowLeft");
        Stream.of(REPLIES).forEach(mia.expect("#end")::containsText);
    }

    /** A tap lands on Play again in the very moment that the clock has brought it there. */
    private static void tapsPastTheEnd(Tab mia) {
        mia.page.addInitScript("""
    new MutationObserver((changes, watching) => {
      const again = document.querySelector('#end button.primary');
      if (!again) return;
      watching.disconnect();
      document.body.dataset.taken = again.dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true, detail: 1}));
    }).observe(document, {childList: true, subtree: true});""");
        mia.start("boggle/timed", "seconds", "4");
        mia.page.waitForSelector("body[data-taken=false] #end");
    }

    /** Opens each mode that one child can start without a file, and goes on to its first prompt. */
    private void walk(Tab mia) throws IOException {
        List<String> walked = new ArrayList<>();
        for (Object listed : (List<?>) parlor.run("list", "--json").object().get("games")) {
            Map<?, ?> game = (Map<?, ?>) listed;
            for (Object each : (List<?>) game.get("modes")) {
                String mode = game.get("id") + "/" + each;
                if (mode.matches(".*/(party|live|race)|(any-set|hangman|parts)/.*")) {
                    continue;
                }
                mia.start(mode, 1)
                        .page
                        .locator("#reply[data-n], [data-turn=ready]")
                        .waitFor();
                if (mia.page.isVisible("[data-turn=ready]")) {
                    mia.tap("#next");
                    mia.page.waitForSelector("#reply[data-n]");
                }
                mia.measure(mode.replace('/', '-'));
                walked.add(mode);
            }
        }
        assertThat(walked).contains("word/crossword", "groups/classic").hasSizeGreaterThan(20);
    }

    @Test
    void aCrosswordKeepsItsClueAfterAMissAndTypingTriesAgain() throws IOException {
        try (Server server = new Server(parlor)) {
            Tab tab = CHROMIUM.open(server.address).named("Ana").start("word/crossword");
            String clue = tab.page.textContent("#words");
            tab.page.keyboard().type("qqq\n");
            tab.expect("[data-turn=missed] #words").hasText(clue);

            tab.page.keyboard().type("zz");

            tab.expect("[data-turn=asked] #text").hasValue("zz");
        }
    }
}
