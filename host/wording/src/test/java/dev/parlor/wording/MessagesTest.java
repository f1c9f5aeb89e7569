package dev.parlor.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fr | l'an {0}                                    | 12500 | l'an 12\u202F500
            fr | {0, plural, one {# point} other {# points}} | 0     | 0 point
            de | {0, plural, one {# Tag} other {# Tage}}     | 1500  | 1.500 Tage
            pl | {0, plural, one {rok} few {lata} other {lat}} | 22  | lata
            ar | {0}                                         | 1500  | 1,500
            en-XA | {0, plural, one {day} other {days}} ago  | 2     | đàýš àĝö
            """)
    void aMessageHasItsLanguagesPluralsAndNumbers(String tag, String pattern, int number, String words) {
        assertThat(Messages.format(pattern, true, Language.of(tag).orElseThrow(), number))
                .isEqualTo(words);
    }

    @Test
    void theRootNeverGroupsDigits() {
        assertThat(Messages.format("{0} or {1}", false, Language.ROOT, 12500, new BigDecimal("0.50")))
                .isEqualTo("12500 or 0.50");
        assertThat(Language.ROOT.words("pack.count", 12500)).isEqualTo("12500 questions");
    }

    @Test
    void aNameFromRightToLeftIsKeptApartFromTheNumberAfterIt() {
        assertThat(Messages.format("Best for {0}: {1}", false, Language.of("en").orElseThrow(), "שרה", 12))
                .isEqualTo("Best for \u200Eשרה\u200E: 12");
        assertThat(Messages.format("Best for {0}: {1}", false, Language.ROOT, "שרה", 12))
                .isEqualTo("Best for שרה: 12");
    }

    @ParameterizedTest
    @CsvSource({"de_DE.UTF-8, de-DE", "tr_TR@euro, tr-TR", "FR, fr", "zh-Hant-TW, zh-TW", "C.UTF-8,", "POSIX,", "'',"})
    void aSystemsNameForALanguageIsRead(String name, String tag) {
        assertThat(Language.of(name).map(Language::tag)).isEqualTo(Optional.ofNullable(tag));
    }
}
