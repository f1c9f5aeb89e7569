package dev.parlor.bulls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueTest {
    @ParameterizedTest
    @CsvSource({
        "1234, 1234, 4, 0",
        "4321, 1234, 0, 4",
        "5678, 1234, 0, 0",
        "1325, 1234, 1, 2",
        "1111, 2134, 1, 0",
        "2134, 1111, 1, 0",
        "1122, 2211, 0, 4",
        "1123, 3111, 1, 2"
    })
    void eachDigitIsABullACowOrNeither(String guess, String secret, int bulls, int cows) {
        assertThat(Clue.of(guess, secret)).isEqualTo(new Clue(guess, bulls, cows));
    }
}
