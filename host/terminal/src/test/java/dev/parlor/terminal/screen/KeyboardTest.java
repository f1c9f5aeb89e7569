package dev.parlor.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.time.Duration;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    @Test
    void theRestOfALineThatWasCutShortDoesNotAnswerTheNextPrompt() {
        Keyboard keyboard = new Keyboard(NonBlocking.nonBlocking("keys", new StringReader("08\r24")));
        keyboard.ignoreLine(Duration.ofHours(1));
        assertThat(Stream.generate(() -> keyboard.read(10_000)).limit(5).map(Key::text))
                .containsExactly("", "", "", "2", "4");
    }
}
