package dev.parlor.launcher;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;

/** What a player does on a page. With {@code -Dparlor.screenshots=FOLDER}, each audit also saves pictures. */
final class Tab {
    private static final int[][] SIZES = {{375, 553}, {1024, 600}, {1024, 768}, {390, 720}};

    /** For the first sizes: all of axe's rules, and then those that the other theme and layout could break. */
    private static final List<Map<String, List<String>>> RULES = List.of(
            Map.of(),
            Map.of(
                    "runOnly",
                    List.of(
                            "color-contrast",
                            "link-in-text-block",
                            "scrollable-region-focusable",
                            "button-name",
                            "link-name")));

    private static final String FINDINGS = """
            async (rules) => {
              await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
              const found = rules ? (await axe.run({preload: false, resultTypes: ['violations'], ...rules})).violations.map(v => v.id + ' ' + v.nodes[0].html) : [];
              const page = document.documentElement;
              if (page.scrollWidth > innerWidth) found.push('scrolls sideways');
              if (document.getElementById('match') && page.scrollHeight > innerHeight) found.push('scrolls');
              for (const control of document.querySelectorAll('#match button:not(#side *), #text, #words')) {
                const box = control.getBoundingClientRect();
                if (box.bottom > innerHeight || box.right > innerWidth) found.push('off the screen: ' + control.outerHTML);
              }
              for (const text of document.querySelectorAll('.cell > span, #match :is(p, li, button > span)')) {
                const [wide, high] = [text.scrollWidth - text.clientWidth, text.scrollHeight - text.clientHeight];
                if (text.clientWidth > 1 && (wide > 1 || (text.matches('.length3 > *') && high > 1))) found.push('clipped: ' + text.outerHTML);
              }
              for (const part of document.querySelectorAll('#stage, #board, #verdict')) {
                if (part.scrollHeight > part.clientHeight + 2 && !part.querySelector('table')) found.push('cut short: ' + part.id);
              }
              for (const control of document.querySelectorAll('button:not(.cell), .button, .chip')) {
                const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
                while (texts.nextNode()) {
                  for (const word of texts.currentNode.data.matchAll(/\\p{L}{2,14}/gu)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    if (range.getClientRects().length > 1) found.push('broken word: ' + word[0] + ' in ' + control.outerHTML);
                  }
                }
              }
              const parts = [...document.querySelectorAll('#bar, #stage, #board .cells, #side, #reply')];
              for (const [at, one] of parts.entries()) {
                for (const other of parts.slice(at + 1)) {
                  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
                  const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
                  if (shared > 1) found.push('overlap: ' + one.id + ' ' + other.id);
                }
              }
              return found;
            }""";

    final Page page;

    Tab(Page page) {
        this.page = page;
    }

    Tab go(String path) {
        try {
            page.navigate(path);
        } catch (PlaywrightException e) {
            // Firefox's driver at times takes one navigation for two to the same address.
            if (!String.valueOf(e.getMessage())
                    .matches("(?s).*to (\"[^\"]+\") is interrupted by another navigation to \\1.*")) {
                throw e;
            }
            page.waitForLoadState();
        }
        return this;
    }

    Tab named(String name) {
        page.fill("#name", name);
        page.press("#name", "Enter");
        expect(".me bdi").hasText(name);
        return this;
    }

    LocatorAssertions expect(String selector) {
        return assertThat(page.locator(selector));
    }

    /** Taps once, and not so soon after another tap that it is half of a double one. */
    void tap(String selector) {
        page.waitForSelector(selector);
        page.keyboard().press("Shift");
        page.click(selector);
    }

    /** Takes the names and values of options in turn. */
    Tab start(String mode, String... options) {
        go("/play/" + mode + "?usual");
        page.evaluate("document.getElementById('more').open = true");
        for (int i = 0; i < options.length; i += 2) {
            page.fill("#option-" + options[i], options[i + 1]);
        }
        return begin();
    }

    /** Starts a mode with its usual options, on the same questions every time. */
    Tab start(String mode, long seed) {
        go("/play/" + mode + "?usual");
        page.evalOnSelector(
                "#options",
                "(form, seed) => form.append(Object.assign(document.createElement('input'), {type: 'hidden', name: 'seed', value: seed}))",
                "" + seed);
        return begin();
    }

    Tab begin() {
        tap("#start button");
        page.waitForURL(Pattern.compile("/(match|room)/"));
        return this;
    }

    /** Types a reply, going on from a miss first, and waits until the server has taken it. */
    void reply(String... texts) {
        for (String text : texts) {
            page.locator("#reply[data-n], #next").waitFor();
            if (page.isVisible("#next")) {
                tap("#next");
            }
            String asked = "#reply[data-n='" + page.getAttribute("#reply[data-n]", "data-n") + "']";
            page.fill("#text", text);
            page.press("#text", "Enter");
            expect(asked).hasCount(0);
        }
    }

    /** Returns the answer to the product on the screen. */
    String product() {
        String[] numbers = page.textContent("[data-turn=asked] .sum").split("\\D+", -1);
        return Integer.toString(Integer.parseInt(numbers[0]) * Integer.parseInt(numbers[1]));
    }

    void slide(int... cells) {
        for (int i = 0; i < cells.length; i++) {
            BoundingBox tile = page.locator("#board .cell").nth(cells[i]).boundingBox();
            page.mouse().move(tile.x + tile.width / 2, tile.y + tile.height / 2);
            if (i == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    /** Returns where some things are, to compare with where they are later. */
    Object places(String selector) {
        return page.evalOnSelectorAll(selector, "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))");
    }

    /** Fails on any finding of axe-core, on scrolling, and on a control that is off the screen. */
    void audit(String name) throws IOException {
        audit(name, SIZES, RULES);
    }

    /** As {@link #audit} but for axe, on the smallest phone and a tablet. */
    void measure(String name) throws IOException {
        audit(name, new int[][] {{1024, 768}, {360, 640}}, List.of());
    }

    private void audit(String name, int[][] sizes, List<Map<String, List<String>>> rules) throws IOException {
        try (InputStream axe = Tab.class.getResourceAsStream("/axe.min.js")) {
            if (!rules.isEmpty() && page.evaluate("window.axe?.version") == null) {
                page.evaluate("() => {" + new String(axe.readAllBytes(), UTF_8) + "\n}");
            }
        }
        for (int i = 0; i < sizes.length; i++) {
            page.setViewportSize(sizes[i][0], sizes[i][1]);
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(i % 2 == 0 ? ColorScheme.DARK : ColorScheme.LIGHT));
            String size = name + "-" + sizes[i][0] + "x" + sizes[i][1];
            Assertions.assertEquals(List.of(), page.evaluate(FINDINGS, i < rules.size() ? rules.get(i) : null), size);
            String pictures = System.getProperty("parlor.screenshots");
            if (pictures != null) {
                page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(pictures, size + ".png")));
            }
        }
    }

    /** Stops the page's date during some taps, which on a busy machine would otherwise be too far apart for a double one. */
    void atOnce(Runnable taps) {
        page.evaluate("() => { const at = Date.now(); window.realNow = Date.now; Date.now = () => at; }");
        taps.run();
        page.evaluate("() => { Date.now = window.realNow ?? Date.now; }");
    }

    /** Makes the page's requests wait, as a slow network does. */
    void holdRequests() {
        page.evaluate("""
                () => {
                  const quick = fetch;
                  const open = new Promise(done => (window.letThrough = done));
                  fetch = (...request) => open.then(() => quick(...request));
                }""");
    }

    void releaseRequests() {
        page.evaluate("letThrough()");
    }
}
