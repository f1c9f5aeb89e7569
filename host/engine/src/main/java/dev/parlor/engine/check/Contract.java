package dev.parlor.engine.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.GamePlugin;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.engine.load.GameCode;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Tests that a mode survives random play, is deterministic, and keeps its seats apart. */
public final class Contract {
    private static final int MATCHES = 20;
    private static final int MATCHES_IN_SECOND_JVM = 6;
    private static final int REPLIES_QUOTED = 4;

    /** Questions for a mode that needs some. */
    public static final OptionValue SAMPLE = OptionValue.file("sample.csv", """
        question,answer
        A young cat,kitten
        The capital of France,Paris
        A place for coffee,café
        A cold pudding,ice cream
        Six times seven,42
        The first letter,a
        """.getBytes(UTF_8));

    private final LoadedGame game;
    private final List<String> origin;

    private Contract(LoadedGame game, List<String> origin) {
        this.game = game;
        this.origin = origin;
    }

    /** The contract of a plugin on the class path. */
    public static Contract of(GamePlugin plugin) {
        return new Contract(LoadedGame.of(plugin), List.of(plugin.getClass().getName()));
    }

    /** The contract of a game that was loaded from a jar. */
    public static Contract of(LoadedGame game, GameCode code) {
        List<String> origin = new ArrayList<>(code.words());
        origin.add(0, game.info().id());
        return new Contract(game, origin);
    }

    /** Throws a {@link GameFailure} if a mode cannot be wired, or fails before its first prompt with its usual options. */
    public static void begin(LoadedGame game) {
        game.checkWiring();
        for (Mode mode : game.info().modes()) {
            Setup setup = new Setup(0, false, Setup.withGuests(List.of(), mode.seats(), Language.ROOT));
            try (Session session = Session.start(Settings.of(game, mode, Map.of()), setup)) {
                GameFailure failure = session.step().failure();
                if (failure != null) {
                    throw failure;
                }
            } catch (InputException needsOptions) {
                // Only its wiring can be tried.
            }
        }
    }

    /** Returns the names of the options that a mode cannot be played without, and that are not given. */
    public static List<String> missing(Mode mode, Map<String, OptionValue> given) {
        return mode.options().stream()
                .filter(Option::isRequired)
                .map(Option::name)
                .filter(name -> !given.containsKey(name))
                .toList();
    }

    /** Returns these options, with sample questions for each file that a mode needs, if it reads them. */
    public Map<String, OptionValue> withSamples(Mode mode, Map<String, OptionValue> given) {
        Map<String, OptionValue> all = new HashMap<>(given);
        for (Option<?> option : mode.options()) {
            if (option.isRequired() && option.kind() == Option.Kind.FILE) {
                all.putIfAbsent(option.name(), SAMPLE);
            }
        }
        try {
            return all.size() == given.size()
                            || Settings.of(game, mode, all).warnings().isEmpty()
                    ? all
                    : given;
        } catch (InputException | GameFailure notQuestions) {
            return given;
        }
    }

    /** Returns what to mend, as texts for the game's bundle, which is nothing for a mode that keeps the contract. */
    public List<Text> faults(String modeId, Map<String, OptionValue> options) {
        Mode mode = game.mode(modeId);
        List<Text> faults = new ArrayList<>();
        for (Option<?> option : mode.options()) {
            if (Settings.RESERVED_NAMES.contains(option.name())) {
                faults.add(Wording.text("check.reserved", option.name()));
            }
        }
        if (mode.equals(game.info().modes().get(0))) {
            faults.addAll(TranslationCheck.faults(game.wording().bundle()));
        }
        try {
            play(Settings.of(game, mode, options), faults);
            faults.addAll(SetCheck.faults(game, mode, options));
        } catch (InputException e) {
            faults.add(Wording.text("check.options", e.text()));
        } catch (GameFailure e) {
            faults.add(e.text());
        }
        return faults;
    }

    private void play(Settings settings, List<Text> faults) {
        List<RandomPlayer.Playthrough> played = new ArrayList<>();
        for (int seed = 0; seed < MATCHES; seed++) {
            RandomPlayer.Playthrough playthrough = RandomPlayer.play(settings, seed);
            GameFailure failure = playthrough.last().failure();
            if (failure != null) {
                throw new GameFailure(describe(failure, seed, playthrough.journal()));
            }
            played.add(playthrough);
        }
        faults.addAll(SeatCheck.faults(played));
        faults.addAll(FitCheck.faults(played));
        for (RandomPlayer.Playthrough playthrough : played) {
            compare(
                    playthrough.lines(),
                    replay(settings, playthrough),
                    (one, other) -> Wording.text("check.replay", one, other));
        }
        SecondJvm.Report report = SecondJvm.play(origin, settings, MATCHES_IN_SECOND_JVM);
        if (report.printed()) {
            faults.add(Wording.text("check.console"));
        }
        for (int seed = 0; seed < MATCHES_IN_SECOND_JVM; seed++) {
            compare(
                    played.get(seed).lines(),
                    report.lines().get(seed),
                    (one, other) -> Wording.text("check.secondJvm", one, other));
        }
    }

    private static List<String> replay(Settings settings, RandomPlayer.Playthrough playthrough) {
        List<Event> events = new ArrayList<>();
        try {
            Session.replay(settings, playthrough.journal(), events::add).close();
        } catch (RulesChanged e) {
            events.add(new Event.Said(0, Tone.PLAIN, e.text()));
        }
        return RandomPlayer.lines(events, playthrough.words());
    }

    private static void compare(List<String> first, List<String> second, BiFunction<Text, Text, Text> fault) {
        int line = Arrays.mismatch(first.toArray(), second.toArray());
        if (line >= 0) {
            throw new GameFailure(fault.apply(quote(first, line), quote(second, line)));
        }
    }

    private static Text quote(List<String> lines, int index) {
        return index < lines.size() ? Text.literal(SafeText.quote(lines.get(index))) : Wording.text("check.end");
    }

    private static Text describe(GameFailure failure, int seed, Journal journal) {
        Text cause = failure.text();
        List<Move> moves = journal.moves();
        Object[] last = moves.subList(Math.max(0, moves.size() - REPLIES_QUOTED), moves.size()).stream()
                .map(move -> move.typed() == null ? Wording.text("check.timeOut") : SafeText.quote(move.typed()))
                .toArray();
        Text replies = Wording.joined(", ", moves.size() > REPLIES_QUOTED ? "..." : "", Wording.joined(", ", last));
        return moves.isEmpty()
                ? Wording.text("check.failedAtOnce", cause, seed)
                : Wording.text("check.failedAfter", cause, seed, replies);
    }
}
