package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A school behind a real Caddy on loopback, with the Caddyfile that is shipped. */
class ProxyIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @Test
    void aTeacherIsInvitedAndAssignsWorkWhichAPupilDoesByCard() throws IOException {
        Path caddy = Needs.program("caddy");
        Path roll =
                Files.writeString(folder.resolve("roll.csv"), "Student ID,Name,Class\n1,Kit Ash,1A\n2,Uma Yew,1B\n");
        assertThat(parlor.run("classes", "import", roll.toString(), "--dry-run").ok())
                .contains("New: Kit Ash in 1A", "Nothing was changed");
        parlor.run("classes", "import", roll.toString()).ok();
        String host = "localhost:" + freePort();
        String url = "https://" + host;
        try (Live server = new Live(parlor.command("serve", "--url", url, "--port", "0"));
                Live proxy = new Live(proxy(caddy, host, server.await("Ctrl-C")))) {
            proxy.await("certificate obtained successfully");
            Tab admin = welcome(parlor.run("staff", "add", "Ada", "--role", "admin")
                    .ok()
                    .replaceFirst("(?s).*(https://\\S+).*", "$1"));
            admin.go("/teacher/staff").page.fill("#name", "Tess");
            admin.tap("#invite button");
            String first = admin.page.inputValue("#link");
            admin.audit("colleague");
            admin.page.onDialog(Dialog::accept);
            admin.go("/teacher/staff/2").tap("#reset");
            String link = admin.page.inputValue("#link");
            // Loading the page again must not make yet another link.
            admin.page.reload();
            CHROMIUM.open(first).expect("#sign-in").containsText("This link has been used");
            admin.page.check("#duties [value='1']");
            admin.tap("#duties button");
            admin.expect(".rows").containsText("Tess");

            Tab tess = welcome(link);
            tess.expect("main").not().containsText("1B");
            tess.go("/teacher/assign/math/classic?class=1").tap("#open button");
            tess.expect("#pupil1").containsText("Kit Ash");
            String words = tess.go("/teacher/classes/1/letters").page.textContent(".words");

            Tab kit = CHROMIUM.open(url);
            kit.audit("card");
            kit.page.fill("#key", words);
            kit.tap("#card button");
            kit.tap("#work button");
            kit.expect("#reply[data-n]").isVisible();
            // This is how a proxy answers while the server is down.
            kit.page.route(
                    "**/match/*",
                    route -> route.fulfill(new Route.FulfillOptions().setStatus(502)),
                    new Page.RouteOptions().setTimes(1));
            kit.reply("1", "1", "1", "1", "1", "1");
            tess.go("/teacher/assignments/1").expect("#pupil1 .status-DONE").isVisible();

            tess.go("/teacher/new/math/race").tap("#open button");
            kit.go("/join?code=" + tess.page.textContent(".big-code")).tap("main form button");
            tess.expect(".members").containsText("Kit Ash");
        }
        try (Live server = new Live(parlor.command("serve", "--url", url, "--port", "0"))) {
            assertThat(server.await("Ctrl-C")).contains(url + "/staff").doesNotContain("key=");
        }
    }

    private static Tab welcome(String link) {
        Tab tab = CHROMIUM.open(link);
        tab.page.fill("#password", "plum otter window");
        tab.tap("#sign-in .primary");
        tab.expect("#account").isVisible();
        return tab;
    }

    /** It listens on loopback alone, with a certificate of its own that it installs nowhere. */
    private ProcessBuilder proxy(Path caddy, String host, String greeting) throws IOException {
        String site = Files.readString(Path.of("../deploy/Caddyfile"))
                .replace("\nparlor.example.org {", "\n" + host + " {\nbind 127.0.0.1\ntls internal")
                .replace("127.0.0.1:8080", greeting.replaceFirst("(?s).*? to (127[\\d.:]+).*", "$1"));
        Path file = Files.writeString(
                folder.resolve("Caddyfile"),
                "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n" + site);
        ProcessBuilder command =
                new ProcessBuilder(caddy.toString(), "run", "--config", file.toString(), "--adapter", "caddyfile");
        Stream.of("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
                .forEach(name -> command.environment().put(name, folder.toString()));
        return command;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
