package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Dictation with a voice and without one. The voices are stand-ins that note what they are given. */
class SpeechIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    /** What a device has is set by the page's address: how late its voices come, and which of them fail. */
    private static final String VOICES = """
        window.heard = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        const has = new URLSearchParams(location.search);
        const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, default: true, ...more });
        const early = [voice("Google US English", "en-US", { localService: false }), voice("Anna", "de-DE")];
        const late = [voice("Albert", "en-US"), voice("Bulles", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" }),
          voice("eSpeak English", "en-US"), voice("Daniel", "en_GB"), voice("Samantha", "en-US")];
        Object.defineProperty(window, "speechSynthesis", { value: {
          getVoices: () => performance.now() > (has.get("after") ?? 0) ? [...early, ...late] : early,
          cancel() {},
          speak(words) {
            if (words.voice.name.match(has.get("failing") ?? "^$")) setTimeout(() => words.onerror?.({ error: "synthesis-failed" }));
            else if (words.text) heard.push(words.voice.name + ": " + words.text);
          } } });
        new MutationObserver(() => window.looked ||= document.documentElement.matches(".unvoiced"))
          .observe(document, { attributes: true, subtree: true });""";

    @Test
    void practiceTakesTheBestVoiceOfTheDeviceWhetherItsVoicesAreLateFailingOrMissing() throws IOException {
        try (Server server = new Server(parlor)) {
            Tab tab = CHROMIUM.open(server.address).named("Mia");
            tab.page.context().addInitScript(VOICES);
            tab.start("word/spell").tap("#next");
            tab.expect("#again").isVisible();
            String match = tab.page.url();
            String words = tab.page.getAttribute("#match", "data-speech");

            for (List<String> device : List.of(
                    List.of("after=1500", "Samantha"),
                    List.of("failing=Samantha", "Daniel"),
                    List.of("failing=Samantha|Daniel", "eSpeak English"))) {
                tab.go(match + "?" + device.get(0))
                        .page
                        .waitForCondition(() -> !tab.page.evaluate("heard").equals(List.of()));
                assertThat(tab.page.evaluate("heard")).isEqualTo(List.of(device.get(1) + ": " + words));
                assertThat(tab.page.evaluate("Boolean(window.looked)")).isEqualTo(false);
            }
            tab.go(match + "?failing=.").expect("#written").isVisible();

            tab.go(match + "?after=1e9").expect("#look").isVisible();
            tab.audit("look");
            tab.page.keyboard().type("d");
            tab.expect("#cover").isHidden();
            assertThat(tab.page.evaluate("heard")).isEqualTo(List.of());
        }
    }

    @Test
    void aTestIsHeardFromTheServerInTheComputersVoiceOrTheTeachersWhateverTheDeviceHas() throws IOException {
        Needs.program("espeak-ng");
        try (Server server = new Server(parlor)) {
            Tab pupil = CHROMIUM.open(server.address).named("Mia");
            Tab teacher = CHROMIUM.open(server.address).go(server.teacherLink).go("/teacher/assign/word/spell");
            teacher.page.check("#as-test input");
            teacher.expect("#paper [data-listen]").hasCount(10);
            teacher.audit("assign-test");
            Path own = Files.write(
                    folder.resolve("floor.wav"),
                    teacher.page
                            .request()
                            .get(server.address + "/teacher/sound?language=fr&words=floor")
                            .body());
            teacher.page.locator("#paper input").nth(1).setInputFiles(own);
            teacher.expect("#paper tr:has([data-remove])").containsText("Sit on the floor");
            teacher.tap("#open button");
            teacher.expect("#close").hasText("Release the marks");

            pupil.page.context().addInitScript("""
                window.played = [];
                const play = Audio.prototype.play;
                Audio.prototype.play = function () { return play.call(this).then(() => played.push(this.duration)); };""");
            pupil.go("/work/1").tap("main form button");
            pupil.tap("#next");
            pupil.page.waitForCondition(
                    () -> pupil.page.evaluate("played.length").equals(1));
            pupil.audit("dictation");
            assertThat(pupil.page.content()).doesNotContain("door");
            pupil.reply("dor");
            pupil.page.waitForCondition(
                    () -> pupil.page.evaluate("played.length").equals(2));
            assertThat(pupil.page.evaluate("played[0] > 2 && played[1] < 1.5"))
                    .as("a sentence, and then the one recorded word")
                    .isEqualTo(true);

            pupil.page.route("**/sound/*", Route::abort);
            pupil.reply("floor");
            pupil.expect("#unheard").isVisible();
            assertThat(pupil.page.content()).doesNotContain("poor");
        }
    }

    @Test
    void aTerminalUsesTheSpeechCommandAndShowsTheWordOnceThatFails() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Path heard = Files.createFile(folder.resolve("heard"));
        Path say = Files.writeString(
                bin.resolve("say"),
                "#!/bin/sh\n[ \"$2\" = '?' ] && exec echo 'Daniel en_GB # Hello'\ntee -a '" + heard
                        + "' | grep -q door\n");
        assertThat(say.toFile().setExecutable(true)).isTrue();
        try (Tmux tmux = new Tmux(
                folder,
                80,
                24,
                parlor.command("play", "word", "spell", "--test"),
                "PATH=" + bin + ":" + System.getenv("PATH"))) {
            tmux.await("This is a test");
            assertThat(tmux.press("Enter").await("Tab says it again"))
                    .contains("Open the ____.")
                    .doesNotContain("door");

            assertThat(tmux.press("dor", "Enter").await("look, cover")).contains("floor");
            assertThat(Files.readString(heard)).contains("floor. Sit on the floor. floor.");
            assertThat(tmux.press("Enter", "fl").await("> fl")).doesNotContain("floor");
        }
    }
}
