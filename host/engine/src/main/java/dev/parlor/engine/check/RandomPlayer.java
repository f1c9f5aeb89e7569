package dev.parlor.engine.check;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Direction;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.AnswerKey;
import dev.parlor.engine.match.CellReplies;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.Seeds;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.words.WordLists;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Plays a match with seeded random replies: right ones, sensible ones, awkward ones, actions and time-outs. */
final class RandomPlayer implements Control.Cases<String> {
    private static final int MOST_REPLIES = 150;
    private static final int RECENT_WORDS = 40;
    private static final int SIZES_OF_TABLE = 4;
    private static final List<String> AWKWARD = List.of(
            "x", "0", "-1", "title", "TITLE", "two words", "İıß", "😀", "<b>&%s\\", "e\u0301", "z".repeat(1000));
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{1,30}");

    /**
     * A match that was played to its end, or up to the most replies.
     *
     * @param steps the first step, and then the one after each move that was not taken back
     */
    record Playthrough(Journal journal, List<Step> steps, GameWords words) {
        Step last() {
            return steps.get(steps.size() - 1);
        }

        /** Returns all that each seat was shown and scored, for comparing one playing with another. */
        List<String> lines() {
            return RandomPlayer.lines(
                    steps.stream().flatMap(step -> step.events().stream()).toList(), words);
        }
    }

    private final Random random;
    private final GameWords root;
    private final List<String> words = new ArrayList<>(List.of("a"));

    private List<String> fitting = List.of();
    private final Map<Integer, AnswerKey> keys = new HashMap<>();

    private RandomPlayer(long seed, GameWords root) {
        this.root = root;
        random = new Random(Seeds.derive(seed, "monkey"));
    }

    static Playthrough play(Settings settings, long seed) {
        RandomPlayer player =
                new RandomPlayer(seed, new GameWords(settings.game().wording(), Language.ROOT));
        Mode mode = settings.mode();
        int seats = mode.seats() + (int) (seed / 2 % Math.min(SIZES_OF_TABLE, mode.mostSeats() - mode.seats() + 1));
        Setup setup = new Setup(seed, seed % 2 == 0, Setup.withGuests(List.of(), seats, Language.ROOT));
        try (Session session = Session.start(settings, setup)) {
            List<Step> steps = new ArrayList<>(List.of(session.step()));
            for (int i = 0; i < MOST_REPLIES; i++) {
                List<OpenPrompt> open = session.step().open();
                if (open.isEmpty()) {
                    break;
                }
                if (player.move(session, open.size() > 1 ? player.pick(open) : open.get(0))) {
                    if (hasJustUndone(session) && steps.size() > 1) {
                        steps.remove(steps.size() - 1);
                    } else {
                        steps.add(session.step());
                    }
                }
            }
            return new Playthrough(session.journal(), steps, player.root);
        }
    }

    static List<String> lines(List<Event> events, GameWords words) {
        List<String> lines = new ArrayList<>();
        for (Event event : events) {
            lines.addAll(
                    event instanceof Event.Scored scored ? List.of(scored.points() + " points") : event.lines(words));
        }
        return lines;
    }

    private static boolean hasJustUndone(Session session) {
        List<Move> moves = session.moves();
        return session.step().failure() == null
                && session.usedUndo()
                && OpenPrompt.UNDO.equals(moves.get(moves.size() - 1).typed());
    }

