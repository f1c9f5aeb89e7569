package dev.parlor.core.speech;

import dev.parlor.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The first {@link SpeechCommand} that works. */
final class SystemVoice implements ComputerVoice {
    private static final int PATIENCE_SECONDS = 20;

    @Override
    public Optional<Sound> say(String words, Locale language) {
        return Stream.of(SpeechCommand.values())
                .flatMap(command -> say(command, words, language).stream())
                .findFirst();
    }

    private static Optional<Sound> say(SpeechCommand command, String words, Locale language) {
        try {
            Path file = Files.createTempFile("parlor-speech", ".wav");
            try {
                Process process = command.start(language, Optional.of(file));
                CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .execute(process::destroyForcibly);
                return SpeechCommand.speaks(process, words)
                        ? Optional.of(Sound.of(Files.readAllBytes(file)))
                        : Optional.empty();
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException | InputException unusable) {
            return Optional.empty();
        }
    }
}
