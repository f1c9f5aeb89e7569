package dev.parlor.launcher;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays in real Chromium. With {@code -Dparlor.screenshots=FOLDER} it also saves a picture of each page that it audits. */
class BrowserIT extends Scratch {
    private static Playwright playwright;
    private static Browser browser;

    private final List<String> errors = new CopyOnWriteArrayList<>();
    private Server server;

    @BeforeAll
    static void startBrowser() {
        Path chromium = Needs.program("chromium", "chromium-browser", "google-chrome");
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(List.of("--disable-quic", "--disable-gpu")));
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    @AfterAll
    static void stopBrowser() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @BeforeEach
    void startServer() throws IOException {
        Files.copy(Parlor.TWO_SEAT_GAME, games.resolve("bulls.jar"));
        server = new Server(parlor);
    }

    @AfterEach
    void stopServer() {
        browser.contexts().forEach(context -> context.close());
        server.close();
        Assertions.assertEquals(List.of(), errors);
    }

    @Test
    void aPupilPlaysEachBundledGame() throws IOException {
        Page page = open("/");
        audit(page, "name");
        name(page, "Mia");
        audit(page, "home");

        start(page, "math/classic");
        reply(page, "1");
        reply(page, "1");
        page.click(".keypad >> text=1");
        audit(page, "math");
        page.dblclick("#send");
        assertThat(page.locator(".recent")).containsText("1 correct so far");
        Stream.of("1", "7", "1", "1", "1").forEach(answer -> reply(page, answer));
        assertThat(page.locator(".recent")).containsText("5 out of 6");
        audit(page, "end");

        start(page, "word/classic");
        page.dblclick(".choices >> text=Request a letter", new Page.DblclickOptions().setDelay(150));
        assertThat(page.locator(".slots .shown")).hasCount(1);
        audit(page, "word");
        for (int question = 0; question < 3; question++) {
            page.locator(".choices button:focus").waitFor();
            page.keyboard().press("1");
            reply(page, "x");
        }
        assertThat(page.locator(".final")).containsText("-1400");

        page.navigate(server.address + "/play/boggle/timed");
        page.click("summary");
        page.fill("#option-board", "PERS/LATG/SINE/TERS");
        page.fill("#option-seconds", "180");
        audit(page, "options");
        page.click("text=Start");
        Stream.of(0, 5, 6).forEach(cell -> page.locator(".tile").nth(cell).click());
        page.click("#send");
        assertThat(page.locator(".recent")).containsText("PAT gains 1 point");
        drag(page, 0, 4, 5, 10, 6);
        assertThat(page.locator(".recent")).containsText("PLANT gains 2 points");
        assertThat(page.locator("#clock")).hasText(Pattern.compile("[12]:\\d\\d"));
        audit(page, "boggle");
        page.click("button >> text=Finish");
        assertThat(page.locator(".final")).containsText("3");

        page.click("text=Scores");
        assertThat(page.locator("main")).containsText("boggle timed");
        audit(page, "scores");
        page.click("nav >> text=Progress");
        assertThat(page.locator(".skills .level")).hasCount(144);
        audit(page, "progress");
    }

    @Test
    void aDeadlinePassesByItselfAndAPauseHoldsTheNextPromptBack() {
        Page page = open("/");
        name(page, "Mia");
        page.navigate(server.address + "/play/math/check");
        page.click("summary");
        page.fill("#option-seconds", "3");
        page.fill("#option-pause", "2");
        page.click("text=Start");
        assertThat(page.locator("#reply")).hasAttribute("data-n", "0");
        assertThat(page.locator("#reply")).hasCount(0);
        assertThat(page.locator("#reply")).hasAttribute("data-n", "1");
    }

    @Test
    void twoSeatsPlayAcrossDevicesAndKeepTheirSecrets() throws IOException {
        Page ana = open("/");
        name(ana, "Ana");
        start(ana, "bulls/duel");
        Page bo = open("/join?code=" + ana.textContent(".big-code"));
        name(bo, "Bo");
        bo.click("button >> text=Join");
        reply(ana, "4817");
        reply(bo, "2259");
        reply(ana, "2295");
        assertThat(ana.locator(".waiting")).hasText("Waiting for Bo…");
        Assertions.assertFalse(bo.content().contains("4817") || ana.content().contains("2259"));
        audit(ana, "duel");
        reply(bo, "4817");
        assertThat(ana.locator(".final")).isVisible();
        assertThat(bo.locator(".final")).isVisible();
    }

