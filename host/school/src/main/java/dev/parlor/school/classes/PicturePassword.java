package dev.parlor.school.classes;

import dev.parlor.core.players.Secrets;
import dev.parlor.core.rewards.Avatar;
import java.util.List;

/** Three different pictures, in their order. */
public record PicturePassword(List<Avatar> pictures) {
    public static final int LENGTH = 3;

    /** Twelve, which give 1,320 passwords. They have a fixed order, so that a child learns where theirs are. */
    public static final List<Avatar> PICTURES = List.of(
            Avatar.FOX,
            Avatar.PANDA,
            Avatar.FROG,
            Avatar.RABBIT,
            Avatar.PENGUIN,
            Avatar.LION,
            Avatar.TURTLE,
            Avatar.OWL,
            Avatar.OCTOPUS,
            Avatar.BUTTERFLY,
            Avatar.WHALE,
            Avatar.ROBOT);

    static PicturePassword fresh() {
        return new PicturePassword(Secrets.some(PICTURES, LENGTH));
    }

    /** Takes the ids of pictures, and passes over a repeated or unknown one. */
    public static PicturePassword of(List<String> ids) {
        return new PicturePassword(ids.stream()
                .distinct()
                .flatMap(id -> Avatar.withId(id).stream())
                .toList());
    }

    public boolean isWhole() {
        return pictures.size() >= LENGTH;
    }

    public List<String> ids() {
        return pictures.stream().map(Avatar::id).toList();
    }
}
