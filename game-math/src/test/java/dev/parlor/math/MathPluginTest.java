package dev.parlor.math;

import dev.parlor.testkit.GameTester;
import org.junit.jupiter.api.Test;

class MathPluginTest {
    @Test
    void everyModeKeepsTheContract() {
        GameTester.of(new MathPlugin()).assertContract();
    }
}
