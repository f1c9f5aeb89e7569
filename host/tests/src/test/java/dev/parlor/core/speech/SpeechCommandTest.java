package dev.parlor.core.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SpeechCommandTest {
    private static final String VOICES = """
            Albert              en_US    # Hello! My name is Albert.
            Amélie              fr_CA    # Bonjour! Je m’appelle Amélie.
            Bad News            en_US    # Hello! My name is Bad News.
            Daniel              en_GB    # Hello! My name is Daniel.
            Eddy (French (France)) fr_FR    # Bonjour, je m’appelle Eddy.
            Samantha            en_US    # Hello! My name is Samantha.
            Samantha (Enhanced) en_US    # Hello! My name is Samantha.
            """;

    @Test
    void aMacSpeaksWithItsBestOrdinaryVoiceForTheLanguageOrNotAtAll() throws IOException {
        assertThat(SpeechCommand.macVoice(VOICES, Locale.US)).isEqualTo("Samantha (Enhanced)");
        assertThat(SpeechCommand.macVoice(VOICES, Locale.UK)).isEqualTo("Daniel");
        assertThat(SpeechCommand.macVoice(VOICES, Locale.FRANCE)).isEqualTo("Amélie");
        assertThatThrownBy(() -> SpeechCommand.macVoice(VOICES, Locale.GERMAN)).isInstanceOf(IOException.class);
    }
}
