package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.RequestOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What real hands, slow networks and small screens do to the pages. The tests share a server, each under its own name. */
class BrowserHandsIT {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final String BOARD = "PERS/LATG/SINE/TERS";
    private static final String LONG = "Wolfeschlegelsteinhausenberger";

    @TempDir
    static Path folder;

    private static Path games;
    private static Server server;

    @BeforeAll
    static void startServer() throws IOException {
        Parlor parlor = new Parlor(folder);
        games = Files.createDirectories(parlor.home.resolve("games"));
        Files.copy(Parlor.TWO_SEAT_GAME, games.resolve("bulls.jar"));
        Files.copy(Path.of("src/test/resources/Awkward.java"), games.resolve("Awkward.java"));
        server = new Server(parlor);
    }

    @AfterAll
    static void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void nothingMovesUnderADoubleTapAndFinishAsksFirst() {
        Tab tab = pupil("Tap").start("boggle/timed", "board", BOARD);
        Object places = tab.places(".cell, #send, .action");
        tab.reply("plastering", "plastering");
        assertThat(tab.places(".cell, #send, .action")).isEqualTo(places);

        tab.page.fill("#text", "pat");
        doubleTapLow(tab, "#send");
        tab.expect("#found li").hasCount(2);
        tab.expect("#confirm").isHidden();
        doubleTapLow(tab, "[data-confirm]");
        tab.expect("#confirm").isVisible();
        tab.tap("#stay");
        tab.tap("#leaving summary");
        tab.expect("#leaving p").containsText("keeps running");
        tab.tap("#leaving button");
        tab.expect("#leaving p").isHidden();
        tab.reply("late");
        tab.expect("#found li").hasCount(3);

        tab.start("word/show").page.fill("#text", "zzz");
        doubleTapLow(tab, "#send");
        tab.expect("#progress").containsText("2 of 14");
        tab.expect(".slots .shown").hasCount(0);
    }

    @Test
    void noKeyIsLostOnASlowNetworkOrToALetterOrAnotherTab() {
        Tab tab = pupil("Slow").start("boggle/timed", "board", BOARD);
        tab.page.evaluate("""
                () => {
                  const quick = fetch;
                  fetch = (...request) => new Promise(done => setTimeout(done, 300)).then(() => quick(...request));
                }""");
        tab.page.keyboard().type("plate\nslate\nrate\nlate\n", new Keyboard.TypeOptions().setDelay(60));
        tab.expect("#found li").hasText(new String[] {"late", "rate", "slate", "plate"});

        Stream.of(0, 5).forEach(cell -> tab.page.locator(".cell").nth(cell).click());
        tab.page.waitForResponse("**/match/*", () -> setHidden(tab, false)).finished();
        tab.page.locator(".cell").nth(6).click();
        tab.expect("#text").hasValue("PAT");
        tab.expect(".cell[aria-pressed=true]").hasCount(3);

        tab.start("word/study").page.fill("#text", "hal");
        tab.tap(".action");
        tab.expect(".slots .shown").hasCount(1);
        tab.expect("#text").hasValue("hal");
    }

    @Test
    void onASlowNetworkNoReplyGoesToAQuestionThatWasNotSeenAndLeavingLosesNone() {
        Tab tab = pupil("Lag").go("/play/math/sprint");
        tab.page.evaluate(
                "document.querySelectorAll('#option-ops input').forEach(box => (box.checked = box.value === 'mul'))");
        tab.begin();
        String first = tab.product();
        tab.holdRequests();
        tab.page.keyboard().type(first + "\n999\n");
        tab.tap("#leaving summary");
        tab.tap("#leaving a");
        tab.releaseRequests();

        tab.expect("#match").hasCount(0);
        assertThat(new Parlor(folder).run("export", "--player", "Lag").out())
                .hasLineCount(2)
                .contains("," + first + "," + first + ",right,");
    }

