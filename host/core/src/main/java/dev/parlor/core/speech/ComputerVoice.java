package dev.parlor.core.speech;

import com.google.inject.ImplementedBy;
import java.util.Locale;
import java.util.Optional;

/** Turns words into sound on this computer. */
@ImplementedBy(SystemVoice.class)
public interface ComputerVoice {
    /** Returns nothing where there is no voice for the language, or it fails. */
    Optional<Sound> say(String words, Locale language);
}
