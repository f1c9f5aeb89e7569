package dev.parlor.core.rooms;

/** Tells open pages to look again. It is called from command queues, so it only notes what is to be sent. */
public interface Notifier {
    void pupilChanged(long pupil);

    void roomChanged(long room);

    /** Tells a pupil at a match their place in the room. */
    void place(long pupil, long match, int place, boolean last);
}
