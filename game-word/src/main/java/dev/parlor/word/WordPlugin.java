package dev.parlor.word;

import com.google.inject.Module;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;

/** The word quiz. */
public final class WordPlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        return GameInfo.of("word", "Word quiz", ClassicQuiz.MODE).withSummary("Find the word from its clue.");
    }

    @Override
    public Module module() {
        return new WordModule();
    }
}
