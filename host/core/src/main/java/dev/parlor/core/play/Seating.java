package dev.parlor.core.play;

import static java.util.stream.Collectors.toSet;

import dev.parlor.api.Board;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.LastView;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.Step;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who is at a match, what each seat has been shown, and whose view has changed. */
final class Seating {
    private List<String> players;
    private final Language usual;
    private final Map<Integer, SeatFeed> feeds = new HashMap<>();
    private final Set<Integer> left = new HashSet<>();
    private Set<Integer> away = Set.of();
    private final Set<Integer> changed = new HashSet<>();
    private Set<Integer> asked = Set.of();

    /** The numbers of the open prompts that their seats have not had before their eyes. */
    private final Set<Integer> unseen = new HashSet<>();

    private final Map<Integer, Language> readers = new HashMap<>();
    private int round = -1;
    private Optional<Event.Shared> shared = Optional.empty();
    private boolean together;

    Seating(List<String> players, Language usual) {
        this.usual = usual;
        this.players = List.copyOf(players);
    }

    List<String> players() {
        return players;
    }

    SeatFeed feed(int seat) {
        return feeds.computeIfAbsent(seat, any -> new SeatFeed());
    }

    Collection<SeatFeed> feeds() {
        seats().forEach(this::feed);
        return feeds.values();
    }

    boolean hasLeft(int seat) {
        return left.contains(seat);
    }

    /** Returns the first seat whose player has neither left nor walked off. */
    int first() {
        return seats().filter(seat -> !hasLeft(seat) && !away.contains(seat))
                .findFirst()
                .orElse(0);
    }

    boolean isAway(int seat) {
        return away.contains(seat);
    }

    void see(OpenPrompt prompt) {
        unseen.remove(prompt.number());
    }

    boolean hasSeen(OpenPrompt prompt) {
        return !unseen.contains(prompt.number());
    }

    void setAway(Set<Integer> seats) {
        away = seats;
    }

    /** Takes the events that led to a step. */
    void show(List<Event> events, Step step) {
        for (Event event : events) {
            if (event instanceof Event.Keyed) {
                continue;
            }
            if (event instanceof Event.Shared screen) {
                shared = Optional.of(screen);
                changed.add(LiveMatches.EVERYONE);
                continue;
            }
            if (event instanceof Event.Answered && event.seat() == Event.STAGE) {
                seats().forEach(seat -> feed(seat).read());
            }
            if (event instanceof Event.Joined joined) {
                players = Stream.concat(players.stream(), Stream.of(joined.name()))
                        .toList();
            } else if (event instanceof Event.Resigned) {
                left.add(event.seat());
            } else if (event instanceof Event.Returned) {
                left.remove(event.seat());
            }
            feed(event.seat()).add(event);
            changed.add(event.seat());
        }
        Set<Integer> before = asked;
        asked = step.open().stream().map(OpenPrompt::number).collect(toSet());
        unseen.retainAll(asked);
        for (OpenPrompt prompt : step.open()) {
            if (!before.contains(prompt.number())) {
                unseen.add(prompt.number());
                feed(prompt.seat()).ask(prompt);
                changed.add(prompt.seat());
            }
        }
        // Within a round, a reply is news only to its own seat and to the leader.
        int now = step.round().map(Step.RoundState::number).orElse(-1);
        (now < 0 || now != round ? seats() : IntStream.of(first())).forEach(changed::add);
        round = now;
        together |= step.together();
        Optional<Panel> forAll = shared.filter(screen -> screen.round() == now).map(Event.Shared::panel);
        seats().forEach(seat -> feed(seat).share(forAll));
        if (step.open().isEmpty()) {
            feeds().forEach(SeatFeed::end);
        }
    }

    /** In a game that has no use for the stage, shows it the board if every player sees the same one. */
    void showBoardOnStage() {
        Optional<Board> board = feed(0).board()
                .filter(first -> !together
                        && IntStream.range(1, players.size())
                                .allMatch(seat -> feed(seat).board().equals(Optional.of(first))));
        feed(Event.STAGE).share(board.map(seen -> Panel.EMPTY.with(new Block.Tiles(seen))));
    }

    /** Returns the seats whose views have changed since the last call. */
    Set<Integer> takeChanged() {
        Set<Integer> taken = new HashSet<>(changed);
        changed.clear();
        return taken;
    }

    /** Notes the language in which a seat has last looked. */
    void readsIn(int seat, Language reader) {
        readers.put(seat, reader);
    }

    Language reader(int seat) {
        return readers.getOrDefault(seat, usual);
    }

    /** Returns what makes each player's last view of their ending, and the stage's where the game may have used it. */
    SortedMap<Integer, Function<Ending, LastView>> lastViews(boolean withStage, GameWording wording) {
        SortedMap<Integer, Function<Ending, LastView>> views = new TreeMap<>();
        IntStream.range(withStage ? Event.STAGE : 0, players.size())
                .forEach(seat -> views.put(
                        seat,
                        ending -> LastView.of(feed(seat).latestScene(), ending, new GameWords(wording, reader(seat)))));
        return views;
    }

    private IntStream seats() {
        return IntStream.range(0, players.size());
    }
}
