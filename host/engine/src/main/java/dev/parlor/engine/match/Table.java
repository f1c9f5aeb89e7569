package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Outcome;
import dev.parlor.api.Picture;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Round;
import dev.parlor.api.Scoring;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import dev.parlor.api.WordList;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.skill.Recall;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.engine.words.WordLists;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The engine's {@link Match}: the clock, the random streams and the seats. It lives on the game's thread. */
final class Table implements Match, Runnable {
    private final Settings settings;
    private final Setup setup;
    private final Handover handover;
    private final SetupQuestions setupQuestions;
    private final List<Seat> seats = new ArrayList<>();
    private final Map<String, Random> streams = new HashMap<>();
    private @Nullable Thread owner;
    private final Map<Question, Integer> shuffled = new HashMap<>();
    private final Verdicts verdicts;
    private Duration time = Duration.ZERO;
    private final Desk desk;
    private final Set<Integer> left = new HashSet<>();
    private final List<Consumer<Seat>> beforeStage = new ArrayList<>();
    private @Nullable Seat stage;
    private @Nullable Scoring scoring;

    private final Set<Recall.Part> asked = ConcurrentHashMap.newKeySet();
    private volatile long points;
    private boolean undoable;

    Table(Settings settings, Setup setup, Handover handover, int firstQuestion) {
        this.desk = new Desk(this, handover, firstQuestion);
        this.settings = settings;
        this.setup = setup;
        this.handover = handover;
        this.verdicts = new Verdicts(
                handover,
                () -> settings.mode().options().contains(Question.LANGUAGE)
                        ? option(Question.LANGUAGE)
                        : Optional.empty());
        this.setupQuestions = new SetupQuestions(this, settings, setup);
    }

    @Override
    public void run() {
        owner = Thread.currentThread();
        try {
            Game game = settings.game().build(settings.mode().game());
            scoring = setup.scoring().build(settings);
            for (String name : setup.players()) {
                seats.add(new Seat(this, seats.size(), name, scoring));
            }
            game.play(this);
            closeAppeals();
            handover.end(null);
        } catch (Handover.Left resigned) {
            handover.end(null);
        } catch (Throwable thrown) {
            handover.end(GameFailure.of(thrown));
        }
    }

    @Override
    public Player player() {
        return seats.get(0);
    }

    @Override
    public List<Player> players() {
        return List.copyOf(seats);
    }

    @Override
    public <T> T option(Option<T> option) {
        T value = settings.value(option);
        return value != null ? value : setupQuestions.value(option);
    }

    @Override
    public Random random(String name) {
        Random stream = streams.get(name);
        if (stream == null) {
            stream = new Random(Seeds.derive(seed(), name));
            streams.put(name, stream);
        }
        return stream;
    }

    @Override
    public long seed() {
        return setupQuestions.seed();
    }

    @Override
    public Duration time() {
        return time;
    }

    @Override
    public void say(String line) {
        toEveryone(seat -> seat.say(line));
    }

    @Override
    public void say(Text line) {
        toEveryone(seat -> seat.say(line));
    }

    @Override
    public void draw(Screen screen) {
        toEveryone(seat -> seat.draw(screen));
    }

    @Override
    public Round openRound(Function<Player, Prompt> prompt) {
        checkThread();
        closeAppeals();
        setStage();
        Round round = desk.openRound();
        seats.stream().filter(seat -> !seat.hasLeft()).toList().forEach(seat -> round.ask(seat, prompt.apply(seat)));
        return round;
    }

    @Override
    public Map<Player, Reply> askAll(Function<Player, Prompt> prompt) {
        Set<Optional<Question>> questions = new HashSet<>();
        Round round = openRound(player -> {
            Prompt own = prompt.apply(player);
            questions.add(Data.of(own).question());
            return own;
        });
        Optional<Question> shared = questions.size() == 1 ? questions.iterator().next() : Optional.empty();
        shared.ifPresent(setStage()::show);

        Map<Player, Reply> replies = new TreeMap<>(Comparator.comparingInt(player -> ((Seat) player).index()));
        verdicts.after(() -> round.forEach(reply -> replies.put(reply.player(), reply)));
        shared.ifPresent(setStage().examiner()::showAnswer);
        return new LinkedHashMap<>(replies);
    }

    @Override
    public Player stage() {
        return setStage();
    }

    @Override
    public Verdict judge(String typed, Question question) {
        return new Ruling(
                verdicts.find(typed, repeats().takingEitherAnswer(question)),
                false,
                TakenReply.text(typed, Duration.ZERO),
                Duration.ZERO);
    }

    @Override
    public WordList words(String name) {
        return WordLists.named(name);
    }

    @Override
    public List<String> lines(String resource) {
        return settings.game().resources().lines(resource);
    }

    @Override
    public Picture picture(String resource) {
        return settings.game().resources().picture(resource);
    }

    Repeats repeats() {
        return settings.repeats();
    }

    GameWording wording() {
        return settings.game().wording();
    }

