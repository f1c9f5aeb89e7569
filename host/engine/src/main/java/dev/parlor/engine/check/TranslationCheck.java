package dev.parlor.engine.check;

import dev.parlor.api.Text;
import dev.parlor.wording.Bundle;
import dev.parlor.wording.Translations;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the slips in a game's translations. A key that one lacks is no slip: it is said in English. */
final class TranslationCheck {

    private TranslationCheck() {}

    static List<Text> faults(Bundle bundle) {
        List<Text> faults = new ArrayList<>();
        for (String language : Locale.getISOLanguages()) {
            String file = Bundle.fileName(language);
            try {
                new TreeMap<>(bundle.file(language))
                        .forEach((key, pattern) -> fault(bundle, key, pattern)
                                .ifPresent(fault -> faults.add(Wording.text("check.translation", file, fault))));
            } catch (IllegalArgumentException unreadable) {
                faults.add(Wording.text("check.translation", file, unreadable.getMessage()));
            }
        }
        return faults;
    }

    private static Optional<Text> fault(Bundle bundle, String key, String pattern) {
        String plain = key.replaceFirst("^line\\.", "");
        String root = bundle.file("").getOrDefault(key, bundle.file("").get(plain));
        if (root == null) {
            return key.startsWith("menu.") || key.startsWith("game.")
                    ? Optional.empty()
                    : Optional.of(Wording.text("translation.unknown", key));
        }
        try {
            // The code may pass more than the root wording uses, and English on a screen may use them.
            Set<String> known = new TreeSet<>(Translations.arguments(root));
            known.addAll(Translations.arguments(bundle.file("en").getOrDefault(plain, "")));
            Set<String> used = Translations.arguments(pattern);
            return known.containsAll(used)
                    ? Optional.empty()
                    : Optional.of(Wording.text("translation.arguments", key, used, known));
        } catch (IllegalArgumentException malformed) {
            return Optional.of(Wording.text("translation.malformed", key));
        }
    }
}
