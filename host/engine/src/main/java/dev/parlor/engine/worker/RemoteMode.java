package dev.parlor.engine.worker;

import dev.parlor.api.Attempt;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Warning;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A prepared mode whose game runs in a worker. A worker that has forgotten it, or is new, is sent its options again. */
record RemoteMode(
        Supervisor worker,
        long key,
        InstalledGame game,
        ModeInfo mode,
        SortedMap<String, OptionValue> options,
        List<Warning> warnings,
        List<Panel> previews,
        List<String> letters)
        implements PreparedMode {
    private static final AtomicLong KEYS = new AtomicLong();

    static RemoteMode of(Supervisor worker, InstalledGame game, String mode, Map<String, OptionValue> given) {
        Message.Prepare call = new Message.Prepare(KEYS.incrementAndGet(), game.id(), mode, given);
        Message.Prepared prepared = worker.call(process -> (Message.Prepared) process.call(call));
        // These are read now, since the jar may be replaced in mid-match.
        List.of("", "en").forEach(game.presentation().wording().bundle()::file);
        SortedMap<String, OptionValue> options = new TreeMap<>(given);
        options.putAll(prepared.texts());
        prepared.asRead().forEach((name, set) -> options.computeIfPresent(name, (any, file) -> file.withAsRead(set)));
        return new RemoteMode(
                worker,
                call.key(),
                game,
                game.mode(prepared.mode()),
                Collections.unmodifiableSortedMap(options),
                prepared.warnings(),
                prepared.previews(),
                prepared.letters());
    }

    @Override
    public GameWording wording() {
        return game.presentation().wording();
    }

    @Override
    public List<Integer> price(ScoringChoice scoring, List<Attempt> attempts) {
        return worker.call(process -> (Message.Points) call(process, new Message.Price(key, scoring, attempts)))
                .each();
    }

    @Override
    public RunningMatch start(Setup setup) {
        return RemoteMatch.start(this, setup);
    }

    @Override
    public RunningMatch replay(Journal journal, Consumer<Event> events) {
        return RemoteMatch.replay(this, journal, events);
    }

    /** Makes a call that names this mode by its key. */
    Message.Returned call(WorkerProcess process, Message.Call call) {
        Message.Returned answer = process.call(call);
        if (answer instanceof Message.Forgotten) {
            process.call(new Message.Prepare(key, game.id(), mode.id(), options));
            answer = process.call(call);
        }
        if (answer instanceof Message.Forgotten) {
            throw new GameFailure(Wording.text("fault.memory"));
        }
        return answer;
    }
}
