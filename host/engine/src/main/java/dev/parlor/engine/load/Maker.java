package dev.parlor.engine.load;

import dev.parlor.api.GameInfo;
import dev.parlor.engine.text.SafeText;

/** Who a game says made it. Each part may be empty, and nobody has proved it. */
public record Maker(String author, String website, String licence) {
    public Maker {
        author = SafeText.cut(author, 200);
        website = website.startsWith("https://") || website.startsWith("http://") ? SafeText.cut(website, 200) : "";
        licence = SafeText.cut(licence, 200);
    }

    static Maker of(GameInfo info) {
        return new Maker(info.author(), info.website(), info.licence());
    }
}
