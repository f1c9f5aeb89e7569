package dev.parlor.core.view;

import dev.parlor.api.Text;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.OptionalLong;

/**
 * Which match a view is of.
 *
 * @param id its id in the store, unless it could not be saved at all
 * @param players a name for each seat
 * @param letters the accented ones that its answers may need
 */
public record MatchHeading(
        OptionalLong id,
        String game,
        Text title,
        String mode,
        MatchRules rules,
        List<String> players,
        List<String> letters,
        GameWording wording) {
    public GameWords words(Language reader) {
        return new GameWords(wording, reader);
    }
}
