package dev.parlor.launcher.commands;

import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.Collections;
import java.util.Enumeration;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** The host's messages for picocli, which finds those of the help itself. */
final class HelpTexts extends ResourceBundle {
    private final Language reader;

    HelpTexts(Language reader) {
        this.reader = reader;
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        return Wording.has(key) ? reader.words(key) : null;
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(Wording.bundle().file("").keySet());
    }
}
