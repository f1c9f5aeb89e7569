package dev.parlor.web.view;

import dev.parlor.api.Text;
import dev.parlor.core.rules.Ranking;
import dev.parlor.wording.Wording;

/** Why a score will not go into the tables, in a child's words. */
final class Unranked {
    private Unranked() {}

    /** Returns nothing where it will, or where nobody would expect it to. */
    static Text why(Ranking.Kind kind) {
        return switch (kind) {
            case RANKED, NONE, ADAPTIVE -> Text.literal("");
            case SEED_CHOSEN -> Wording.text("web.unranked.chosen");
            case FROM_CODE -> Wording.text("web.unranked.shared");
            case PLAYED_BEFORE -> Wording.text("web.unranked.again");
            case UNDONE -> Wording.text("web.unranked.undone");
            case RESUMED -> Wording.text("web.unranked.resumed");
        };
    }
}
