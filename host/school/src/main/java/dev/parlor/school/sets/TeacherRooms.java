package dev.parlor.school.sets;

import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Member;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** The teacher's rooms, which follow their set in the library until they start. */
@Singleton
public record TeacherRooms(Classroom classroom, RoomStore rooms, Sets sets) {
    @Inject
    public TeacherRooms {}

    /** Opens a new room, or the next game of one that is open. */
    public Room open(Activity activity, String title, Optional<Room> after) {
        PreparedMode prepared = activity.prepared();
        String name = activity.title(title);
        return after.filter(room -> room.opener().isEmpty() && room.state() != Room.State.CLOSED)
                .map(classroom::latest)
                .map(room -> classroom.next(
                        room,
                        prepared,
                        activity.scoring(),
                        name,
                        activity.set(),
                        Optional.empty(),
                        activity.language()))
                .orElseGet(() -> classroom.open(
                        prepared, activity.scoring(), name, activity.set(), Optional.empty(), activity.language()));
    }

    /** Opens a game like one that was played, on a new seed, in the same room or a new one. */
    public Room openAgain(Room room, boolean here, Language language) {
        return open(
                new Activity(latest(room), room.scoring(), room.label().set(), language),
                room.label().name(),
                Optional.of(room).filter(any -> here));
    }

    public Optional<Room> find(long id) {
        return rooms.find(id);
    }

    public void start(Room room) {
        boolean onSet = room.label().set().isPresent();
        classroom.start(room, onSet ? Optional.of(latest(room).options()) : Optional.empty());
    }

    /** Returns the members, with those who were removed in their places. */
    public List<Member> everyone(Room room) {
        return rooms.everyone(room);
    }

    /** Returns the questions that were missed most. */
    public List<RoomStore.Difficulty> hardest(Room room) {
        return rooms.hardest(room);
    }

    private PreparedMode latest(Room room) {
        return sets.latest(
                classroom.game(room),
                room.mode(),
                rooms.options(room),
                room.label().set());
    }
}
