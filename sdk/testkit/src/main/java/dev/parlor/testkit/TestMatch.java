package dev.parlor.testkit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.parlor.api.Attempt;
import dev.parlor.api.Board;
import dev.parlor.api.InputException;
import dev.parlor.api.Outcome;
import dev.parlor.api.Picture;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;

/**
 * A match that a test plays, on a clock that moves only when the test moves it. A game that throws or hangs fails the
 * test. A match left unfinished is cleared away by itself.
 */
public final class TestMatch {
    /** The seat of the shared screen, at which the leader answers. */
    public static final int STAGE = Event.STAGE;

    private static final Cleaner CLEANER = Cleaner.create();

    private final Session session;
    private final List<Event> events = new ArrayList<>();
    private final GameWords words;
    private int latest;
    private final Map<Integer, Duration> waited = new HashMap<>();

    TestMatch(Session session) {
        this.session = session;
        this.words = new GameWords(session.settings().game().wording(), Language.ROOT);
        CLEANER.register(this, session::close);
        take(session.step());
    }

    /** Types replies, one to each prompt. One that does not fit is explained in the transcript, as in line mode. */
    public TestMatch type(String... replies) {
        for (String typed : replies) {
            typeAt(question().seat(), typed);
        }
        return this;
    }

    /** As {@link #type}, at one seat of a round. It fails the test if that seat is not being asked. */
    public TestMatch typeAt(int seat, String... replies) {
        for (String typed : replies) {
            OpenPrompt question = session.step()
                    .promptOf(seat)
                    .orElseGet(() -> Assertions.fail("Seat " + seat + " is not being asked:\n" + transcript(seat)));
            try {
                take(session.make(Move.reply(seat, typed, waited(question))));
            } catch (InputException refusal) {
                events.add(new Event.Answered(seat, question, question.echo(typed)));
                latest = events.size();
                events.add(new Event.Said(seat, Tone.PLAIN, Text.literal(String.valueOf(refusal.getMessage()))));
            }
        }
        return this;
    }

    /** Has the leader stop waiting for the rest of a round. */
    public TestMatch moveOn() {
        take(session.make(Move.moveOn(waited(question()))));
        return this;
    }

    /** Seats a latecomer. */
    public TestMatch join(String name) {
        take(session.make(Move.join(name, Duration.ZERO)));
        return this;
    }

    /** Has the player at a seat resign. */
    public TestMatch resign(int seat) {
        take(session.make(Move.leave(seat)));
        return this;
    }

    /** Returns the prompt of each seat that is being asked, in seat order. */
    public Map<Integer, Asked> prompts() {
        Map<Integer, Asked> prompts = new LinkedHashMap<>();
        session.step().open().forEach(open -> prompts.put(open.seat(), new Asked(open.prompt())));
        return prompts;
    }

    /** Lets time pass at each open prompt. One whose deadline that reaches times out, and the rest of the time is dropped. */
    public TestMatch elapse(Duration duration) {
        question();
        for (OpenPrompt open : session.step().open()) {
            Duration all = waited.merge(open.number(), duration, Duration::plus);
            if (session.step().open().contains(open)
                    && open.timeLeft().filter(left -> all.compareTo(left) >= 0).isPresent()) {
                take(session.make(Move.timeOut(open.seat())));
            }
        }
        return this;
    }

    /** Returns the prompt that is waiting, and fails the test if the match is over. */
    public Asked prompt() {
        return new Asked(question().prompt());
    }

    /** Returns the seat that is being asked, from 0, and fails the test if the match is over. */
    public int seat() {
        return question().seat();
    }

    /** Returns whether the game has reached its end. */
    public boolean isOver() {
        return session.step().finished();
    }

    /** Returns all that the first seat has seen and typed, as line mode prints it, without the waiting prompt. */
    public String transcript() {
        return transcript(0);
    }

    /** Returns all that a seat has seen and typed. */
    public String transcript(int seat) {
        return Event.transcript(
                events.stream().filter(event -> event.seat() == seat).toList(), words);
    }

    /** Returns what was said and drawn, at any seat, since the latest reply. */
    public String feedback() {
        return Event.transcript(events.subList(latest, events.size()), words);
    }

    /** Returns the first seat's score. */
    public int score() {
        return score(0);
    }

    /** Returns a seat's score. */
    public int score(int seat) {
        return session.result().standings().get(seat).score();
    }

    /** Returns a seat's {@link Outcome} in words, or an empty string if the game has given none. */
    public String outcome(int seat) {
        return session.result().standings().get(seat).outcome();
    }

    /** Returns the lines that a seat's {@link Outcome} shares. */
    public List<String> share(int seat) {
        return session.result().standings().get(seat).share();
    }

