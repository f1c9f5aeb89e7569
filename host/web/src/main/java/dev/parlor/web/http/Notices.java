package dev.parlor.web.http;

import dev.parlor.api.Text;
import dev.parlor.core.rooms.Notifier;
import dev.parlor.core.rooms.Presence;
import dev.parlor.core.storage.StoreHealth;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells open pages, by server-sent events, that something has changed. One thread sends them all, so no command queue
 * waits on the network. Messages are tiny, so a sleeping tablet does not hold that thread up.
 */
@Singleton
public final class Notices implements Notifier, AutoCloseable {
    private static final String PUPIL = "pupil ";

    private final ExecutorService sender = Executors.newSingleThreadExecutor();

    /** By topic. Only the sender touches it. */
    private final Map<String, Deque<Listener>> listeners = new HashMap<>();

    /** One open page. */
    private static final class Listener {
        private final Answer client;
        private final Language reader;
        private @Nullable Text place;

        Listener(Answer client, Language reader) {
            this.client = client;
            this.reader = reader;
        }

        /** A page keeps its place until it is told another. */
        boolean sendPlace(Text words) {
            Text before = place;
            place = words;
            return words.equals(before) || client.event("place", reader.words(words));
        }
    }

    private final Presence presence;

    @Inject
    Notices(StoreHealth health, Presence presence) {
        this.presence = presence;
        health.onFailure(failure -> tellAll("refresh", "now"));
    }

    public void listenAsPupil(Request request) {
        listen(PUPIL + request.pupil().id(), request);
    }

    public void listenToRoom(long room, Request request) {
        listen("room " + room, request);
    }

    @Override
    public void pupilChanged(long pupil) {
        later(() -> send(PUPIL + pupil, "refresh", "now"));
    }

    @Override
    public void roomChanged(long room) {
        later(() -> send("room " + room, "refresh", "now"));
    }

    /** Nobody is told that they are last. */
    @Override
    public void place(long pupil, long match, int place, boolean last) {
        Text words = Wording.joined("", "/match/" + match + " ", last ? "" : Wording.text("web.place", place));
        later(() -> tell(PUPIL + pupil, listener -> listener.sendPlace(words)));
    }

    /** Keeps idle connections open, and finds those that have gone. */
    public void heartbeat() {
        tellAll("alive", "yes");
        later(() -> listeners.keySet().stream()
                .filter(topic -> topic.startsWith(PUPIL))
                .forEach(topic -> presence.listens(Long.parseLong(topic.substring(PUPIL.length())))));
    }

    @Override
    public void close() {
        later(() -> {
            listeners.values().forEach(clients -> clients.forEach(listener -> listener.client.endStream()));
            listeners.clear();
        });
        sender.shutdown();
    }

    private void listen(String topic, Request request) {
        request.answer().beginStream();
        Listener listener = new Listener(request.answer(), request.reader());
        later(() -> {
            Deque<Listener> clients = listeners.computeIfAbsent(topic, key -> new ArrayDeque<>());
            clients.add(listener);
            if (clients.size() > Limits.STREAMS_A_PAGE) {
                clients.remove().client.endStream();
            }
            // Something may have changed between loading the page and listening.
            if (!listener.client.event("refresh", "now")) {
                clients.remove(listener);
            }
        });
    }

    private void tellAll(String event, String data) {
        later(() -> List.copyOf(listeners.keySet()).forEach(topic -> send(topic, event, data)));
    }

    private void send(String topic, String event, String data) {
        tell(topic, listener -> listener.client.event(event, data));
    }

    /** Forgets the pages that turn out to have gone. */
    private void tell(String topic, Predicate<Listener> message) {
        listeners.computeIfPresent(topic, (key, clients) -> {
            clients.removeIf(message.negate());
            return clients.isEmpty() ? null : clients;
        });
    }

    private void later(Runnable task) {
        try {
            sender.execute(task);
        } catch (RejectedExecutionException e) {
            // The server is stopping, and pages look again when it is back.
        }
    }
}
