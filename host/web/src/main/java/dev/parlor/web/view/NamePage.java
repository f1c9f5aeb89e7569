package dev.parlor.web.view;

import dev.parlor.core.rewards.Avatar;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;

/**
 * Picking a name outside any class, or giving a class's code.
 *
 * @param room a room's code or a share code that the pupil came by, or empty
 * @param known the names that this device has used
 *  @param classFirst whether a class is offered before a name
 * @param byCard whether a card is offered in place of a class, as it is on a public address
 * @param lost whether the name that it last played as is no longer its own
 */
public record NamePage(
        String room, List<Face> known, boolean listedOnly, boolean classFirst, boolean byCard, boolean lost, Try last)
        implements Page {
    /** What was sent, and why it was refused. */
    public record Try(
            String name, Optional<Avatar> avatar, String refusal, boolean taken, String code, String codeRefusal) {
        public static final Try NONE = new Try("", Optional.empty(), "", false, "", "");
    }

    @Override
    public String title(Language reader) {
        return reader.words("web.name.title");
    }

    public NamePage after(Try refused) {
        return new NamePage(room, known, listedOnly, classFirst, byCard, false, refused);
    }

    @Override
    public boolean asksWho() {
        return true;
    }
}
