package dev.parlor.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What of the teacher's week needs a real browser. */
class TeacherIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private Server server;
    private Tab teacher;

    @BeforeEach
    void startServer() throws IOException {
        server = new Server(parlor);
        teacher = CHROMIUM.open(server.teacherLink);
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void aClassHasAPastedListAssignedInEightClicksAndAChildDoesIt() throws IOException {
        teacher.tap("#new-class");
        paste(
                "4B",
                IntStream.range(0, 28)
                        .mapToObj(n -> "Child " + (char) ('A' + n % 26))
                        .collect(joining("\n")));
        teacher.expect(".big-code").isVisible();
        String code = teacher.page.textContent(".big-code");
        teacher.tap("#assign");
        teacher.tap("#new-set");
        paste("Pets", "cat = chat");
        teacher.tap("#open button");
        teacher.expect("#head").containsText("28 not started");

        teacher.go("/teacher/classes/1/cards?pupil=1").expect(".password li").hasCount(3);
        Tab child = CHROMIUM.open(server.address).go("/class?code=" + code);
        child.tap("a[href^='/class/pupils/1?']");
        child.page.waitForLoadState();
        child.audit("password");
        for (int picture = 0; picture < 3; picture++) {
            child.tap("button:has([src='"
                    + teacher.page.locator(".password img").nth(picture).getAttribute("src") + "'])");
        }
        child.tap("#work button");
        child.reply("minou");
        child.tap("#next");
        child.expect("#job").containsText("Done");
        child.measure("homework-done");
        Tab forgotten = new Tab(child.page.context().newPage()).go("/me");
        child.tap("#next-child");
        forgotten.expect(".children a").hasCount(28);
        child.expect(".children a").hasCount(28);

        teacher.go("/teacher/classes/1/answers").tap("text=Mark right");
        teacher.expect("#misses button.even").hasText("Take back");
        teacher.go("/teacher/classes/1/markbook").expect(".markbook").containsText("100%");
        teacher.audit("markbook");
    }

    @Test
    void editsOutliveAReloadWithoutANetworkAndASecondTab() {
        teacher.go("/teacher/list").page.fill("#pasted", "cat = chat");
        teacher.page.reload();
        teacher.tap("#save button");
        teacher.expect("#q1-rows [type=text]").hasValue("chat");
        Tab second = new Tab(teacher.page.context().newPage()).go("/teacher/sets/1");

        teacher.page.route("**/questions/**", Route::abort);
        teacher.page.fill("#q1-rows [type=text]", "un chat");
        teacher.page.reload();
        teacher.expect("#q1-rows [type=text]").hasValue("un chat");
        teacher.page.unroute("**/questions/**");
        teacher.page.reload();
        teacher.expect("#saved").hasText("All saved");

        second.page.fill("#q1-rows [type=text]", "le chat");
        second.expect("#q2-rows [type=text]").hasValue("le chat");
        second.expect("#q1-rows [type=text]").hasValue("un chat");
        second.page.keyboard().type(" noir");
        second.expect("#q2-rows [type=text]").hasValue("le chat noir");
        second.expect("#saved").hasText("All saved");
        second.page.onDialog(Dialog::accept);
        second.tap("#q1 [name=drop]");
        second.expect(".question-row").hasCount(1);

        // The next request arrives, and its answer is lost.
        second.page.evaluate("""
                () => {
                  const sound = fetch;
                  fetch = (...request) => (fetch = sound)(...request).then(() => Promise.reject());
                }""");
        second.page.fill("#q2-rows [type=text]", "le cha");
        second.expect("#saved").hasText("Not saved");
        second.page.fill("#q2-rows [type=text]", "le chaton");
        second.expect("#saved").hasText("All saved");
        second.expect(".question-row").hasCount(1);
    }

    @Test
    void onASlowNetworkAListIsKeptAndNothingIsMadeTwice() {
        teacher.go("/teacher/list").holdRequests();
        teacher.page.fill("#pasted", "cat = chat");
        teacher.tap("#save button");
        teacher.page.reload();
        teacher.expect("#pasted").hasValue("cat = chat");

        String before = teacher.page.inputValue("[name=once]");
        teacher.page.fill("#pasted", "dog = chien");
        String mark = teacher.page.inputValue("[name=once]");
        assertThat(mark).isNotEqualTo(before);
        teacher.expect("#preview").containsText("chien");
        teacher.expect("[name=once]").hasValue(mark);
        teacher.tap("#save button");
        teacher.expect("#q1").isVisible();

        teacher.holdRequests();
        teacher.tap("#add");
        teacher.page.keyboard().type("What is a cat?");
        teacher.releaseRequests();
        teacher.expect("#saved").hasText("All saved");
        teacher.expect(".question-row").hasCount(2);
        teacher.page.reload();
        teacher.expect("[data-part=TEXT] >> nth=1").hasValue("What is a cat?");
        teacher.go("/teacher/list").expect("#pasted").isEmpty();
    }

    @Test
    void aPictureIsWaitedForAndASettingThatWasNotSavedDoesNotSeemSo() throws IOException {
        teacher.go("/teacher/list").page.fill("#pasted", "cat = chat");
        teacher.tap("#save button");
        teacher.expect("#q1").isVisible();

        teacher.tap("details:has(#speaks) summary");
        teacher.page.route("**/language", Route::abort);
        teacher.page.selectOption("#speaks select", "de");
        teacher.expect("#speaks select").hasValue("");

        teacher.holdRequests();
        teacher.page.setInputFiles(
                "#q1-picture",
                Files.writeString(folder.resolve("dot.svg"), "<svg xmlns='http://www.w3.org/2000/svg'/>"));
        teacher.expect("#saved").containsText("Saving");
        teacher.page.click("a[href='/teacher/sets/1/print']");
        teacher.releaseRequests();
        teacher.page.waitForURL("**/print");
        teacher.expect("#main img[src*=svg], #main img[src*=picture]").not().hasCount(0);
    }

    @Test
    void aCorrectedFileIsReadAgainADoubleClickOpensOneRoomAndCloseAsksFirst() throws IOException {
        Path file = Files.writeString(folder.resolve("week.csv"), "question,answer\ncat,");
        teacher.go("/teacher/new/word/study").page.setInputFiles("#option-pack", file);
        teacher.expect("#refusal").isVisible();
        teacher.page.setInputFiles("#option-pack", Files.writeString(file, "question,answer\ncat,chat"));
        teacher.expect("#preview").containsText("chat");
        teacher.expect("#refusal").hasCount(0);
        Files.writeString(file, "changed once more");
        teacher.page.fill("#option-questions", "1");
        teacher.page.dblclick("#open button", new Page.DblclickOptions().setDelay(300));

        List<String> asked = new ArrayList<>();
        teacher.page.onceDialog(dialog -> {
            asked.add(dialog.message());
            dialog.dismiss();
        });
        teacher.tap("#close");
        assertThat(asked).singleElement().asString().contains("Close week for good?");
        teacher.go("/teacher").expect(".rows li").hasCount(1);
        teacher.expect(".rows li").containsText("waiting");

        teacher.go("/teacher/rooms/1").page.onceDialog(Dialog::accept);
        teacher.tap("#close");
        teacher.expect("#run-again").isVisible();
    }

    /** Takes two clicks: the name's field has the focus already. */
    private void paste(String name, String text) {
        teacher.expect("#name").isFocused();
        teacher.page.keyboard().type(name);
        teacher.tap("#pasted");
        teacher.page.keyboard().insertText(text);
        teacher.tap("#save button");
    }
}
