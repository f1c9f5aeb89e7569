package dev.parlor.boggle;

import com.google.inject.Module;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.boggle.tools.Tools;

/** Boggle. */
public final class BogglePlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        return GameInfo.of("boggle", "Boggle", ClassicBoggle.MODE, TimedBoggle.MODE, Hunt.MODE, Party.MODE)
                .withSummary("Find words in a grid of letters.")
                .withDaily("timed")
                .withFeatured("timed")
                .withAuthor("Parlor")
                .withLicence("Apache-2.0")
                .withIcon("icon.svg")
                .withTools(Tools.values());
    }

    @Override
    public Module module() {
        return new BoggleModule();
    }
}