    @Test
    void theCheckWaitsUntilThePupilIsReadyAndCountsWhatIsInTheBox() throws IOException {
        Tab tab = pupil("Check").start("math/check", "seconds", "7", "pause", "0");
        tab.tap("#next");
        for (int i = 0; i < 3; i++) {
            tab.reply(tab.product());
        }
        tab.expect("[data-turn=ready] #stage").containsText("Now the check");
        tab.expect("#clock").hasCount(0);
        tab.tap("#next");
        String typed = tab.product();
        tab.page.fill("#text", typed);
        tab.expect("#progress").containsText("2 of 25");
        tab.expect("#text").isEmpty();
        tab.audit("check");
        assertThat(new Parlor(folder).run("export", "--player", "Check").out())
                .contains("," + typed + "," + typed + ",right,");
    }

    @Test
    void theBoxAndKeypadStayOnTheScreenInTheHuntAndLateInADuel() throws IOException {
        Tab ana = pupil("Ana").start("boggle/hunt");
        ana.tap("text=Hint");
        ana.expect("#verdict").containsText("letters");
        ana.audit("hunt");

        Tab bo = CHROMIUM.open(
                server.address + "/join?code=" + ana.start("bulls/duel").page.textContent(".big-code"));
        bo.named("Bo").tap("button >> text=Join");
        ana.reply("4817");
        bo.reply("2259");
        for (int guess = 1001; guess <= 1007; guess++) {
            ana.reply("" + guess);
            bo.reply("" + guess);
        }
        ana.expect("#words").containsText("guess 8");
        ana.audit("duel");
        assertThat(bo.page.content()).contains("Waiting for").doesNotContain("4817");
        ana.reply("2259");
        bo.reply("4817");
        ana.expect("#end h1").hasText("It is a draw.");
    }

    @Test
    void aVerdictStaysWithItsQuestionAndSaysWhatItScored() {
        Tab tab = pupil("Miss").start("word/study");
        String question = tab.page.textContent("#words");
        tab.reply("zzz");
        tab.expect("#verdict").containsText("The answer was");
        tab.expect("#words").hasText(question);
        tab.tap("#next");
        tab.expect("#verdict").isEmpty();

        tab.start("boggle/classic", "board", BOARD);
        Object places = tab.places(".cell");
        tab.reply("per", "per");
        tab.expect("#verdict").containsText("gains nothing");
        tab.expect("#verdict .right").hasCount(0);
        assertThat(tab.places(".cell")).isEqualTo(places);
        tab.page.waitForCondition(() -> {
            tab.page.press("#text", "Enter");
            return tab.page.isVisible("#confirm");
        });
        tab.tap("#confirmed");
        tab.expect(".final b").hasText("1");
    }

    @Test
    void anEleventhPerfectDailyIsInScoresAndASecondTrySaysAtOnceThatItIsNotRanked() {
        Tab tab = CHROMIUM.open(server.address);
        for (int pupil = 1; pupil <= 11; pupil++) {
            post(tab, "/name", "name=Pupil" + pupil);
            String match = post(tab, "/daily/awkward", "");
            List.of("n=0&pick=December", "n=1&pick=December").forEach(reply -> post(tab, match, reply));
        }
        tab.go("/scores").expect(".card >> nth=0 >> .place1").hasCount(11);
        tab.expect(".own").containsText("Pupil11");

        tab.go("/").tap(".daily.done");
        tab.expect("#unranked").containsText("only your first try");
    }

    @Test
    void typingTwelvePicksTheTwelfthChoiceOnce() throws IOException {
        Tab tab = pupil("Twelve").start("awkward/months");
        tab.expect("#choices :focus").hasCount(0);
        tab.audit("choices");
        tab.page.keyboard().type("12", new Keyboard.TypeOptions().setDelay(200));
        tab.expect("#score").hasText("1");
        tab.expect("#reply").hasAttribute("data-n", "1");
    }

