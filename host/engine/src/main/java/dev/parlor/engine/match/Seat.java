package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Attempt;
import dev.parlor.api.Deck;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Scoring;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.Verdict;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Asking;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.skill.Recall;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The engine's {@link Player}. It lives on the game's thread. */
final class Seat implements Player {
    private static final int LONGEST_BOOKMARK = 1000;

    private final Table table;
    private final int index;
    private final String name;
    private final Scoring scoring;
    private final List<Attempt> attempts = new ArrayList<>();
    private final Examiner examiner;

    private Ask latestPrompt = Ask.of(Text.literal(""), new Control.Next());
    private TakenReply latestReply = TakenReply.timeOut(Duration.ZERO);
    private boolean withheld;
    private int score;
    private @Nullable Outcome outcome;
    private Panel panel = Panel.EMPTY;

    Seat(Table table, int index, String name, Scoring scoring) {
        this.table = table;
        this.index = index;
        this.name = name;
        this.scoring = scoring;
        this.examiner = new Examiner(table, this);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void say(Tone tone, Text line) {

        table.emit(
                new Event.Said(index, requireNonNull(tone), requireNonNull(line)),
                Panel.EMPTY.with(new Block.Note(line)));
    }

    @Override
    public void progress(int number, int total) {
        if (number < 1 || number > total) {
            throw new IllegalArgumentException("There is no question " + number + " of " + total);
        }
        table.emit(new Event.Progressed(index, number, total));
    }

    @Override
    public void awaitReady() {
        table.emit(new Event.AwaitedReady(index));
    }

    @Override
    public void draw(Screen screen) {
        panel = Data.of(screen);
        table.emit(new Event.Drew(index, panel), panel);
    }

    @Override
    public void print(Screen puzzle, Screen key) {
        Event.Printed printed = new Event.Printed(index, Data.of(puzzle), Data.of(key));
        table.emit(printed, printed.puzzle().over(printed.key()));
    }

    @Override
    public Reply ask(Prompt prompt) {
        Desk.Offer offer = offer(prompt);
        TakenReply reply = table.ask(index, offer);
        table.advance(reply.time());
        return offer.take().apply(reply);
    }

    @Override
    public void show(Question question) {
        examiner.pose(question);
    }

    @Override
    public Verdict reveal(Question question) {
        return examiner.reveal(question);
    }

    @Override
    public Deck deck(List<Question> questions) {
        return Deck.of(this, questions, table.random("questions"));
    }

    @Override
    public List<Attempt> attempts() {
        examiner.closeAppeal();
        return Collections.unmodifiableList(attempts);
    }

    @Override
    public boolean hasLeft() {
        return table.hasLeft(index);
    }

    @Override
    public void pause(Duration duration) {
        if (duration.isNegative()) {
            throw new IllegalArgumentException("A pause cannot be negative");
        }
        table.emit(new Event.Paused(index, duration));
        table.advance(duration);
    }

    @Override
    public int record(Attempt attempt) {
        examiner.closeAppeal();
        String reply = attempt.reply().isEmpty() && !latestPrompt.secret() ? latestReply.text() : attempt.reply();
        Duration time = attempt.time().isZero() ? latestReply.time() : attempt.time();
        Text question = attempt.question().isEmpty() ? latestPrompt.words() : Text.literal(attempt.question());
        return record(attempt.withReply(reply).withTime(time), question);
    }

    @Override
    public void award(int points, Text reason) {
        addPoints(points);
        table.emit(new Event.Awarded(index, score));
        if (!reason.key().isEmpty()) {
            say(Tone.NOTE, Wording.text("match.award", reason, points < 0 ? "" : "+", points));
        }
    }

    @Override
    public int score() {
        return score;
    }

    @Override
    public List<String> dueSkills() {
        return table.recall(index, Recall.Part.SKILLS).due();
    }

    @Override
    public List<String> knownSkills() {
        return table.recall(index, Recall.Part.SKILLS).known();
    }

    @Override
    public Set<String> fluentSkills() {
        return table.recall(index, Recall.Part.SKILLS).fluent();
    }

    @Override
    public String bookmark() {
        return table.recall(index, Recall.Part.BOOKMARK).bookmark();
    }

    @Override
    public void keepBookmark(String place) {
        if (place.length() > LONGEST_BOOKMARK) {
            throw new IllegalArgumentException("A bookmark has at most " + LONGEST_BOOKMARK + " characters");
        }
        table.emit(new Event.Bookmarked(index, place));
    }

    @Override
    public OptionalInt age() {
        int age = table.recall(index, Recall.Part.AGE).age();
        return age > 0 ? OptionalInt.of(age) : OptionalInt.empty();
    }

    @Override
    public void withholdVerdicts() {
        withheld = true;
        table.emit(new Event.Withheld(index));
    }

    @Override
    public void finish(Outcome result) {
        outcome = requireNonNull(result);
    }

    int index() {
        return index;
    }

    Examiner examiner() {
        return examiner;
    }

    boolean withholdsVerdicts() {
        return withheld;
    }

    Desk.Offer offer(Prompt prompt) {
        Asking asking = Data.of(prompt);
        if (asking.question().isPresent()) {
            return examiner.offer(asking, asking.question().get());
        }
        Ask ask = asking.ask()
                .with(asking.ask().words(), CellReplies.on(panel, asking.ask().control()));
        return new Desk.Offer(ask, false, reply -> take(ask, reply, null));
    }

    /** Notes a reply for an attempt that the game may record itself. */
    TakenReply take(Ask prompt, TakenReply reply, @Nullable Verdict verdict) {
        latestPrompt = prompt;
        latestReply = reply;
        return reply.by(this, verdict);
    }

    /** Scores an attempt at a question, and returns its points. */
    int record(Attempt given, Text question) {
        GameWords words = table.words();
        String asked = words.printed(question).strip();
        String shown = words.shown(question).strip();
        Attempt attempt = given.skill()
                .map(skill -> given.withSkill(skill.shownAs(Text.literal(words.shown(skill.shownLabel())))))
                .orElse(given)
                .withQuestion(asked);
        int points = scoring.points(attempt, Collections.unmodifiableList(attempts));
        attempts.add(attempt);
        addPoints(points);
        table.emit(new Event.Scored(index, attempt, shown.isEmpty() ? asked : shown, points, score));
        return points;
    }

    private void addPoints(int points) {
        if (index == Event.STAGE) {
            throw new IllegalStateException("The stage has no score");
        }
        score = Math.addExact(score, points);
        table.addPoints(points);
    }

    /** Whoever has left has not won, whatever the game says. */
    Result.Standing standing() {
        if (outcome == null) {
            return new Result.Standing(score, "", List.of());
        }
        Outcome told = hasLeft() && outcome.toString().equals("won") ? Outcome.lost() : outcome;
        return new Result.Standing(
                score,
                told.toString(),
                told.share().stream().map(SafeText::line).toList());
    }

    /** A game that walks a hash map of its players must meet them in the same order in a replay. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seat seat && seat.table == table && seat.index == index;
    }
}
