package dev.parlor.word;

import com.google.inject.Module;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Question;

/** The word quiz. */
public final class WordPlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        return GameInfo.of(
                        "word",
                        "Word quiz",
                        ClassicQuiz.MODE,
                        Show.MODE,
                        Study.MODE,
                        Live.MODE,
                        Spell.MODE,
                        Search.MODE,
                        Crossword.MODE,
                        Pairs.MODE)
                .withSummary("Find the word from its clue.")
                .withDaily("show")
                .withFeatured("show")
                .withAuthor("Parlor")
                .withLicence("Apache-2.0")
                .withIcon("icon.svg")
                .withTools(Question.tool("pack"));
    }

    @Override
    public Module module() {
        return new WordModule();
    }
}
