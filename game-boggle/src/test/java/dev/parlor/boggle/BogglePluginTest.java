package dev.parlor.boggle;

import dev.parlor.testkit.GameTester;
import org.junit.jupiter.api.Test;

class BogglePluginTest {
    @Test
    void everyModeKeepsTheContract() {
        GameTester.of(new BogglePlugin()).assertContract();
    }
}
