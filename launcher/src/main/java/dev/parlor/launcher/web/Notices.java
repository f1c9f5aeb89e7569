package dev.parlor.launcher.web;

import io.javalin.http.sse.SseClient;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells open pages, by server-sent events, that something has changed. Messages are tiny, so a sleeping tablet blocks nothing. */
final class Notices {
    private final Map<String, List<SseClient>> listeners = new ConcurrentHashMap<>();

    static String pupil(long id) {
        return "pupil " + id;
    }

    static String room(long id) {
        return "room " + id;
    }

    void listen(String topic, SseClient client) {
        client.keepAlive();
        client.onClose(() -> listeners.computeIfPresent(
                topic, (key, clients) -> clients.remove(client) && clients.isEmpty() ? null : clients));
        List<SseClient> clients = listeners.compute(topic, (key, known) -> {
            List<SseClient> all = known == null ? new CopyOnWriteArrayList<>() : known;
            all.add(client);
            return all;
        });
        clients.stream()
                .limit(Math.max(0, clients.size() - Limits.STREAMS_A_PAGE))
                .forEach(SseClient::close);
        // Something may have changed between loading the page and listening.
        send(client, "refresh", "now");
    }

    void refresh(String topic) {
        tell(topic, "refresh", "now");
    }

    void tell(String topic, String event, String data) {
        listeners.getOrDefault(topic, List.of()).forEach(client -> send(client, event, data));
    }

    /** Keeps idle connections open, and finds those that have gone. */
    void heartbeat() {
        listeners.keySet().forEach(topic -> tell(topic, "alive", "yes"));
    }

    private static void send(SseClient client, String event, String data) {
        synchronized (client) {
            client.sendEvent(event, data);
        }
    }
}
