package dev.parlor.terminal.screen;

import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.Scene;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.io.Display;
import dev.parlor.terminal.io.Typed;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedString;

/** A match on the full screen: a bar with the score and the clock, the seat's view, and the prompt. */
public final class MatchScreen implements Display {

    private static final long ROOMY_HEAP = 64 << 20;

    /** Someone who was typing when time ran out needs this long to notice. */
    private static final Duration GRACE = Duration.ofMillis(700);

    private final FullScreen screen;
    private final Theme theme;
    private final Language reader;
    private final Map<String, SeatPane> views = new LinkedHashMap<>();
    private final Voice voice = new Voice();
    private GameWords words = new GameWords(GameWording.NONE, Language.ROOT);
    private SeatPane view;
    private String title = "";
    private String player = "";
    private boolean timedOut;
    private long trimmedHeap;

    public MatchScreen(FullScreen screen) {
        this.screen = screen;
        this.theme = screen.theme;
        this.reader = theme.reader();
        this.view = new SeatPane(theme);
    }

    @Override
    public void begin(MatchHeading match) {
        words = match.words(reader);
        title = words.printed(match.title()) + theme.sign(" · ", " - ") + match.mode();
        views.clear();
        introduce(match.players().get(0));
    }

    @Override
    public void show(Scene scene, List<Event> fresh) {
        view.show(scene, fresh, words);
    }

    @Override
    public void pause(Duration duration) {
        idle(duration, false);
    }

    @Override
    public boolean awaitReady(Ranking.Kind ranking) {
        if (ranking == Ranking.Kind.RESUMED) {
            note(reader.words("ranking.resumed"));
        }
        return awaitEnter(reader.words("screen.ready"), reader.words("keys.leave"));
    }

    @Override
    public void refuse(OpenPrompt question, String typed, String reason) {
        view.add(view.prompt(question, words) + question.echo(typed), Theme.FAINT);
        note(reason);
    }

    @Override
    public Typed ask(OpenPrompt question, Optional<Duration> timeLeft) {
        screen.takeMouse(view.pointAt(question.prompt()));
        try {
            return read(question, timeLeft);
        } finally {
            view.boards.cursor.close();
            voice.hush();
        }
    }

    private Typed read(OpenPrompt question, Optional<Duration> timeLeft) {
        long start = System.nanoTime();
        PromptInput input = new PromptInput(question, words, view, screen);
        PromptSpeech listening = new PromptSpeech(voice, view.speech(), reader);

        String shown = "";
        while (true) {
            long left = timeLeft.isEmpty()
                    ? Long.MAX_VALUE
                    : timeLeft.get().minusNanos(System.nanoTime() - start).toMillis();
            timedOut = left <= 0;
            if (timedOut) {
                screen.keyboard.ignoreLine(input.draft().isEmpty() ? Duration.ZERO : GRACE);
                return question.prompt().takesDraft() ? new Typed.Line(input.draft()) : Typed.Nothing.TIME_OUT;
            }
            String clock = timeLeft.isEmpty() ? "" : clock(left);
            String now = clock + " " + screen.measure() + "x" + screen.height() + listening.lines();
            if (!now.equals(shown)) {
                paint(input, listening, clock);
                trimHeap();
            }
            Key key = screen.keyboard.read(Math.min(left, FullScreen.TICK_MILLIS));
            shown = key.name() == Key.Name.NONE ? now : "";

            if (listening.press(key)) {
                continue;
            }
            Optional<Typed> typed = input.press(key);
            if (typed.isPresent()) {
                return typed.get();
            }
            scroll(key);
        }
    }

    @Override
    public void note(String line) {
        view.add(line, theme.accent());
    }

    @Override
    public boolean handOver(String name) {
        String who = SafeText.line(name);
        view.add("", Theme.PLAIN);
        Runnable hidden = () -> {
            int width = screen.measure();
            List<AttributedString> lines = new ArrayList<>(List.of(screen.bar(title, ""), AttributedString.EMPTY));
            lines.addAll(Cells.wrap(" " + reader.words("seats.whenAlone", who), width, theme.accent()));
            screen.paint(lines, reader.words("keys.show"), -1, 0);
        };
        return awaitEnter(reader.words("seats.pass", who), reader.words("keys.hide")) && await(hidden, "");
    }

    @Override
    public void introduce(String name) {
        player = name;
        view = views.computeIfAbsent(name, seat -> new SeatPane(theme));
    }

    @Override
    public void left(String advice) {
        screen.takeMouse(false);
        screen.keep(List.of(SafeText.line(title) + ": " + advice));
    }

