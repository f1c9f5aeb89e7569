package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.players.Devices;
import dev.parlor.core.storage.ServerTime;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.storage.StoreHealth;
import dev.parlor.web.http.Request;
import jakarta.inject.Inject;
import java.time.Duration;

/** Tells a monitor whether the store can be read and written. */
record Health(StoreHealth store, Devices devices, ServerTime time) {
    @Inject
    Health {}

    void check(Request request) {
        boolean sound = StoreFailure.orElse(
                () -> {
                    devices.isListedOnly();
                    // Only a write shows that a full disk has room again.
                    if (store.trouble().isPresent()) {
                        time.keepUntil(Duration.ZERO);
                    }
                    return store.trouble().isEmpty();
                },
                false);
        request.answer()
                .status(sound ? 200 : 503)
                .send("text/plain; charset=utf-8", (sound ? "ok\n" : "failing\n").getBytes(UTF_8));
    }
}
