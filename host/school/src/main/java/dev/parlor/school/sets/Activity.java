package dev.parlor.school.sets;

import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Language;
import java.util.OptionalLong;

/**
 * What a teacher has chosen to run, assign or print.
 *
 * @param set the one in the library that its questions came from, if they did
 * @param language the teacher's, in which it is named
 */
public record Activity(PreparedMode prepared, ScoringChoice scoring, OptionalLong set, Language language) {
    public static final int LONGEST_TITLE = 100;

    /** Returns a title that was typed, or else the name of its questions, or else that of its mode. */
    public String title(String typed) {
        InstalledGame game = prepared.game();
        String title = !typed.isBlank()
                ? typed
                : prepared.mode()
                        .setOption()
                        .map(option -> prepared.options().get(option.name()))
                        .map(file -> set.isPresent() ? file.text() : withoutExtension(file.text()))
                        .orElse(game.title(language) + ": " + modeName());
        return SafeText.cut(title.strip(), LONGEST_TITLE);
    }

    public String modeName() {
        return prepared.game().labels(language).name(prepared.mode().id());
    }

    public static String withoutExtension(String fileName) {
        return fileName.replaceFirst("(?<=.)\\.\\w{1,5}$", "");
    }
}
