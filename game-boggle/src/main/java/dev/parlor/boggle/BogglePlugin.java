package dev.parlor.boggle;

import com.google.inject.Module;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;

/** Boggle. */
public final class BogglePlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        return GameInfo.of("boggle", "Boggle", ClassicBoggle.MODE).withSummary("Find words in a grid of letters.");
    }

    @Override
    public Module module() {
        return new BoggleModule();
    }
}
