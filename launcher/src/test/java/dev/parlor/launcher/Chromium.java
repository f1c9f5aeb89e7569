package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Real Chromium, started once in each JVM. A script's error or a breach of the content policy fails the test. */
final class Chromium implements BeforeAllCallback, AfterEachCallback {
    /** The path of a Firefox to use instead. */
    private static final String FIREFOX = System.getenv("PARLOR_TEST_FIREFOX");

    private final List<String> errors = new CopyOnWriteArrayList<>();
    private Browser browser;

    private record Running(Playwright playwright, Browser browser) implements AutoCloseable {
        @Override
        public void close() {
            playwright.close();
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        Path program = FIREFOX != null
                ? Path.of(FIREFOX)
                : Needs.program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
        browser = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Running.class, key -> start(program), Running.class)
                .browser();
    }

    private static Running start(Path program) {
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setExecutablePath(program);
        return new Running(
                playwright,
                FIREFOX != null
                        ? playwright.firefox().launch(options.setChannel("moz-firefox"))
                        : playwright.chromium().launch(options.setArgs(List.of("--disable-quic", "--disable-gpu"))));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        browser.contexts().forEach(BrowserContext::close);
        List<String> seen = List.copyOf(errors);
        errors.clear();
        assertThat(seen).isEmpty();
    }

    /** Opens an address on a phone of its own. */
    Tab open(String address) {
        BrowserContext device = browser.newContext(new Browser.NewContextOptions()
                .setViewportSize(390, 720)
                .setIgnoreHTTPSErrors(true)
                .setBaseURL(address));
        device.onWebError(error -> errors.add(error.error()));
        device.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        return new Tab(device.newPage()).go(address);
    }
}