    /** Returns the game's texts as a journal's transcript has them. */
    GameWords words() {
        return new GameWords(wording(), Language.ROOT);
    }

    void emit(Event.Scored scored) {
        checkThread();
        Attempt attempt = scored.attempt();
        handover.emit(
                scored,
                attempt.question().length()
                        + attempt.expected().length()
                        + attempt.reply().length());
    }

    void emit(Event event) {
        checkThread();
        handover.emit(event, 0);
    }

    /** Emits an event that shows something. A key that is missing is the game's fault, so each is looked up here. */
    void emit(Event event, Panel shown) {
        checkThread();
        shown.speech().ifPresent(speech -> wording().root(speech.words()));
        List<String> lines = PlainScreen.lines(shown.worded(wording()::root), Language.ROOT);
        handover.emit(event, String.join("", lines).length());
    }

    Verdicts verdicts() {
        return verdicts;
    }

    /** Returns what shuffles a question's choices: alike for every seat, and whatever its words are. */
    Random shuffleOf(Question question) {
        int place = shuffled.computeIfAbsent(question, any -> shuffled.size());
        return new Random(Seeds.derive(setupQuestions.settledSeed(), "host's choices " + place));
    }

    void addPoints(int more) {
        points = Math.addExact(points, more);
    }

    /** Returns the points of all seats together. Any thread may ask this. */
    long points() {
        return points;
    }

    Recall recall(int seat, Recall.Part part) {
        asked.add(part);
        return seat >= 0 && seat < setup.recall().size() ? setup.recall().get(seat) : Recall.NONE;
    }

    Set<Recall.Part> asked() {
        return Set.copyOf(asked);
    }

    void setTime(Duration now) {
        time = now;
    }

    /** Moves the clock on to a time, unless it is past that. */
    void advanceTo(Duration least) {
        time = least.compareTo(time) > 0 ? least : time;
    }

    boolean isTogether() {
        return stage != null;
    }

    int seats() {
        return seats.size();
    }

    boolean hasLeft(int seat) {
        return left.contains(seat);
    }

    Seat join(String name) {
        emit(new Event.Joined(seats.size(), name));
        seats.add(new Seat(this, seats.size(), name, requireNonNull(scoring)));
        return seats.get(seats.size() - 1);
    }

    Seat readmit(int seat) {
        left.remove(seat);
        emit(new Event.Returned(seat));
        return seats.get(seat);
    }

    boolean wasSkipped(int seat) {
        return desk.wasSkipped(seat);
    }

    /** Records every answer that was taken, and returns what unwinds the game. */
    Handover.Left ending() {
        verdicts.release();
        closeAppeals();
        return new Handover.Left();
    }

    /** Returns whether the others can go on. */
    boolean leave(int seat) {
        left.add(seat);
        emit(new Event.Resigned(seat));
        return isTogether() && left.size() < seats.size();
    }

    void missedTurn(int seat) {
        if (seats.size() > 1 && !isTogether()) {
            seats.get(seat).say(Wording.text("match.missedTurn"));
        }
    }

    /** Gives the match to those who are still there, and returns what unwinds the game. */
    Handover.Left resignation() {
        Handover.Left end = ending();
        for (Seat seat : seats) {
            seat.finish(seat.hasLeft() ? Outcome.lost() : Outcome.won());
            if (seat.hasLeft()) {
                say(Wording.text("match.resigned", seat.name()));
            }
        }
        return end;
    }

    void advance(Duration duration) {
        time = time.plus(duration);
    }

    /** Asks a seat, without moving the clock. */
    TakenReply ask(int seat, Desk.Offer offer) {
        checkThread();
        beforeStage.clear();
        Ask ask = undoable ? offer.ask().withAction(OpenPrompt.UNDO, Wording.text("match.undo")) : offer.ask();
        TakenReply reply = desk.ask(seat, new Desk.Offer(ask, offer.judged(), offer.take()));
        undoable = desk.hasAsked() && Undo.isOffered(settings, setup);
        return reply;
    }

    /** The latest reply has put a question into the mark, and its answer has been told. */
    void barUndo() {
        undoable = false;
    }

    Result result() {
        return setupQuestions.result(time, seats.stream().map(Seat::standing).toList());
    }

    private void closeAppeals() {
        seats.forEach(seat -> seat.examiner().closeAppeal());
    }

    private void toEveryone(Consumer<Seat> output) {
        seats.forEach(output);
        if (stage == null) {
            beforeStage.add(output);
        } else {
            output.accept(stage);
        }
    }

    /** Only a game with a round or a use for it has a stage. It starts with what all were shown since the last prompt. */
    private Seat setStage() {
        if (stage == null) {
            Seat fresh = new Seat(this, Event.STAGE, "", (attempt, earlier) -> 0);
            beforeStage.forEach(output -> output.accept(fresh));
            beforeStage.clear();
            stage = fresh;
        }
        return stage;
    }

    void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("A match can be used only on the thread that runs play");
        }
    }
}
