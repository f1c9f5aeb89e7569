package dev.parlor.core.play;

import dev.parlor.api.Attempt;
import dev.parlor.api.Board;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.Task;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Turns one seat's events into its scenes. A task ends where the game reports progress or the host poses a question. In
 * a game that judges for itself, it also ends after a judged reply, unless the same prompt follows with nothing said.
 */
final class SeatFeed {
    private static final Duration BRIEF_MISS = Duration.ofSeconds(2);

    final Holds holds = new Holds();
    final List<Event> transcript = new ArrayList<>();
    private final List<Line> earlier = new ArrayList<>();
    private final List<String> found = new ArrayList<>();
    private OpenTask task = new OpenTask(0);
    private Optional<Task.Previous> previous = Optional.empty();
    private Panel drawn = Panel.EMPTY;
    private boolean redrawn;
    private Optional<Panel> shared = Optional.empty();
    private int score;

    /** The score that is shown while verdicts are withheld. */
    private OptionalInt frozen = OptionalInt.empty();

    void add(Event event) {
        if (event instanceof Event.Said said) {
            task.say(new Line(said.tone(), said.text()));
            if (said.tone() == Tone.RIGHT || said.tone() == Tone.WRONG) {
                task.hear(said.tone());
            }
        } else if (event instanceof Event.Drew drew) {
            drawn = drew.panel();
            redrawn = true;
            // What is drawn after a verdict takes the place of the question's picture, or only of its speech.
            if (task.judged && !drawn.equals(Panel.EMPTY)) {
                task.posed = drawn.blocks().isEmpty() ? task.posed.saying(Optional.empty()) : Panel.EMPTY;
            }
        } else if (event instanceof Event.Posed posed) {
            if (task.question.isPresent() || task.judged) {
                endTask(true);
            }
            task.question = Optional.of(posed.text());
            task.posed = posed.panel();
        } else if (event instanceof Event.Judged judged) {
            task.judge(judged);
        } else if (event instanceof Event.Scored scored) {
            score(scored);
        } else if (event instanceof Event.Awarded awarded) {
            score = awarded.total();
        } else if (event instanceof Event.Withheld) {
            frozen = OptionalInt.of(score);
        } else if (event instanceof Event.Answered answered) {
            answer(answered);
        } else if (event instanceof Event.Paused paused) {
            holds.add(Holds.Reason.PAUSE, Optional.of(paused.duration()), heldScene());
            task.dropResponse();
        } else if (event instanceof Event.Progressed progressed) {
            if (task.judged && task.question.isEmpty() && task.response.isEmpty()) {
                task.takeLinesAsResponse();
            }
            endTask(true);
            task.number = progressed.number();
            task.total = progressed.total();
        } else if (event instanceof Event.AwaitedReady) {
            endTask(true);
            holds.add(Holds.Reason.READY, Optional.empty(), latestScene());
            task.takeLinesAsResponse();
            task.dropResponse();
            archive();
            previous = Optional.empty();
        }
        if (!(event instanceof Event.Joined || event instanceof Event.Returned)) {
            transcript.add(event);
        }
    }

    /** Takes the seat's next prompt. */
    void ask(OpenPrompt prompt) {
        boolean same = task.lines.isEmpty()
                && task.last
                        .filter(last -> last.prompt()
                                .prompt()
                                .words()
                                .equals(prompt.prompt().words()))
                        .isPresent();
        if (task.judged && task.question.isEmpty() && !same) {
            endTask(!redrawn);
        } else if (task.read && task.question.isEmpty()) {
            // A new round, to which those before it are history.
            archive();
        }
    }

    /** Notes that the player has had time to read what was said so far, while others were waited for. */
    void read() {
        task.takeLinesAsResponse();
        task.read = true;
    }

    /** Takes the end of the match. A board stays in view, and so does a missed question or word, before the last words. */
    void end() {
        frozen = OptionalInt.empty();
        boolean asked = task.total > 0
                || task.question.isPresent()
                || drawn.first(Block.Slots.class).isPresent();
        if (board().isPresent()) {
            holds.add(Holds.Reason.MISS, Optional.empty(), latestScene());
        } else if (task.read || (task.verdict == Tone.WRONG && asked)) {
            endTask(true);
        }
        task.posed = Panel.EMPTY;
        archive();
    }

    /** Holds the seat on an empty screen until the player is ready. */
    void awaitReady() {
        holds.add(Holds.Reason.READY, Optional.empty(), blankScene());
    }

