package dev.parlor.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordListsTest {

    @ParameterizedTest
    @CsvSource({
        "en-mild,10530,75392807",
        "en-easy,10806,1349782212",
        "en-common,38376,2738939841",
        "en-all,111338,4078798776"
    })
    void aNameAlwaysGivesTheSameWords(String name, int size, long checksum) {
        List<String> words = WordLists.named(name).all();
        CRC32 crc = new CRC32();
        crc.update(String.join(" ", words).getBytes(UTF_8));
        assertThat(words).hasSize(size).isSorted();
        assertThat(crc.getValue()).isEqualTo(checksum);
    }

    @Test
    void theMildListHasNoGrimWordAndNoneThatBritainSpellsOtherwise() {
        assertThat(WordLists.named("en-mild").all())
                .contains("apple", "wing")
                .doesNotContain("genocide", "suicidal", "slaves", "abused", "fiber", "color");
    }

    @Test
    void aWordIsFoundInAnyCase() {
        assertThat(WordLists.named("en-all").contains("AALII")).isTrue();
        assertThat(WordLists.named("en-common").contains("aalii")).isFalse();
        assertThat(WordLists.named("en-easy").matching("zon.")).containsExactly("zone");
        assertThatThrownBy(() -> WordLists.named("english")).hasMessageContaining("en-common");
    }
}
