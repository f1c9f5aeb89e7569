package dev.parlor.core.play;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Panel;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.Task;
import dev.parlor.engine.match.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The task that a seat has in hand, with what has been said of it. The response to a reply runs up to the last line
 * with a tone, and plain lines after that may belong to the next task.
 */
final class OpenTask {
    static final int MOST_OLD_LINES = 30;

    final int id;
    int number;
    int total;
    Optional<Text> question = Optional.empty();

    /** The question's picture and speech. */
    Panel posed = Panel.EMPTY;

    Optional<Task.Given> last = Optional.empty();
    Tone verdict = Tone.PLAIN;
    boolean judged;

    /** Whether the player has had time to read the response. */
    boolean read;

    /** What was said before the last reply, and a response that the player has gone on from. */
    final List<Line> past = new ArrayList<>();

    final List<Line> response = new ArrayList<>();
    final List<Line> lines = new ArrayList<>();

    OpenTask(int id) {
        this.id = id;
    }

    void say(Line line) {
        lines.add(line);
        if (line.tone() != Tone.PLAIN) {
            takeLinesAsResponse();
        }
    }

    void takeLinesAsResponse() {
        response.addAll(lines);
        lines.clear();
    }

    /** Takes a verdict that the game has given itself. Its first about a reply is the one that counts. */
    void hear(Tone tone) {
        if (last.isPresent()) {
            verdict = verdict == Tone.PLAIN ? tone : verdict;
            judged = true;
        }
    }

    /** Takes the host's verdict, which replaces any before it. */
    void judge(Event.Judged told) {
        dropResponse();
        read = false;
        verdict = told.tone();
        judged = true;
        posed = told.panel().orElse(posed.saying(Optional.empty()));
        last = last.map(reply -> new Task.Given(reply.prompt(), reply.words(), told.expected(), told.slip()));
    }

    void answer(Task.Given reply) {
        takeLinesAsResponse();
        dropResponse();
        last = Optional.of(reply);
        read = false;
        // A question stays judged whatever else is asked about it.
        judged &= question.isPresent();
    }

    void dropResponse() {
        past.addAll(response);
        response.clear();
        verdict = Tone.PLAIN;
    }

    /** Returns the plain lines that were said before the last reply. */
    List<Line> standing() {
        return latest(past).stream().filter(line -> line.tone() == Tone.PLAIN).toList();
    }

    /** Returns the task that follows, which has the lines that were said after the response. */
    OpenTask next() {
        OpenTask next = new OpenTask(id + 1);
        next.number = number;
        next.total = total;
        next.lines.addAll(lines);
        return next;
    }

    static List<Line> latest(List<Line> lines) {
        return List.copyOf(lines.subList(Math.max(0, lines.size() - MOST_OLD_LINES), lines.size()));
    }
}
