package dev.parlor.core.rooms;

import dev.parlor.core.HostClock;
import dev.parlor.core.players.Pupil;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Who is still there in a players' room, which has no teacher to see that someone has walked off. */
@Singleton
public final class Presence {
    /** An open page is heard of three times as often. */
    static final Duration AWAY = Duration.ofMinutes(1);

    private record Sight(long room, Duration time) {}

    private final Map<Long, Sight> latest = new ConcurrentHashMap<>();
    private final HostClock clock;
    private final Duration started;

    @Inject
    Presence(HostClock clock) {
        this.clock = clock;
        this.started = clock.uptime();
    }

    /** Notes that a pupil's page is still open. */
    public void listens(long pupil) {
        latest.computeIfPresent(pupil, (same, sight) -> new Sight(sight.room(), clock.uptime()));
    }

    void see(long room, Pupil pupil) {
        latest.put(pupil.id(), new Sight(room, clock.uptime()));
    }

    void seeOff(Pupil pupil) {
        see(0, pupil);
    }

    boolean isAway(Room room, long pupil) {
        Sight sight = latest.getOrDefault(pupil, new Sight(room.id(), started));
        return room.opener().isPresent()
                && (sight.room() != room.id()
                        || clock.uptime().minus(sight.time()).compareTo(AWAY) > 0);
    }

    /** Unlike {@link #isAway}, it gives nobody the benefit of the doubt after a restart. */
    boolean isIn(Room room, long pupil) {
        return latest.containsKey(pupil) && !isAway(room, pupil);
    }

    /** Returns the members, with those who have walked off from their match marked as such. */
    List<Member> mark(Room room, List<Member> members) {
        return members.stream()
                .map(member -> member.status() == Member.Status.PLAYING
                                && isAway(room, member.pupil().id())
                        ? member.away()
                        : member)
                .toList();
    }
}
