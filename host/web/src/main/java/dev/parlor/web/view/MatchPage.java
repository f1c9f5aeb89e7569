package dev.parlor.web.view;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.parlor.api.Board;
import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.core.rooms.Gathering;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Task;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A match in play, as one of its seats sees it.
 *
 * @param drawn its panel in the reader's words
 * @param refusal why the reply that was just sent does not fit, or empty
 * @param room where this is its stage
 * @param hearing what stands for the panel's speech, where that was taken off it
 */
public record MatchPage(
        SeatView view,
        GameWords reader,
        Panel drawn,
        String path,
        String refusal,
        String events,
        Optional<Gathering> room,
        Optional<Hearing> hearing)
        implements Page {
    public static MatchPage of(SeatView view, String path, String refusal, String events, Language language) {
        GameWords reader = view.match().words(language);
        return new MatchPage(
                view,
                reader,
                reader.shown(view.scene().panel()),
                path,
                refusal,
                events,
                Optional.empty(),
                Optional.empty());
    }

    /** Returns it without the words of its speech. */
    public MatchPage withoutSpeech(Optional<Hearing> instead) {
        return new MatchPage(view, reader, drawn.saying(Optional.empty()), path, refusal, events, room, instead);
    }

    /** Returns it with the open question and its choices as its speech. */
    public MatchPage readAloud() {
        Stream<String> choices = question().stream()
                .flatMap(open -> open.shown(reader).as(Control.Choice.class).stream())
                .flatMap(choice -> choice.labels().stream())
                .map(Text::toString);
        String task = Stream.of(
                        layout().said().stream().map(line -> line.text().toString()),
                        Stream.of(layout().words()),
                        choices)
                .flatMap(part -> part)
                .filter(part -> !part.isBlank())
                .collect(joining(".\n"));
        return !isAsked() || task.isEmpty()
                ? this
                : new MatchPage(
                        view,
                        reader,
                        drawn.saying(Optional.of(
                                Speech.of(Text.literal(task)).in(reader.reader().spoken()))),
                        path,
                        refusal,
                        events,
                        room,
                        hearing);
    }

    public MatchPage onStageOf(Gathering gathering) {
        return new MatchPage(view, reader, drawn, path, refusal, events, Optional.of(gathering), hearing);
    }

    /** Returns the code that a stage shows to latecomers. */
    public Optional<String> code() {
        return room.map(Gathering::room).filter(Room::admits).map(Room::code);
    }

    /** Returns the room, if this is the projector from which its teacher leads it. */
    public Optional<Gathering> led() {
        return room.filter(any -> path.startsWith("/teacher/"));
    }

    /** Returns the animals that stand beside names on a stage. */
    public Map<String, Face> faces() {
        return room.stream()
                .flatMap(each -> each.members().stream())
                .map(Face::of)
                .collect(toMap(Face::name, face -> face, (first, namesake) -> first));
    }

    @Override
    public String title(Language language) {
        return reader.printed(view.match().title());
    }

    @Override
    public boolean hasHeader() {
        return false;
    }

    public boolean isStage() {
        return view.seat() == Event.STAGE;
    }

    /** Returns whom the seat is waiting for, unless that is one player, whom the page names. */
    public Optional<String> awaited() {
        if (!(view.turn() instanceof Turn.Waiting waiting) || !view.others().together()) {
            return Optional.empty();
        }
        boolean nothingYet = view.scene().step() == 0;
        return Optional.of(
                isStage() || (waiting.seat() == Event.STAGE && !nothingYet)
                        ? ""
                        : nothingYet
                                ? reader.reader().words("web.waiting.late")
                                : reader.reader().words("web.waiting.others"));
    }

    public boolean isTest() {
        return view.match().rules().test();
    }

    /** Returns the labels of what the player may do in place of answering, by their keys.  */
    public Map<String, Text> actions() {
        Map<String, Text> actions = new LinkedHashMap<>(
                question().map(question -> question.shown(reader).actions()).orElse(Map.of()));
        actions.keySet().removeAll(listedActions());
        return actions;
    }

    /** Returns the keys of the actions for which entries of a list stand. */
    public Set<String> listedActions() {
        return drawn.entries()
                .map(Block.Items.Entry::key)
                .filter(key -> !key.isEmpty()
                        && isAsked()
                        && question().orElseThrow().prompt().actions().containsKey(key))
                .collect(toSet());
    }

    /** Returns what is read aloud. A dictation belongs to its prompt alone. */
    public Optional<Speech> speech() {
        return drawn.speech().filter(speech -> isAsked() || speech.written().isEmpty());
    }

    public boolean isInRoom() {
        return view.match().rules().room().isPresent();
    }

    /** Returns what the seat is waiting for, as scripts and styles know it. */
    public String turn() {
        return view.turn().getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** Returns how long until the turn ends by itself, or nothing if it will not. */
    public String millis() {
        Turn turn = view.turn();
        Optional<Duration> left;
        if (turn instanceof Turn.Standstill still) {
            left = still.count();
        } else if (turn instanceof Turn.Paused paused) {
            left = Optional.of(paused.timeLeft());
        } else if (turn instanceof Turn.Missed missed) {
            left = missed.timeLeft();
        } else if (turn instanceof Turn.Asked asked) {
            left = asked.timeLeft();
        } else {
            left = view.others().timeLeft().or(view.others()::lookAgain);
        }
        return left.map(time -> Long.toString(time.toMillis())).orElse("");
    }

    @Override
    public OptionalLong refresh() {
        return millis().isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(millis()) / 1000 + 1);
    }

    public boolean isAsked() {
        return view.turn() instanceof Turn.Asked;
    }

    /** Returns the open prompt, or the last one, which keeps its place while the seat is held. */
    public Optional<OpenPrompt> question() {
        return view.turn() instanceof Turn.Asked asked
                ? Optional.of(asked.question())
                : given().map(Task.Given::prompt);
    }

    /** Returns the reply that the seat is held on. */
    public Optional<Task.Given> given() {
        // Once the game has spoken of it, the screen is needed for what everyone answered.
        boolean done = view.others().together()
                && view.turn() instanceof Turn.Waiting waiting
                && waiting.seat() == Event.STAGE;
        return view.scene().task().last().filter(last -> !isAsked() && !done && !isStage());
    }

    public boolean hasClock() {
        return view.turn() instanceof Turn.Waiting
                ? view.others().timeLeft().isPresent()
                : input() != Controls.NEXT
                        && (view.turn() instanceof Turn.Asked asked
                                        ? asked.timeLeft()
                                        : question().flatMap(OpenPrompt::timeLeft))
                                .isPresent();
    }

    /** Returns which controls the prompt needs. */
    public Controls input() {
        return question().map(question -> Controls.of(question.prompt())).orElse(Controls.NONE);
    }

    /** Returns the control of the open or the last prompt, if it is of this kind. */
    public <T extends Control> Optional<T> control(Class<T> kind) {
        return question().flatMap(question -> question.prompt().as(kind));
    }

    public MatchLayout layout() {
        return new MatchLayout(this);
    }

    public VerdictView verdict() {
        return new VerdictView(this);
    }

    public boolean isTraced() {
        return control(Control.Tracing.class).isPresent();
    }

    /** Returns the board with the cells that can be picked just now. */
    public BoardView cells(Board board) {
        return new BoardView(
                board,
                question().filter(any -> isAsked()).map(open -> open.prompt().control()),
                path);
    }

    public Optional<Block.Keyboard> keyboard() {
        return drawn.first(Block.Keyboard.class).filter(any -> input() == Controls.TEXT);
    }

    /** Returns the last column of a keypad, which is the same for every quantity so that it is no hint. */
    public List<String> signs() {
        return control(Control.Quantity.class)
                .map(quantity -> List.of(quantity.decimalSign(reader.reader().hasDecimalComma()), "/", " ", ":"))
                .orElse(List.of());
    }

    /** Returns the accented letters to offer under the box. */
    public List<String> letters() {
        return input() == Controls.TEXT && keyboard().isEmpty() && !isTraced()
                ? view.match().letters()
                : List.of();
    }

    public String unranked() {
        return reader.printed(Unranked.why(view.ranking()));
    }
}
