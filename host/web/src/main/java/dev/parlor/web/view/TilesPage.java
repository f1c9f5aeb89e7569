package dev.parlor.web.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.school.classes.SchoolClass;
import dev.parlor.wording.Language;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

/**
 * A class's pupils, for one of them to tap.
 *
 * @param faces by the pupils' ids
 * @param others the other classes that this device has joined
 * @param guests whether someone in no class may play
 */
public record TilesPage(
        SchoolClass schoolClass,
        Map<Long, Face> faces,
        List<SchoolClass> others,
        String room,
        boolean guests,
        boolean lost)
        implements Page {
    @Override
    public String title(Language reader) {
        return schoolClass.name();
    }

    /** Returns the part of an address that carries the room's code on. */
    public String onward() {
        return "room=" + URLEncoder.encode(room, UTF_8);
    }

    @Override
    public boolean asksWho() {
        return true;
    }
}
