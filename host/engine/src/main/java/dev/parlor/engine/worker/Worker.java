package dev.parlor.engine.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.parlor.api.InputException;
import dev.parlor.engine.load.GameCode;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.JarScanner;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.StuckThreads;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.wording.Wording;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The program of a worker JVM: it runs one jar's games, on the calls that come down its standard input. */
public final class Worker {

    static final Duration PULSE = Duration.ofMillis(500);

    private static final int MOST_PREPARED = 200;

    private final GameCode code;
    private final Pipe pipe;
    private final Map<String, LoadedGame> loaded = new ConcurrentHashMap<>();
    private final Map<Long, Session> matches = new ConcurrentHashMap<>();
    private final Cache<Long, Settings> prepared =
            CacheBuilder.newBuilder().softValues().maximumSize(MOST_PREPARED).build();
    private @Nullable List<InstalledGame> games;

    private Worker(GameCode code, Pipe pipe) {
        this.code = code;
        this.pipe = pipe;
    }

    /** Takes the words of a {@link GameCode}. The input ends when the host does, however that came about, and so does this process. */
    @SuppressWarnings("FutureReturnValueIgnored") // the pulse runs until the process ends
    public static void main(String[] args) {
        try {
            Worker worker = new Worker(
                    GameCode.of(List.of(args)), new Pipe(System.in, new FileOutputStream(FileDescriptor.out)));
            System.setIn(InputStream.nullInputStream());
            System.setOut(System.err);
            Executors.newSingleThreadScheduledExecutor()
                    .scheduleWithFixedDelay(
                            () -> worker.respond(0, new Message.Done()), 0, PULSE.toMillis(), TimeUnit.MILLISECONDS);
            ExecutorService calls = Executors.newCachedThreadPool();
            while (true) {
                Message.Request request = worker.pipe.receive(Message.Request.class);
                calls.execute(() -> worker.serve(request));
            }
        } catch (IOException hostHasGone) {
            // Nothing is left to do.
        } finally {
            // A game's shutdown hook could keep an exit waiting.
            Runtime.getRuntime().halt(0);
        }
    }

    private void serve(Message.Request request) {

        try {
            respond(request.number(), answer(request.call()));
        } catch (InputException refusal) {
            respond(request.number(), Message.Refused.of(refusal));
        } catch (RulesChanged change) {
            respond(request.number(), new Message.Changed(change.text()));
        } catch (RuntimeException | Error thrown) {
            respond(request.number(), new Message.Failed(GameFailure.of(thrown)));
        }
    }

    private void respond(int number, Message.Returned answer) {
        try {
            pipe.send(new Message.Response(number, answer, isSpent(answer)));
        } catch (IOException hostHasGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The answer of the call that got stuck says so, lest the host end this process before it has heard of the fault. */
    private static boolean isSpent(Message.Returned answer) {
        boolean failed = answer instanceof Message.Failed
                || (answer instanceof Message.State state && state.step().failure() != null);
        return (failed || answer instanceof Message.Closed) && StuckThreads.any();
    }

    private Message.Returned answer(Message.Call call) {
        if (call instanceof Message.Play play) {
            return play(play);
        } else if (call instanceof Message.Open open) {
            Settings settings = prepared.getIfPresent(open.key());
            return settings == null ? new Message.Forgotten() : open(settings, open);
        } else if (call instanceof Message.Price price) {
            Settings settings = prepared.getIfPresent(price.key());
            return settings == null
                    ? new Message.Forgotten()
                    : new Message.Points(price.scoring().price(settings, price.attempts()));
        } else if (call instanceof Message.Prepare prepare) {
            return prepare(prepare);
        } else if (call instanceof Message.Close close) {
            Optional.ofNullable(matches.remove(close.match())).ifPresent(Session::close);
            return new Message.Closed();
        } else if (call instanceof Message.CheckWiring check) {
            load(check.game()).checkWiring();
            return new Message.Done();
        }
        return new Message.Games(games());
    }

    private Message.Prepared prepare(Message.Prepare call) {
        LoadedGame game = load(call.game());
        Settings settings = Settings.of(game, game.mode(call.mode()), call.options());
        prepared.put(call.key(), settings);
        Map<String, OptionValue> texts = new HashMap<>();
        Map<String, OptionValue> asRead = new HashMap<>();
        settings.given().forEach((name, value) -> {
            if (!value.isFile()) {
                texts.put(name, value);
            } else if (requireNonNull(call.options().get(name)).asRead().isEmpty()) {
                value.asRead().ifPresent(set -> asRead.put(name, set));
            }
        });
        return new Message.Prepared(
                settings.mode().id(), texts, asRead, settings.warnings(), settings.previews(), settings.letters());
    }

    private Message.State open(Settings settings, Message.Open call) {
        List<Event> events = new ArrayList<>();
        Session match = Session.replay(settings, call.journal(), call.withEvents() ? events::add : event -> {});
        matches.put(call.match(), match);
        return state(match, 0, events);
    }

    private Message.State play(Message.Play call) {
        Session match = requireNonNull(matches.get(call.match()), "the match");
        int before = match.moves().size();
        Move move = call.move();
        if (call.repeated()) {
            match.repeat(move);
        } else {
            match.make(move);
        }
        return state(match, before, List.of());
    }

    private static Message.State state(Session match, int movesBefore, List<Event> events) {
        return new Message.State(
                match.step(),
                match.moves().subList(movesBefore, match.moves().size()),
                events,
                match.usedUndo(),
                match.asked(),
                match.step().failure() == null ? match.result() : null);
    }

    private LoadedGame load(String id) {
        return loaded.computeIfAbsent(
                id,
                any -> games().stream()
                        .filter(game -> game.id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> new GameFailure(Wording.text("jar.gameGone", id)))
                        .load());
    }

    private synchronized List<InstalledGame> games() {
        games = games != null ? games : JarScanner.of(code);
        return games;
    }
}
