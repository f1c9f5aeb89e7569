package dev.parlor.launcher;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Whole visits, in real Chromium. */
class BrowserIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private Server server;

    @BeforeEach
    void startServer() throws IOException {
        server = new Server(parlor);
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void aPupilPlaysEachBundledGame() throws IOException {
        Tab mia = CHROMIUM.open(server.address);
        mia.audit("name");
        mia.page.check("[value=fox]");
        mia.named("Mia").audit("home");

        mia.go("/play/math/practice").audit("options");
        mia.start("math/practice", "questions", "10");
        mia.tap("#keypad >> text=1");
        mia.expect("#text").hasValue("1");
        mia.audit("math");
        mia.reply("999");
        mia.expect("#verdict mark").isVisible();
        mia.audit("miss");
        mia.tap("#next");
        for (int question = 2; question <= 10; question++) {
            mia.expect("#progress").containsText(question + " of 10");
            mia.reply(mia.product());
        }
        mia.expect(".earned").containsText("10 answers");
        mia.audit("end");

        mia.start("word/classic");
        mia.atOnce(
                () -> mia.page.dblclick("#choices >> text=Request a letter", new Page.DblclickOptions().setDelay(150)));
        mia.expect(".slots .shown").hasCount(1);
        mia.audit("word");

        mia.start("boggle/timed", "board", "PERS/LATG/SINE/TERS");
        Stream.of(0, 5, 6)
                .forEach(cell -> mia.page.locator("#board .cell").nth(cell).click());
        mia.tap("#send");
        mia.expect("#verdict").containsText("PAT gains 1 point");
        mia.page.keyboard().press("Shift");
        mia.slide(0, 4, 5, 10, 6);
        mia.expect("#found li")
                .hasText(new String[] {"plant", "pat"}, new LocatorAssertions.HasTextOptions().setIgnoreCase(true));
        mia.expect("#clock").hasText(Pattern.compile("[123]:\\d\\d"));
        mia.audit("boggle");
        mia.tap("text=Finish");
        mia.tap("#confirmed");
        mia.expect("#end h1").hasText("A new best!");
        mia.tap("#share summary");
        mia.tap("[data-copy]");
        mia.expect("#toast").containsText("Copied");

        mia.go("/scores").expect("main").containsText("Boggle · Timed");
        mia.audit("scores");
        mia.go("/progress").expect(".skills .level").hasCount(144);
        mia.audit("progress");
        mia.go("/me").tap("[value=lion]");
        mia.expect(".me img").hasAttribute("src", "/assets/avatars/lion.svg");
        mia.audit("me");
    }

    @Test
    void aRoomOfThreeOutlivesARefreshAndARestart() throws IOException {
        Tab teacher = CHROMIUM.open(server.teacherLink);
        teacher.page.waitForURL(server.address + "/teacher");
        teacher.audit("teacher");
        teacher.tap("a[href$='word/study']");
        teacher.page.waitForURL("**/study");
        teacher.page.setInputFiles(
                "#option-pack",
                Files.writeString(
                        folder.resolve("week.csv"), "question,answer\n<b>dog</b>?,chien\ncat?,chat\nbird?,\n"));
        teacher.expect("#preview").containsText("<b>dog</b>?");
        teacher.expect("#preview .warning").containsText("4");
        teacher.audit("new-room");
        teacher.tap("text=Open the room");
        String code = teacher.page.textContent(".big-code");

        List<Tab> pupils = new ArrayList<>();
        for (String name : List.of("Ana", "<i>Bo</i>", "Cy")) {
            Tab pupil = CHROMIUM.open(server.address).named(name);
            pupil.page.fill("#code", code.toLowerCase(Locale.ROOT));
            pupil.tap("text=Join");
            pupil.expect(".waiting").isVisible();
            pupils.add(pupil);
        }
        pupils.get(0).audit("lobby");
        teacher.expect("main").containsText("Pupils: 3");
        teacher.tap("#start");
        teacher.expect("#start").hasCount(0);
        teacher.tap("#projector");

        boolean dogFirst = pupils.get(0).page.textContent("#stage").contains("dog");
        for (Tab pupil : pupils) {
            pupil.expect("#stage").containsText(dogFirst ? "<b>dog</b>?" : "cat?");
            Assertions.assertFalse(pupil.page.content().matches("(?s).*(chien|chat).*"));
        }
        pupils.get(0).reply(dogFirst ? "chien" : "chat");
        pupils.get(1).reply("no");
        pupils.get(1).page.reload();
        pupils.get(1).tap("#next");
        pupils.get(1).expect("#progress").containsText("2 of 2");

        server.restart();
        pupils.get(0).reply(dogFirst ? "chat" : "chien");
        pupils.get(1).reply("no");
        pupils.get(2).reply(dogFirst ? "chien" : "chat");
        teacher.expect(".standings bdi").hasText(new String[] {"Ana", "Cy", "<i>Bo</i>"});
        pupils.get(2).expect("#place").hasText("Place 2");
        pupils.get(1).expect("#place").isEmpty();
        pupils.get(0).expect("#share").hasCount(0);
        teacher.audit("projector");
        teacher.page.goBack();
        teacher.expect("main").containsText("2 of 3");
        teacher.audit("room");
    }
}