    @Test
    void aFoldedErrorShowsItselfAndNothingIsOfferedThatCannotBePlayed() throws IOException {
        Tab tab = pupil("Fold").go("/play/math/check");
        tab.tap("#more summary");
        tab.page.fill("#option-pause", "600");
        tab.tap("#more summary");
        tab.tap("#start button");
        tab.expect("#option-pause-refusal").isVisible();
        tab.expect("#option-pause-refusal").not().containsText("--");
        tab.expect("#option-pause").hasValue("600");
        tab.expect("#option-pause").isFocused();

        Path jar = Files.copy(Path.of("../releases/1.0/home/games/Doubles.java"), games.resolve("Doubles.java"));
        tab.start("doubles/classic").go("/").expect(".resume a").hasCount(1);
        Files.delete(jar);
        tab.go("/").expect(".resume a").hasCount(0);
        tab.expect("[action='/play/awkward/months']:not(:has([name=together]))").hasCount(1);
        tab.expect("[action$='/list'], [href$='/list']").hasCount(0);
    }

    @Test
    void aHiddenTabOrAClosedRoomHoldsNoStream() {
        Tab teacher = CHROMIUM.open(server.teacherLink).go("/teacher/new/math/sprint");
        teacher.page.context().addInitScript("""
                window.streams = [];
                window.EventSource = class extends EventSource { constructor(path) { super(path); streams.push(this); } };""");
        teacher.tap("text=Open the room");
        teacher.page.waitForURL("**/rooms/*");
        assertThat(openStreams(teacher)).isEqualTo(1);
        setHidden(teacher, true);
        assertThat(openStreams(teacher)).isEqualTo(0);
        setHidden(teacher, false);

        Tab last = teacher;
        for (int window = 0; window < 6; window++) {
            last = new Tab(teacher.page.context().newPage()).go(teacher.page.url());
        }
        last.page.onDialog(Dialog::accept);
        last.tap("#close");
        teacher.expect("main").containsText("This room is closed.");
        assertThat(openStreams(teacher)).isEqualTo(0);
    }

    @Test
    void longWordsFitAPhoneAndTracingNeedsNothingNewerThanSafari15() throws IOException {
        Tab tab = CHROMIUM.open(server.address);
        tab.page.context().addInitScript("""
                delete Array.prototype.at; delete String.prototype.at; delete Array.prototype.findLast; delete Object.hasOwn;
                delete window.structuredClone; delete HTMLFormElement.prototype.requestSubmit; delete SubmitEvent.prototype.submitter;""");
        tab.named(LONG).start("boggle/timed", "board", BOARD).slide(0, 4, 5, 10, 6);
        tab.expect("#score").hasText("2");

        tab.start("awkward/months").tap("text=December");
        tab.expect("#score").hasText("1");
        tab.tap("#choices >> text=December");
        tab.expect("#end").isVisible();
        tab.page.setViewportSize(375, 553);
        for (String path : List.of(tab.page.url(), "/", "/me", "/scores", "/progress", "/play/awkward/months")) {
            assertThat((Integer) tab.go(path).page.evaluate("document.documentElement.scrollWidth"))
                    .as(path)
                    .isLessThanOrEqualTo(375);
        }
    }

    private static Tab pupil(String name) {
        return CHROMIUM.open(server.address).named(name);
    }

    private static void doubleTapLow(Tab tab, String selector) {
        BoundingBox box = tab.page.locator(selector).boundingBox();
        tab.page.keyboard().press("Shift");
        tab.atOnce(() -> tab.page
                .mouse()
                .dblclick(box.x + box.width / 2, box.y + box.height - 3, new Mouse.DblclickOptions().setDelay(90)));
    }

    /** Headless Chromium shows every tab. */
    private static void setHidden(Tab tab, boolean hidden) {
        tab.page.evaluate("""
                hidden => {
                  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
                  document.dispatchEvent(new Event('visibilitychange'));
                }""", hidden);
    }

    private static Object openStreams(Tab tab) {
        return tab.page.evaluate("streams.filter(stream => stream.readyState !== EventSource.CLOSED).length");
    }

    private static String post(Tab tab, String path, String form) {
        return tab.page
                .request()
                .post(
                        path,
                        RequestOptions.create()
                                .setHeader("Content-Type", "application/x-www-form-urlencoded")
                                .setData(form))
                .url();
    }
}
