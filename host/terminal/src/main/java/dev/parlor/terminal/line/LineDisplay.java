package dev.parlor.terminal.line;

import dev.parlor.api.Text;
import dev.parlor.api.data.Panel;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.Scene;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.io.Display;
import dev.parlor.terminal.io.Streams;
import dev.parlor.terminal.io.Typed;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Line mode: plain text with no escape codes, the same on a terminal and in a pipe. */
public final class LineDisplay implements Display {
    /** Enough empty lines to push a seat's output off any screen. */
    private static final int SCREENFUL = 100;

    private final Streams streams;
    private final LineReader reader;
    private GameWords words = new GameWords(GameWording.NONE, Language.ROOT);
    private Panel panel = Panel.EMPTY;
    private boolean replyOnScreen;
    private final Set<String> advised = new HashSet<>();

    public LineDisplay(Streams streams) {
        this.streams = streams;
        this.reader = new LineReader(streams.in(), streams.charset());
    }

    @Override
    public void begin(MatchHeading match) {
        words = match.words(streams.reader());
        replyOnScreen = false;
    }

    @Override
    public void left(String advice) {
        if (streams.inputIsTerminal()) {
            streams.print(advice);
        }
    }

    @Override
    public boolean offerAnother() {
        return false;
    }

    @Override
    public void show(Scene scene, List<Event> fresh) {
        panel = scene.panel();
        for (Event event : fresh) {
            if (event instanceof Event.Answered && replyOnScreen) {
                replyOnScreen = false;
            } else {
                event.lines(words).forEach(streams::print);
            }
        }
    }

    @Override
    public void pause(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        discardTyping();
    }

    @Override
    public boolean awaitReady(Ranking.Kind ranking) {
        return true;
    }

    @Override
    public void refuse(OpenPrompt question, String typed, String reason) {
        streams.print(reason);
    }

    @Override
    public Typed ask(OpenPrompt question, Optional<Duration> timeLeft) {
        for (Text advice : question.advice(panel)) {
            // An example cell may differ each time.
            if (advised.add(words.printed(advice).replaceAll("\\b[a-z](\\d+|(?=\\.))", ""))) {
                streams.print(SafeText.line(words.printed(advice)));
            }
        }
        replyOnScreen = true;
        boolean hide = question.prompt().secret() && streams.inputIsTerminal();
        try (Tty tty = hide ? Tty.withoutEcho() : null) {
            Typed typed = read(question.printed(words), timeLeft, question::echo);
            if (tty != null && typed instanceof Typed.Line line) {
                streams.print(question.echo(line.text()));
            }
            return typed;
        }
    }

    @Override
    public boolean handOver(String name) {
        if (!streams.inputIsTerminal()) {
            return true;
        }
        if (ask(streams.words("seats.hideAndPass", SafeText.line(name)) + " ").isEmpty()) {
            return false;
        }
        streams.print("\n".repeat(SCREENFUL));
        return ask(streams.words("seats.whenAlone", SafeText.line(name)) + " ").isPresent();
    }

    @Override
    public void introduce(String name) {
        streams.print(List.of("", "== " + SafeText.line(name) + " =="));
    }

    /** Asks a question of the host's own, and returns nothing at the end of the input. */
    public Optional<String> ask(String prompt) {
        return read(prompt, Optional.empty(), SafeText::line) instanceof Typed.Line line
                ? Optional.of(line.text().replace("\uFEFF", "").strip())
                : Optional.empty();
    }

    @Override
    public void note(String line) {
        streams.print(line);
    }

    /** What a person typed too late is not their answer to the next prompt. In a pipe each line is an answer. */
    private void discardTyping() {
        if (streams.inputIsTerminal()) {
            Tty.discardInput();
            reader.discard();
        }
    }

    private Typed read(String prompt, Optional<Duration> timeLeft, UnaryOperator<String> echo) {
        streams.out().print(prompt);
        // This also flushes. Once nobody reads the output, there is no player left to ask.
        if (streams.out().checkError()) {
            return Typed.Nothing.END_OF_INPUT;
        }
        Typed typed = reader.read(timeLeft);
        if (typed == Typed.Nothing.TIME_OUT) {
            discardTyping();
        }
        if (!(typed instanceof Typed.Line line)) {
            streams.print("");
        } else if (!streams.inputIsTerminal()) {
            String text = line.text();
            streams.print(echo.apply(text.length() > OpenPrompt.LONGEST_REPLY ? text.substring(0, 40) + "..." : text));
        }
        return typed;
    }
}
