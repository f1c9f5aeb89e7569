package dev.parlor.engine.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.wording.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private static final Option<Integer> SIZE =
            Option.number("size", "How big.", 1, 5000).withDefault("4");
    private static final Option<String> PACE = Option.choice("pace", "How fast.", "slow", "fast");
    private static final Option<Optional<String>> WORD =
            Option.text("word", "A word.", SettingsTest::word).optional();
    private static final Mode MODE = Fixtures.MODE.withOptions(WORD, SIZE, PACE);

    private static String word(Option.Input input) {
        if (input.text().length() > input.option(SIZE)) {
            throw new InputException("It is too long.");
        }
        input.warn("Noted " + input.text());
        return input.text().substring(1);
    }

    private static Settings of(String... namesAndValues) {
        Map<String, OptionValue> given = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            given.put(namesAndValues[i], OptionValue.text(namesAndValues[i + 1]));
        }
        return Settings.of(Fixtures.game(MODE, match -> {}), MODE, given);
    }

    @Test
    void valuesAreTidiedAndDefaultsFilledIn() {
        assertThat(of("pace", "FAST").given().values()).map(OptionValue::text).containsExactly("fast", "4");
        assertThat(of("pace", "slow", "size", "1,000").given().get("size").text())
                .isEqualTo("1000");
        assertThat(of("pace", "slow").value(WORD)).isEmpty();
    }

    @Test
    void aNumberIsReadAsItsTypistWritesThem() {
        OptionInfo count = new OptionInfo(
                "count",
                "",
                Option.Kind.NUMBER,
                1,
                5000,
                List.of(),
                Optional.empty(),
                false,
                true,
                List.of(),
                Set.of());
        Language german = Language.of("de").orElseThrow();
        assertThat(OptionValue.text("1.500").inRoot(count, german).text()).isEqualTo("1500");
        assertThatThrownBy(() -> OptionValue.text("1,500").inRoot(count, german))
                .hasMessage("--count: '1,500' is not a whole number.");
    }

    @Test
    void aParserReadsOtherOptionsAndWarns() {
        Settings settings = of("pace", "slow", "size", "5", "word", "table");
        assertThat(settings.value(WORD)).contains("able");
        assertThat(settings.warnings())
                .map(warning -> Language.ROOT.words(warning.terminal()))
                .containsExactly("Noted table");
    }

    @Test
    void aRefusalNamesTheOption() {
        assertThatThrownBy(() -> of("pace", "slow", "word", "table")).hasMessage("--word: It is too long.");
        assertThatThrownBy(() -> of("pace", "fsat")).hasMessage("--pace: Unknown value 'fsat'. Did you mean 'fast'?");
        assertThatThrownBy(() -> of("sise", "1")).hasMessageContaining("Did you mean '--size'?");
        assertThatThrownBy(() -> of()).hasMessage("The mode main needs --pace. How fast.");
    }

    @Test
    void aDefaultOutsideItsRangeIsTheGamesFault() {
        Mode mode = Fixtures.MODE.withOptions(SIZE.withDefault("0"));

        assertThatThrownBy(() -> Settings.of(Fixtures.game(mode, match -> {}), mode, Map.of()))
                .isInstanceOf(GameFailure.class)
                .hasMessageStartingWith("one of its defaults is not allowed: --size");
    }

    @Test
    void aParserThatCrashesIsTheGamesFault() {
        assertThatThrownBy(() -> of("pace", "slow", "word", ""))
                .isInstanceOf(GameFailure.class)
                .hasMessageStartingWith("Test could not read its options: it threw StringIndexOutOfBounds");
    }
}
