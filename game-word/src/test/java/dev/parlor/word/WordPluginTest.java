package dev.parlor.word;

import dev.parlor.testkit.GameTester;
import org.junit.jupiter.api.Test;

class WordPluginTest {
    @Test
    void everyModeKeepsTheContract() {
        GameTester.of(new WordPlugin()).assertContract();
    }
}
