package dev.parlor.launcher.commands;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.engine.text.SafeText;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code --locale}. It is read before all else, since even a mistake in the rest of the line is told in its language. */
public final class LocaleFlag {

    static final String NAME = "--locale";

    private LocaleFlag() {}

    /** Sets the language that is asked for, and returns the other words. */
    public static List<String> take(Host host, List<String> words) {
        List<String> rest = new ArrayList<>(words);
        String tag = requireNonNullElse(System.getenv("PARLOR_LOCALE"), "");
        for (int at = 0; at < rest.size() && !rest.get(at).equals("--"); at++) {
            if ((rest.get(at).equals(NAME) || rest.get(at).startsWith(NAME + "=")) && !isGames(host, words)) {
                String flag = rest.remove(at);
                if (flag.equals(NAME) && at == rest.size()) {
                    throw UsageErrors.needsValue(NAME, "TAG");
                }
                tag = flag.equals(NAME) ? rest.remove(at) : flag.substring(NAME.length() + 1);
                at--;
            }
        }
        if (!tag.isBlank()) {
            String given = tag;
            host.console()
                    .streams()
                    .speak(Language.of(given)
                            .orElseThrow(() -> new BadInput("usage.badLocale", SafeText.quote(given))));
        }
        return rest;
    }

    /** Returns the system's language. Java says English where the one that the shell names is not installed. */
    public static Optional<Language> ofSystem() {
        for (String name : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            String value = System.getenv(name);
            if (value != null && !value.isEmpty()) {
                return Language.of(value);
            }
        }
        return Language.of(System.getProperty("user.language", "") + "-" + System.getProperty("user.country", ""));
    }

    /** The words after a tool's name are its own, and so is a flag that the game has had all along. */
    private static boolean isGames(Host host, List<String> words) {
        int command = words.indexOf("play");
        if (words.get(0).equals("tool")) {
            return words.size() > 2 && !words.subList(0, 3).toString().contains(NAME);
        }
        return command >= 0
                && words.subList(command, words.size()).stream()
                        .flatMap(word -> host.games().all().find(word).stream())
                        .limit(1)
                        .anyMatch(game -> game.modes().stream()
                                .anyMatch(mode -> mode.findOption("locale").isPresent()));
    }
}
