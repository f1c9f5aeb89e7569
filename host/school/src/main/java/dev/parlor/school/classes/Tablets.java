package dev.parlor.school.classes;

import dev.parlor.core.HostClock;
import dev.parlor.school.passes.Passes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** On a public address, a class's code alone shows no child. A device must type it while a teacher is enrolling. */
@Singleton
public final class Tablets {
    public static final Duration WINDOW = Duration.ofMinutes(15);

    private final Map<Long, Duration> enrolling = new ConcurrentHashMap<>();
    private final ClassStore classes;
    private final Passes passes;
    private final HostClock clock;

    @Inject
    Tablets(ClassStore classes, Passes passes, HostClock clock) {
        this.classes = classes;
        this.passes = passes;
        this.clock = clock;
    }

    public void setEnrolling(SchoolClass schoolClass, boolean open) {
        enrolling.put(schoolClass.id(), clock.uptime().plus(open ? WINDOW : Duration.ZERO));
    }

    public boolean isEnrolling(SchoolClass schoolClass) {
        return enrolling.getOrDefault(schoolClass.id(), clock.uptime()).compareTo(clock.uptime()) > 0;
    }

    /** Returns a token for a device, if the class is enrolling. */
    public Optional<String> enrol(SchoolClass schoolClass) {
        return Optional.of(schoolClass)
                .filter(this::isEnrolling)
                .map(open -> passes.give(Passes.Kind.TABLET, open.id()));
    }

    public Optional<SchoolClass> classOf(String token) {
        return passes.find(Passes.Kind.TABLET, token).flatMap(classes::find).filter(found -> !found.archived());
    }

    public void forgetAll(SchoolClass schoolClass) {
        passes.endAll(Passes.Kind.TABLET, schoolClass.id());
    }
}
