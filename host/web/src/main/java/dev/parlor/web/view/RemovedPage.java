package dev.parlor.web.view;

import dev.parlor.core.rooms.Room;
import dev.parlor.wording.Language;

/** Tells a pupil that the teacher has taken them out of a room. It looks again in case they are let back in. */
public record RemovedPage(Room room) implements Page {
    @Override
    public String title(Language reader) {
        return room.name();
    }

    @Override
    public String events() {
        return room.state() == Room.State.CLOSED ? "" : "/events";
    }
}
