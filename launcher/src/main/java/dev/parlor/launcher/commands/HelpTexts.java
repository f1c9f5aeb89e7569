package dev.parlor.launcher.commands;

import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The host's messages for picocli, which finds those of the help itself. */
final class HelpTexts extends ResourceBundle {
    private static final Set<String> OF_HELP = Set.of("flag", "operand", "parlor", "usage");

    private final Language reader;

    /** Picocli copies them for each command. */
    private final List<String> keys = Wording.bundle().file("").keySet().stream()
            .filter(key -> OF_HELP.contains(key.split("\\.", 2)[0]))
            .toList();

    HelpTexts(Language reader) {
        this.reader = reader;
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        return Wording.has(key) ? reader.words(key) : null;
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(keys);
    }
}
