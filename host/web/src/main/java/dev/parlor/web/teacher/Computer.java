package dev.parlor.web.teacher;

import dev.parlor.api.Text;
import dev.parlor.core.backup.Backups;
import dev.parlor.core.players.Secrets;
import dev.parlor.school.staff.Viewer;
import dev.parlor.web.http.Refusal;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;

/** What only the program that runs the server can do. Each but {@link #changeGames} happens just after the request is answered. */
public interface Computer {

    /** For a server that was started for something else. */
    Computer NONE = new Computer() {};

    /**
     * Runs {@code install} or {@code uninstall}, or throws an {@link dev.parlor.api.InputException} that says why not. Both run
     * games' code, so a launcher of its own does it.
     */
    default void changeGames(List<String> command, Language reader) {
        throw Refusal.notFound();
    }

    /** Starts the server again, for this computer alone or for the network. The address is empty for the best one. */
    default void listen(boolean lan, String address) {
        throw Refusal.notFound();
    }

    /** Stops the server, restores the backup and starts it again. */
    default void restore(Backups.Unpacked backup, Viewer who) {
        throw Refusal.notFound();
    }

    /** Returns the key of the teacher's link, which stays the same while the server is stopped and started. */
    default String teacherKey() {
        return Secrets.token();
    }

    /** Returns what is wrong with the store, if the server runs only to have it restored. */
    default Optional<Text> damage() {
        return Optional.empty();
    }

    default void quit() {
        throw Refusal.notFound();
    }

    /** Returns, once, how the last restore went. */
    default Optional<Text> takeNotice() {
        return Optional.empty();
    }
}