    @Override
    public boolean offerAnother() {
        screen.takeMouse(false);
        List<String> result = new ArrayList<>();
        views.forEach((name, seat) -> {
            if (hasScore(name)) {
                result.add(SafeText.line(reader.words("screen.result", title, name, seat.score())));
            }
            result.addAll(seat.latest());
            result.add("");
        });
        screen.keep(result);
        if (views.size() > 1) {
            view = new SeatPane(theme);
            result.forEach(line -> view.add(line, Theme.PLAIN));
            player = "";
        }
        idle(timedOut ? GRACE : Duration.ZERO, true);
        List<AttributedString> offer =
                List.of(AttributedString.EMPTY, Cells.text(reader.words("screen.another"), theme.warning()));
        return await(() -> paint(offer, true, reader.words("keys.another")), reader.setting("keys.yes"));
    }

    /** Shows the screen for a while, and drops what is typed meanwhile. */
    private void idle(Duration duration, boolean over) {
        long end = System.nanoTime() + duration.toNanos();
        for (long left = duration.toMillis(); left > 0; left = (end - System.nanoTime()) / 1_000_000) {
            paint(List.of(), over, "");
            screen.keyboard.read(Math.min(left, FullScreen.TICK_MILLIS));
        }
    }

    private boolean awaitEnter(String line, String help) {
        return await(() -> paint(List.of(Cells.text(line, theme.accent())), false, help), "");
    }

    /** Waits for yes, which is a letter or else Enter, and returns false for any key that declines. */
    private boolean await(Runnable paint, String yes) {
        while (true) {
            paint.run();
            Key key = screen.keyboard.read(FullScreen.TICK_MILLIS);
            if (yes.isEmpty() ? key.name() == Key.Name.ENTER : key.is(yes) || key.is("y")) {
                return true;
            }
            if (yes.isEmpty()
                    ? key.name() == Key.Name.END_OF_INPUT
                    : key.leaves() || key.is("n") || key.is(reader.setting("keys.no"))) {
                screen.keyboard.ignoreEnter();
                return false;
            }
            scroll(key);
        }
    }

    /** The JVM sizes its heap by the computer's memory, and only a collection gives that back. The player is reading. */
    private void trimHeap() {
        if (Runtime.getRuntime().totalMemory() > Math.max(ROOMY_HEAP, 2 * trimmedHeap)) {
            System.gc();
            trimmedHeap = Runtime.getRuntime().totalMemory();
        }
    }

    private void scroll(Key key) {
        view.scroll(key.name() == Key.Name.PAGE_UP ? 5 : key.name() == Key.Name.PAGE_DOWN ? -5 : 0);
    }

    private void paint(PromptInput input, PromptSpeech listening, String clock) {
        int width = screen.measure() - 1;
        List<AttributedString> below = new ArrayList<>();
        listening.lines().forEach(line -> below.addAll(Cells.wrap(line, width, theme.accent())));
        PromptInput.Painted prompt = input.paint(width);
        below.addAll(prompt.lines());
        List<AttributedString> lines = compose(below, false, clock);
        screen.paint(lines, input.help(width), lines.size() - 1, 1 + prompt.cursor());
    }

    private void paint(List<AttributedString> below, boolean over, String help) {
        screen.paint(compose(below, over, ""), help, -1, 0);
    }

    private boolean hasScore(String seat) {
        return !seat.equals(reader.words("seats.everyone"));
    }

    private List<AttributedString> compose(List<AttributedString> below, boolean over, String clock) {
        int width = screen.measure() - 1;
        screen.takeWarnings().forEach(warning -> view.add("! " + warning, theme.warning()));
        int rows = Math.max(1, screen.height() - 2);
        List<AttributedString> body = new ArrayList<>(view.lines(width, Math.max(0, rows - below.size()), over));
        body.addAll(below);
        String score = player.isEmpty()
                ? ""
                : view.progress() + (hasScore(player) ? reader.words("screen.score", view.score()) : "");
        List<AttributedString> lines = new ArrayList<>();
        lines.add(screen.bar(title + (player.isEmpty() ? "" : theme.sign(" · ", " - ") + player), score + clock));
        for (AttributedString line : body.subList(Math.max(0, body.size() - rows), body.size())) {
            lines.add(Cells.join(Cells.spaces(1), line));
        }
        return lines;
    }

    private String clock(long millis) {
        long seconds = (millis + 999) / 1000;
        return "   " + reader.words("screen.time", seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60);
    }
}
