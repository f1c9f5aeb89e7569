package dev.parlor.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.core.InMemory;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.history.History;
import dev.parlor.core.storage.StoreFailure;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveMatchesTest extends InMemory {
    private final LiveMatches live = host.get(LiveMatches.class);

    @Test
    void manyTapsAtOnceCountOnce() {
        long id = live.start(plan("sums"), List.of(player("Ana")));
        live.close();

        IntStream.range(0, 8)
                .mapToObj(tap -> CompletableFuture.runAsync(
                        () -> live.play(id, 0, (match, seat) -> match.reply(seat, 0, "2")),
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(host.get(History.class).marks(id)).containsExactly(AttemptKind.RIGHT);
    }

    @Test
    void anIdleMatchIsPutAwayAndItsClockRunsOn() {
        long id = live.start(plan("sums"), List.of(player("Ana")));
        live.play(id, 0, (match, seat) -> match.reply(seat, 0, "2"));
        host.clock.pass(LiveMatches.IDLE);
        live.tick(Runnable::run);
        assertThat(live.count()).isEqualTo(1);

        host.clock.passSeconds(1);
        live.tick(Runnable::run);
        assertThat(live.count()).isZero();
        assertThat(live.play(id, 0, (match, seat) -> match.reply(seat, 1, "4"))
                        .scene()
                        .score())
                .as("a reply ten minutes late")
                .isEqualTo(1);
    }

    @Test
    void aPlayerHoldsOnlyAFewMatchesInMemoryAndLosesNone() {
        for (int i = 0; i < 7; i++) {
            live.start(plan("sums"), List.of(player("Ana")));
            host.clock.passSeconds(1);
        }

        assertThat(asked(live.play(1, 0, MatchDriver::goOn)).question().number())
                .isZero();
        live.keepFor(player("Ana"), 1);
        assertThat(live.count()).isEqualTo(LiveMatches.MOST_A_PLAYER);
    }

    @Test
    void aReplyThatTheStoreRefusesIsNotShownAndPlayGoesOnFromTheStore() {
        long id = live.start(plan("sums"), List.of(player("Ana")));
        try (MatchDriver terminal = host.get(Matches.class).resume(id).orElseThrow()) {
            play(terminal, "2");
        }

        assertThatThrownBy(() -> live.play(id, 0, (match, seat) -> match.reply(seat, 0, "7")))
                .isInstanceOf(StoreFailure.class);
        assertThat(live.play(id, 0, (match, seat) -> match.reply(seat, 1, "4"))
                        .scene()
                        .score())
                .isEqualTo(2);
    }
}
