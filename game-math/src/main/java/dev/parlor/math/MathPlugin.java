package dev.parlor.math;

import com.google.inject.Module;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;

/** The math drill. */
public final class MathPlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        return GameInfo.of(
                        "math",
                        "Math drill",
                        MathGame.MODE,
                        Practice.MODE,
                        Sprint.MODE,
                        TablesCheck.MODE,
                        Race.MODE,
                        Learn.MODE,
                        DailyTen.MODE,
                        Topics.MODE)
                .withSummary("Play with numbers, coins and clocks.")
                .withFeatured("learn")
                .withDaily("ten")
                .withAuthor("Parlor")
                .withLicence("Apache-2.0")
                .withIcon("icon.svg");
    }

    @Override
    public Module module() {
        return new MathModule();
    }
}