    /** Returns a scene with nothing but the score and the progress. */
    Scene blankScene() {
        Task blank = new Task(
                task.id, task.number, task.total, List.of(), Optional.empty(), Optional.empty(), Optional.empty());
        return new Scene(
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Tone.PLAIN,
                Panel.EMPTY,
                frozen.orElse(score),
                frozen.isPresent(),
                blank,
                transcript.size());
    }

    /** Sets what the seat sees in place of its own panel. */
    void share(Optional<Panel> panel) {
        shared = panel;
    }

    /** Returns the board that is played on. Dice are only read. */
    Optional<Board> board() {
        return drawn.board().filter(board -> !board.isDice());
    }

    /** Returns the scene of the first hold, or the latest one. */
    Scene scene() {
        return holds.scene().orElseGet(this::latestScene);
    }

    /** Returns the scene after every hold. */
    Scene latestScene() {
        return scene(List.copyOf(task.lines));
    }

    /** Returns whether another seat has the same panel, and has been told nothing else. */
    boolean showsTheSameAs(SeatFeed other, GameWords words) {
        return told(words).equals(other.told(words));
    }

    private List<String> told(GameWords words) {
        return Stream.concat(
                        transcript.stream()
                                .filter(event -> event instanceof Event.Said || event instanceof Event.Posed),
                        Stream.of(new Event.Drew(0, drawn)))
                .flatMap(event -> event.lines(words).stream())
                .toList();
    }

    private void score(Event.Scored scored) {
        Attempt attempt = scored.attempt();
        score = scored.total();
        if (!attempt.isHint() && task.question.isEmpty()) {
            task.hear(frozen.isPresent() ? Tone.PLAIN : attempt.isRight() ? Tone.RIGHT : Tone.WRONG);
        }
        if (attempt.isRight()
                && frozen.isEmpty()
                && task.last
                        .filter(last -> last.prompt().prompt().control() instanceof Control.Tracing)
                        .isPresent()) {
            found.add(SafeText.line(attempt.reply()));
        }
    }

    private void answer(Event.Answered answered) {
        ask(answered.prompt());
        holds.clear();
        previous = Optional.empty();
        redrawn = false;
        task.answer(Task.Given.of(answered));
        if (answered.prompt().prompt().control().isOnBoard()) {
            // A board shows what earlier moves did, so what was said of them need not stand.
            archive();
        }
    }

    /** A miss gets a moment of its own. Any other verdict goes on with its question, to stand above the next. */
    private void endTask(boolean holdMiss) {
        if (task.last.isPresent() && !task.read) {
            Task.Given last = task.last.get();
            if (holdMiss && task.verdict == Tone.WRONG) {
                holds.add(Holds.Reason.MISS, last.prompt().timeLeft().map(any -> BRIEF_MISS), heldScene());
            } else if (task.verdict != Tone.PLAIN || !task.response.isEmpty()) {
                previous = Optional.of(new Task.Previous(
                        task.question.orElse(last.prompt().source().words()),
                        last,
                        task.verdict,
                        List.copyOf(task.response)));
            }
        }
        task.question
                .filter(words -> !words.key().isEmpty())
                .ifPresent(words -> task.past.add(new Line(Tone.PLAIN, words)));
        task.dropResponse();
        archive();
        task = task.next();
    }

    private void archive() {
        earlier.addAll(task.past);
        earlier.subList(0, Math.max(0, earlier.size() - OpenTask.MOST_OLD_LINES))
                .clear();
        task.past.clear();
    }

    /** Lines after a response belong to what follows the hold. Without a response, any of them may be it. */
    private Scene heldScene() {
        return scene(task.response.isEmpty() ? OpenTask.latest(task.lines) : List.of());
    }

    private Scene scene(List<Line> lines) {
        return new Scene(
                List.copyOf(earlier),
                task.standing(),
                List.copyOf(task.response),
                lines,
                task.verdict,
                task.posed.over(shared.orElse(drawn)),
                frozen.orElse(score),
                frozen.isPresent(),
                new Task(task.id, task.number, task.total, List.copyOf(found), task.question, task.last, previous),
                transcript.size());
    }

    /** Returns whether other words have answered a prompt that is no question, so that these would be lost unnoticed. */
    boolean wasOvertaken(long number, String typed) {
        return transcript.stream()
                .anyMatch(event -> event instanceof Event.Answered given
                        && given.prompt().number() == number
                        && !given.prompt().judged()
                        && !given.prompt().prompt().secret()
                        && (given.prompt().prompt().control() instanceof Control.Typing
                                || given.prompt().prompt().control() instanceof Control.Tracing)
                        && !given.echo().isEmpty()
                        && !typed.isBlank()
                        && !given.echo().strip().equalsIgnoreCase(typed.strip()));
    }
}
