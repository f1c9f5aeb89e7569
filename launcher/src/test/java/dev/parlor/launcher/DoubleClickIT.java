package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a teacher does who has no terminal. */
class DoubleClickIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    /** A stand-in for the desktop's command, so that no real browser opens. It writes down what it is given. */
    @BeforeEach
    void standInForTheBrowser() throws IOException {
        for (String name : List.of("xdg-open", "open")) {
            Files.writeString(folder.resolve(name), "#!" + Needs.program("sh") + "\necho \"$1\" >>opened\n")
                    .toFile()
                    .setExecutable(true);
        }
        parlor.env("PATH", folder.toString());
    }

    @Test
    void aBusyPortGivesAnotherWhichIsRememberedAndASecondClickFindsIt() throws IOException {
        String link;
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Live server = new Live(parlor.command("serve", "--open", "--port", "" + busy.getLocalPort()))) {
            link = link(server);
            assertThat(URI.create(link).getPort()).isNotEqualTo(busy.getLocalPort());
            assertThat(parlor.run("serve", "--open").ok()).contains("running already", withoutKey(link));
            assertThat(parlor.run("restore", parlor.home.toString()).refusal()).contains("Quit it first");
        }
        try (Live server = new Live(parlor.command("serve", "--open"))) {
            assertThat(link(server)).startsWith(withoutKey(link));
        }
        assertThat(Files.readAllLines(folder.resolve("opened")))
                .contains(link)
                .allMatch(opened -> opened.startsWith(withoutKey(link)));
    }

    @Test
    void thePageAddsAGameBacksUpRestoresAndQuits() throws IOException {
        try (Live server = new Live(parlor.command("serve", "--open", "--port", "0"))) {
            Tab teacher = CHROMIUM.open(link(server));
            teacher.page.onDialog(Dialog::accept);
            teacher.expect("#steps li").hasCount(3);
            teacher.audit("first-visit");
            Path backup = folder.resolve("backup.zip");
            teacher.page.waitForDownload(() -> teacher.tap("#backup")).saveAs(backup);

            teacher.go("/teacher/games");
            teacher.page.setInputFiles("#file", new FilePayload("ışık.jar", "application/zip", new byte[1]));
            teacher.tap("#install");
            teacher.expect(".refusal").containsText("ışık.jar");
            teacher.go("/teacher/games");
            teacher.page.setInputFiles("#file", saying("hello", "Hi").write(folder.resolve("hello (1).jar")));
            teacher.tap("#install");
            teacher.expect("#offer [value=hello]").isChecked();
            teacher.audit("games");

            teacher.go("/teacher").tap("#restoring summary");
            teacher.page.setInputFiles("#backup-file", backup);
            teacher.tap("#restore button");
            teacher.expect("#notice").containsText("is restored");
            teacher.go("/teacher/games").expect("#offer input").hasCount(3);

            teacher.go("/teacher").tap("#quit");
            teacher.expect("h1").hasText("Parlor has stopped");
            assertThat(server.process.onExit().join().exitValue()).isZero();
        }
    }

    @Test
    void anEmptiedStoreIsRecoveredFromItsSnapshot() throws IOException {
        new Parlor(folder).type("\n", "play", "boggle", "--player", "Ana").ok();
        Files.write(parlor.home.resolve("parlor.db"), new byte[0]);

        try (Live server = new Live(parlor.command("serve", "--open", "--port", "0"))) {
            Tab teacher = CHROMIUM.open(link(server));
            teacher.expect("#snapshots li").hasCount(1);
            teacher.audit("recovery");
            teacher.tap("#snapshots button");
            teacher.expect("#notice").containsText("is restored");
            teacher.go("/teacher/classes/0/pupils").expect("main").containsText("Ana");
            teacher.go("/teacher/backups").audit("backups");
            teacher.go("/teacher/leavers?pupil=1").audit("leavers");
        }
    }

    private static String withoutKey(String link) {
        return link.substring(0, link.indexOf("key="));
    }

    private static String link(Live server) throws IOException {
        return server.await("Ctrl-C").replaceFirst("(?s).*(http://\\S+key=\\w+).*", "$1");
    }
}