    /** Tries a move, and returns whether the match took it. */
    private boolean move(Session session, OpenPrompt question) {
        // Words that the game has shown are the likeliest to be right, and so to reach more of its code.
        WORD.matcher(Event.transcript(session.step().events(), root) + question.printed(root))
                .results()
                .forEach(word -> words.add(word.group()));
        for (Event event : session.step().events()) {
            if (event instanceof Event.Drew drew) {
                drew.panel().board().ifPresent(this::findWordsFor);
            } else if (event instanceof Event.Keyed keyed) {
                keys.put(keyed.seat(), keyed.key());
            }
        }
        if (session.step().together() && random.nextInt(15) == 0) {
            // The leader moves on, or someone comes or goes.
            Move.Kind kind = pick(List.of(Move.Kind.MOVE_ON, Move.Kind.MOVE_ON, Move.Kind.JOIN, Move.Kind.LEAVE));
            return session.repeat(new Move(kind, question.seat(), "Latecomer", took()));
        }
        if (question.timeLeft().isPresent() && random.nextInt(12) == 0) {
            session.make(Move.timeOut(question.seat()));
            return true;
        }
        try {
            session.make(Move.reply(question.seat(), reply(question), took()));
            return true;
        } catch (InputException refused) {
            return false;
        }
    }

    private Duration took() {
        return Duration.ofMillis(random.nextInt(4000));
    }

    private String reply(OpenPrompt question) {
        Ask prompt = question.prompt();
        AnswerKey key = keys.get(question.seat());
        if (question.judged() && key != null && random.nextBoolean()) {
            return key.reply(prompt.control());
        }
        return !prompt.actions().isEmpty() && random.nextInt(6) == 0
                ? pick(List.copyOf(prompt.actions().keySet()))
                : prompt.control().apply(this);
    }

    @Override
    public String of(Control.Typing typing) {
        return pick(
                random.nextInt(4) == 0
                        ? AWKWARD
                        : !fitting.isEmpty() && random.nextBoolean()
                                ? fitting
                                : words.subList(Math.max(0, words.size() - RECENT_WORDS), words.size()));
    }

    @Override
    public String of(Control.Tracing tracing) {
        return of(new Control.Typing());
    }

    @Override
    public String of(Control.Choice choice) {
        List<String> keys = new ArrayList<>(choice.keys());
        if (choice.picks() == Control.Choice.Picks.ORDER) {
            Collections.shuffle(keys, random);
            return String.join(" ", keys);
        }
        return pick(keys);
    }

    @Override
    public String of(Control.Quantity quantity) {
        return of(new Control.Typing());
    }

    @Override
    public String of(Control.CellPick cells) {
        int alternates = cells.suffixes().size();
        return CellReplies.typed(
                cells,
                pick(cells.allowed()),
                cells.needsValue() ? 1 + random.nextInt(alternates) : random.nextInt(4) == 0 ? alternates : 0);
    }

    @Override
    public String of(Control.Cells cells) {
        List<Cell> allowed = new ArrayList<>(cells.allowed());
        Collections.shuffle(allowed, random);
        Cell first = allowed.get(0);
        allowed.removeIf(cell -> cells.straight() && first.lineTo(cell).isEmpty());
        return CellReplies.typed(allowed.subList(
                0, Math.min(allowed.size(), random.nextInt(cells.least(), cells.most() + 1))));
    }

    @Override
    public String of(Control.Steering steering) {
        return pick(List.of(Direction.values())).name();
    }

    @Override
    public String of(Control.Slider slider) {
        return of(new Control.WholeNumber(slider.min(), slider.max()));
    }

    @Override
    public String of(Control.Next next) {
        return "";
    }

    @Override
    public String of(Control.WholeNumber number) {
        long min = number.min();
        long max = number.max();
        long wish = switch (random.nextInt(10)) {
            case 0 -> min;
            case 1 -> max;
            case 2 -> 0;
            default -> min == Long.MIN_VALUE || max == min ? random.nextInt(50) : random.nextLong(min, max);
        };
        return Long.toString(Math.max(min, Math.min(max, wish)));
    }

    /** A game with a row to fill in may take only real words. */
    private void findWordsFor(Board board) {
        long letters =
                board.tiles().filter(tile -> tile.style() == Tile.Style.INPUT).count();
        if (letters > 0 && (fitting.isEmpty() || fitting.get(0).length() != letters)) {
            fitting = WordLists.named("en-easy").matching(".{" + letters + "}");
        }
    }

    private <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }
}