    @Test
    void aRoomOfThreeOutlivesARefreshAndARestart() throws IOException {
        Page teacher = open(server.teacherLink.substring(server.address.length()));
        assertThat(teacher).hasURL(server.address + "/teacher");
        audit(teacher, "teacher");
        teacher.click("a[href$='word/study']");
        teacher.setInputFiles(
                "#option-pack",
                Files.writeString(
                        folder.resolve("week.csv"), "question,answer\n<b>dog</b>?,chien\ncat?,chat\nbird?,\n"));
        assertThat(teacher.locator("#preview")).containsText("<b>dog</b>?");
        assertThat(teacher.locator("#preview .warning")).containsText("4");
        audit(teacher, "new-room");
        teacher.click("text=Open the room");
        String code = teacher.textContent(".big-code");

        List<Page> pupils = new ArrayList<>();
        for (String name : List.of("Ana", "<i>Bo</i>", "Cy")) {
            Page pupil = open("/");
            name(pupil, name);
            pupil.fill("#code", code.toLowerCase(Locale.ROOT));
            pupil.click("text=Join");
            assertThat(pupil.locator(".waiting")).isVisible();
            pupils.add(pupil);
        }
        audit(pupils.get(0), "lobby");
        assertThat(teacher.locator("main")).containsText("Pupils: 3");
        teacher.click("#start");
        teacher.click("#projector");
        boolean dogFirst = pupils.get(0).locator(".recent").textContent().contains("dog");
        for (Page pupil : pupils) {
            assertThat(pupil.locator(".recent")).containsText(dogFirst ? "<b>dog</b>?" : "cat?");
            Assertions.assertFalse(
                    pupil.content().contains("chien") || pupil.content().contains("chat"));
        }
        reply(pupils.get(0), dogFirst ? "chien" : "chat");
        reply(pupils.get(1), "no");
        pupils.get(1).reload();
        assertThat(pupils.get(1).locator(".recent")).containsText("Question 2 of 2");

        server.restart();
        reply(pupils.get(0), dogFirst ? "chat" : "chien");
        reply(pupils.get(1), "no");
        reply(pupils.get(2), dogFirst ? "chien" : "chat");
        assertThat(teacher.locator(".standings bdi")).hasText(new String[] {"Ana", "Cy", "<i>Bo</i>"});
        assertThat(pupils.get(2).locator("#place")).hasText("Place 2 of 3");
        assertThat(pupils.get(0).locator("main")).not().containsText("--code");
        audit(teacher, "projector");
        teacher.goBack();
        assertThat(teacher.locator("main")).containsText("2 of 3");
        audit(teacher, "room");
    }

    private Page open(String path) {
        Page page = browser.newContext().newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        page.navigate(server.address + path);
        return page;
    }

    private static void name(Page page, String name) {
        page.fill("#name", name);
        page.press("#name", "Enter");
        assertThat(page.locator(".me")).hasText(name);
    }

    private void start(Page page, String mode) {
        page.navigate(server.address + "/play/" + mode);
        page.click("text=Start");
        page.waitForURL(Pattern.compile("/(match|room)/"));
    }

    private static void reply(Page page, String text) {
        page.fill("#text", text);
        Locator answered = page.locator("#reply[data-n='" + page.getAttribute("#reply", "data-n") + "']");
        page.press("#text", "Enter");
        assertThat(answered).hasCount(0);
    }

    private static void drag(Page page, int... cells) {
        for (int i = 0; i < cells.length; i++) {
            BoundingBox tile = page.locator(".tile").nth(cells[i]).boundingBox();
            page.mouse().move(tile.x + tile.width / 2, tile.y + tile.height / 2);
            if (i == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    /** Fails on a serious axe-core finding or sideways scrolling, on a dark phone or a light desktop. */
    private static void audit(Page page, String name) throws IOException {
        try (InputStream axe = BrowserIT.class.getResourceAsStream("/axe.min.js")) {
            page.evaluate("() => {" + new String(axe.readAllBytes(), UTF_8) + "\n}");
        }
        for (boolean phone : List.of(true, false)) {
            page.setViewportSize(phone ? 375 : 1100, phone ? 740 : 720);
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(phone ? ColorScheme.DARK : ColorScheme.LIGHT));
            Object findings = page.evaluate("""
                    async () => (await axe.run({preload: false})).violations.filter(v => ['serious', 'critical'].includes(v.impact))
                      .map(v => v.id + ' ' + v.nodes[0].html).concat(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : [])""");
            String pictures = System.getProperty("parlor.screenshots");
            if (pictures != null) {
                page.screenshot(new Page.ScreenshotOptions()
                        .setPath(Path.of(pictures, name + (phone ? "-phone.png" : "-desktop.png"))));
            }
            Assertions.assertEquals(List.of(), findings, name);
        }
    }
}
