package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.boggle.BogglePlugin;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.math.MathPlugin;
import dev.parlor.word.WordPlugin;
import dev.parlor.wording.Bundle;
import dev.parlor.wording.Language;
import dev.parlor.wording.Translations;
import dev.parlor.wording.Wording;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every language of the host and of the bundled games to the English. */
class TranslationsTest {

    private static final List<GamePlugin> GAMES = List.of(new WordPlugin(), new BogglePlugin(), new MathPlugin());

    static Stream<String> languages() {
        return Wording.languages().stream()
                .filter(language -> !language.isEnglish())
                .map(Language::tag);
    }

    @Test
    void aFileIsAllThatALanguageNeeds() {
        assertThat(Wording.languages()).extracting(Language::name).contains("Deutsch", "Español", "Français", "Türkçe");
    }

    @ParameterizedTest
    @MethodSource("languages")
    void theHostHasEveryKeyWithItsArguments(String language) {
        Map<String, String> english = Wording.bundle().file("");
        Map<String, String> translated = Wording.bundle().file(language);
        assertThat(faults(english, translated)).isEmpty();
        assertThat(english.keySet()).containsAll(translated.keySet());
        assertThat(translated.keySet().stream().filter(key -> key.startsWith("day.")))
                .allSatisfy(
                        key -> assertThat(Language.of(language).orElseThrow().day(key, LocalDate.EPOCH))
                                .isNotBlank());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void eachGameHasEveryKeyWithItsArguments(String language) {
        for (GamePlugin game : GAMES) {
            Map<String, String> translated =
                    LoadedGame.of(game).wording().bundle().file(language);
            // A host language may come before the games have it.
            if (!translated.isEmpty() || List.of("de", "es", "fr", "tr").contains(language)) {
                assertThat(faults(english(game), translated))
                        .as(game.info().id())
                        .isEmpty();
            }
        }
    }

    @Test
    void aMissingKeyAnotherArgumentAndAStrayBraceAreEachFound() {
        assertThat(faults(
                        Map.of("a", "A", "b", "{0} of {1}", "c", "{0}", "d", "{0} days"),
                        Map.of("b", "{0} von", "c", "{0", "d", "{0, plural, one {# Tag} other {# Tage}}")))
                .containsExactly(
                        "it lacks the key a",
                        "its b has the arguments [0], and English has [0, 1]",
                        "its c has a brace that does not pair up, or a plural without \"other\"");
    }

    /** Returns all the English of a game, from its bundle and from its code, by the keys that translate it. */
    static Map<String, String> english(GamePlugin plugin) {
        GameInfo info = plugin.info();
        Map<String, String> english = new TreeMap<>(Map.of("game.title", info.title(), "game.summary", info.summary()));
        for (Mode mode : info.modes()) {
            english.put("menu." + mode.id(), mode.id());
            english.put("menu." + mode.id() + ".summary", mode.summary());
            english.put("menu." + mode.id() + ".rules", mode.rules());
            mode.seedQuestion().ifPresent(question -> english.put("menu.seed.ask", question));
            mode.options().stream()
                    .filter(option -> !Wording.has("option.about." + option.name()))
                    .forEach(option -> add(english, mode, option));
        }
        Bundle bundle = LoadedGame.of(plugin).wording().bundle();
        english.putAll(bundle.file(""));
        bundle.file("en").forEach((key, onScreens) -> {
            String root = bundle.file("").getOrDefault(key, "");
            if (!onScreens.isEmpty()) {
                english.put(key, onScreens);
                // Such a translation serves every mode's option.
                english.keySet()
                        .removeIf(other -> key.startsWith("menu.option.")
                                && other.matches("menu\\.[a-z]+\\." + Pattern.quote(key.substring("menu.".length()))));
                if (!Translations.arguments(onScreens).containsAll(Translations.arguments(root))
                        || !hasWords(onScreens)) {
                    english.put("line." + key, root);
                }
            }
        });
        english.entrySet()
                .removeIf(
                        entry -> entry.getKey().matches("menu\\.for\\..*|.*\\.default") || !hasWords(entry.getValue()));
        return english;
    }

    /** Returns what is wrong with a file, given the English messages that it should hold. */
    private static List<String> faults(Map<String, String> english, Map<String, String> translated) {
        List<String> faults = new ArrayList<>();
        new TreeMap<>(english).forEach((key, pattern) -> {
            String own = translated.get(key);
            try {
                if (own == null) {
                    faults.add("it lacks the key " + key);
                } else if (!Translations.arguments(own).equals(Translations.arguments(pattern))) {
                    faults.add(Language.ROOT.words(
                            "translation.arguments",
                            key,
                            Translations.arguments(own),
                            Translations.arguments(pattern)));
                }
            } catch (IllegalArgumentException malformed) {
                faults.add(Language.ROOT.words("translation.malformed", key));
            }
        });
        return faults;
    }

    private static boolean hasWords(String pattern) {
        return pattern.chars().anyMatch(Character::isLetter);
    }

    private static void add(Map<String, String> english, Mode mode, Option<?> option) {
        String key = "menu.option." + option.name();
        english.put(key, option.name());
        if (!english.computeIfAbsent(key + ".help", any -> option.description()).equals(option.description())) {
            english.put("menu." + mode.id() + ".option." + option.name() + ".help", option.description());
        }
        option.question().ifPresent(question -> english.put(key + ".ask", question));
        Stream.concat(option.choices().stream(), option.suggestions().stream())
                .forEach(value -> english.put(key + ".is." + value, value));
    }
}
