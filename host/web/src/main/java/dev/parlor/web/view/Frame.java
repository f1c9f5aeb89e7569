package dev.parlor.web.view;

import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Viewer;
import gg.jte.Content;
import java.util.Optional;

/**
 * What the layout puts around a page.
 *
 * @param html the page as its template draws it
 * @param who the id of the pupil whose page it is and whether it is a test, {@code nobody} for a page that asks, and otherwise empty
 * @param shared whether the device goes from child to child
 * @param language the tag of the one that was chosen, or empty if it is the browser's
 * @param trouble why nothing is being saved, in words for this visitor
 */
public record Frame(
        Page page,
        Content html,
        Optional<Viewer> viewer,
        Optional<Face> pupil,
        String who,
        boolean shared,
        String language,
        Optional<String> trouble) {
    public boolean teacher() {
        return viewer.isPresent();
    }

    public boolean isFor(Rank least) {
        return viewer.filter(adult -> adult.is(least)).isPresent();
    }
}
