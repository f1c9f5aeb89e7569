package dev.parlor.engine.match;

import dev.parlor.api.Text;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;

/** Refuses one option. Its own words are for a command line, and name the flag. */
public final class OptionRefusal extends BadInput {
    private static final long serialVersionUID = 1;

    private final String field;
    private final transient Text forForm;

    /** Takes the option whose field would help, and what a form says there. */
    public OptionRefusal(Text text, String field, Text forForm, GameWording wording) {
        super(text, wording);
        this.field = field;
        this.forForm = forForm;
    }

    public static OptionRefusal of(String option, Text reason, GameWording wording) {
        return new OptionRefusal(flagged(option, reason), option, reason, wording);
    }

    static Text flagged(String option, Text reason) {
        return Wording.joined(": ", "--" + option, reason);
    }

    public String field() {
        return field;
    }

    public Text forForm() {
        return forForm;
    }
}
