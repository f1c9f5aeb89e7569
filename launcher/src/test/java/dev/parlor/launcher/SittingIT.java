package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIRequestContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A child sits a test in a real browser, on a slow network. */
class SittingIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private Server server;
    private Tab teacher;
    private Tab child;

    @BeforeEach
    void startServer() throws IOException {
        server = new Server(parlor);
        teacher = CHROMIUM.open(server.teacherLink);
        child = CHROMIUM.open(server.address).named("Ana");
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void nothingMeantForOneQuestionReachesTheNextAndHandingInTakesTheBox() {
        sit("a = same\nb = same\nc = same");

        child.holdRequests();
        child.page.fill("#text", "same");
        child.page.press("#text", "Enter");
        child.page.fill("#text", "second thoughts");
        child.page.click("#reply [data-confirm]");
        child.expect("#confirm").isVisible();
        child.releaseRequests();
        child.expect("#progress").containsText("2 of 3");
        child.expect("#confirm").isHidden();
        child.expect("#text").isEmpty();

        child.page.fill("#text", "same");
        handIn();
        assertThat(teacher.go("/teacher/assignments/1").page.textContent("#pupils"))
                .contains("2 of 3");
    }

    @Test
    void anAnswerOutlastsAHotelsSignInPage() {
        sit("a = same\nb = same");
        child.page.route(
                "**/test/1",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/html")
                        .setBody("<main id=main>Room number?</main>")),
                new Page.RouteOptions().setTimes(1));

        child.page.fill("#text", "same");
        child.page.press("#text", "Enter");

        child.expect("#progress").containsText("2 of 2");
    }

    @Test
    void aWaitingAnswerAndHandingInDoNotReachTheNextChildsTest() {
        sit("a = same\nb = same");
        child.holdRequests();
        child.page.fill("#text", "late");
        child.page.press("#text", "Enter");
        child.tap("#leaving summary");
        child.tap("#hand-in");

        // No page is loaded, so the first tab hears nothing of it.
        APIRequestContext device = child.page.request();
        device.post("/next");
        device.post("/name", RequestOptions.create().setForm(FormData.create().set("name", "Bo")));
        device.post("/work/1");
        child.page.waitForResponse(
                response -> response.request().isNavigationRequest() && response.ok(), child::releaseRequests);

        child.expect("#main[data-who^='2 '] #progress").containsText("1 of 2");
    }

    @Test
    void ticksOutlastAReloadAndAreHandedIn() {
        sit("Which are even? {~%50%2 ~%50%4 ~%-100%5}");
        child.tap("#choices button:has(> span:text-is('2'))");
        child.tap("#choices button:has(> span:text-is('4'))");

        child.page.reload();
        child.expect("#choices [aria-pressed=true]").hasCount(2);
        handIn();

        assertThat(teacher.go("/teacher/assignments/1").page.textContent("#pupils"))
                .contains("1 of 1");
    }

    private void sit(String questions) {
        post("/teacher/list", FormData.create().set("name", "Quiz").set("pasted", questions));
        post(
                "/teacher/assign/word/study",
                FormData.create().set("class", 0).set("set", 1).set("kind", "test"));
        child.go("/work/1").tap("main form button");
        child.expect("[data-turn=asked]").isVisible();
    }

    private void handIn() {
        child.tap("#leaving summary");
        child.tap("#hand-in");
        child.page.waitForURL("**/work/1");
    }

    private void post(String path, FormData form) {
        assertThat(teacher.page
                        .request()
                        .post(path, RequestOptions.create().setForm(form))
                        .status())
                .isEqualTo(200);
    }
}