    /** Returns the board on a seat's panel, and fails the test if there is none. Pick a cell with {@code type("e5")}, and several or a line with {@code type("a1 a5")}. */
    public Board board(int seat) {
        return panel(seat).board().orElseGet(() -> Assertions.fail("The panel has no board"));
    }

    /** Returns the entries of the lists on a seat's panel, as line mode prints them. */
    public List<String> list(int seat) {
        return panel(seat).entries().map(PlainScreen::line).toList();
    }

    /** Returns the board of the key that the game has given for paper, and fails the test if there is none. */
    public Board printedKey() {
        return events.stream()
                .filter(Event.Printed.class::isInstance)
                .flatMap(event -> ((Event.Printed) event).key().board().stream())
                .findFirst()
                .orElseGet(() -> Assertions.fail("No key with a board was printed"));
    }

    /** Returns the first picture on a seat's panel, and fails the test if there is none. */
    public Picture picture(int seat) {
        return panel(seat)
                .first(Block.Image.class)
                .map(Block.Image::picture)
                .orElseGet(() -> Assertions.fail("The panel has no picture"));
    }

    /** Returns what a seat's panel reads aloud, as screens word it, or an empty string. */
    public String speech(int seat) {
        return panel(seat).speech().map(speech -> speech.words().toString()).orElse("");
    }

    /** Returns the bookmark that the game has kept last in this match, or an empty string. */
    public String bookmark() {
        return events.stream()
                .filter(Event.Bookmarked.class::isInstance)
                .map(event -> ((Event.Bookmarked) event).place())
                .reduce("", (earlier, later) -> later);
    }

    /** Takes the last reply back, and fails the test if that cannot be done. */
    public TestMatch undo() {
        Assertions.assertTrue(prompt().actions().containsKey(OpenPrompt.UNDO), "There is no reply to take back");
        return type(OpenPrompt.UNDO);
    }

    /** Returns the attempts of all seats, oldest first. */
    public List<Attempt> attempts() {
        return events.stream()
                .filter(Event.Scored.class::isInstance)
                .map(event -> ((Event.Scored) event).attempt())
                .toList();
    }

    /**
     * Fails the test unless the transcripts of all seats equal a file. A missing file is written, and the test fails so
     * that someone reads it. After a wanted change, run with {@code -Dparlor.record=true} to write the files again.
     */
    public void assertMatchesRecording(Path file) {
        int seats = session.result().standings().size();
        String now = IntStream.range(0, seats)
                .mapToObj(seat -> (seats > 1 ? "== Seat " + (seat + 1) + " ==\n" : "") + transcript(seat))
                .collect(joining());
        try {
            boolean rewrite = Boolean.getBoolean("parlor.record");
            if (rewrite || Files.notExists(file)) {
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
                Files.writeString(file, now);
                Assertions.assertTrue(
                        rewrite, "Recorded " + file + ". Read it, and if it is right run the test again.");
            }
            // Editors and Git change line ends, and trim the space after a prompt.
            Assertions.assertEquals(
                    tidy(Files.readString(file)),
                    tidy(now),
                    "The match differs from " + file + "; if it should, run with -Dparlor.record=true");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String tidy(String text) {
        return text.replace("\uFEFF", "")
                .lines()
                .map(String::stripTrailing)
                .collect(joining("\n"))
                .stripTrailing();
    }

    private Duration waited(OpenPrompt prompt) {
        return waited.getOrDefault(prompt.number(), Duration.ZERO);
    }

    private Panel panel(int seat) {
        Panel drawn = Panel.EMPTY;
        Panel posed = Panel.EMPTY;
        for (Event event : events) {
            drawn = event instanceof Event.Drew drew && drew.seat() == seat ? drew.panel() : drawn;
            posed = event.seat() != seat
                    ? posed
                    : event instanceof Event.Posed question
                            ? question.panel()
                            : event instanceof Event.Judged ? Panel.EMPTY : posed;
        }
        return words.shown(posed.over(drawn));
    }

    private OpenPrompt question() {
        OpenPrompt question = session.step().question();
        return question != null ? question : Assertions.fail("The match is over:\n" + Event.transcript(events, words));
    }

    private void take(Step step) {
        latest = events.size()
                + (int) step.events().stream()
                        .takeWhile(Event.Answered.class::isInstance)
                        .count();
        events.addAll(step.events());
        waited.keySet().retainAll(step.open().stream().map(OpenPrompt::number).toList());
        GameFailure failure = step.failure();
        if (failure != null) {
            Assertions.fail(failure.getMessage() + "\n" + Event.transcript(events, words), failure.getCause());
        }
    }
}
