package dev.parlor.terminal.screen;

import dev.parlor.api.Speech;
import dev.parlor.core.speech.SpeechCommand;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Speaks aloud with the first {@link SpeechCommand} that there is. */
final class Voice {

    private final Deque<SpeechCommand> untried = new ArrayDeque<>(List.of(SpeechCommand.values()));
    private @Nullable Process speaking;
    private CompletableFuture<Boolean> failed = CompletableFuture.completedFuture(false);

    /** Starts saying something, in place of whatever it is saying. */
    void say(Speech speech) {
        hush();
        while (works()) {
            try {
                Process process = untried.element().start(speech.language(), Optional.empty());
                speaking = process;
                failed = CompletableFuture.supplyAsync(
                        () -> !SpeechCommand.speaks(process, speech.words().toString()));
                return;
            } catch (IOException notInstalled) {
                untried.remove();
            }
        }
    }

    /** Returns false once no command is installed, or one has failed. That can be a moment after {@link #say}. */
    boolean works() {
        if (failed.getNow(false)) {
            untried.clear();
        }
        return !untried.isEmpty();
    }

    /** Stops in mid-word, which is no failure. */
    void hush() {
        if (speaking != null && works()) {
            failed = CompletableFuture.completedFuture(false);
            speaking.destroy();
        }
    }
}
