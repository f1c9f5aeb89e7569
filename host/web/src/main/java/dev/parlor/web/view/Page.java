package dev.parlor.web.view;

import dev.parlor.wording.Language;
import java.util.Locale;
import java.util.OptionalLong;

/** What one template draws. The template takes the page as its only parameter. */
public interface Page {
    /** Returns the template's name, which for {@code HomePage} is {@code home}. */
    default String template() {
        String name = getClass().getSimpleName();
        return name.substring(0, name.length() - "Page".length()).toLowerCase(Locale.ROOT);
    }

    String title(Language reader);

    /** Returns the address of the events after which the page looks again, or nothing if it does not change. */
    default String events() {
        return "";
    }

    /** Returns in how many seconds a browser without scripts should look again, if it should. */
    default OptionalLong refresh() {
        return OptionalLong.empty();
    }

    /** Returns whether it holds sheets of paper, which are then all that is printed of it. */
    default boolean prints() {
        return false;
    }

    /** Returns whether the site's header stands above it. */
    default boolean hasHeader() {
        return true;
    }

    /** Returns whether it signs a child in, so that other tabs of the last one must go. */
    default boolean asksWho() {
        return false;
    }

    /** A page that is given its title, in its reader's words. */
    interface Titled extends Page {
        String title();

        @Override
        default String title(Language reader) {
            return title();
        }
    }
}
