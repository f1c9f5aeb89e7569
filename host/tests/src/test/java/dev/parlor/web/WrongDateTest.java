package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.progress.Memories;
import dev.parlor.school.passes.Passes;
import dev.parlor.school.passes.Passes.Kind;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class WrongDateTest extends AtSchool {
    private static final Duration YEARS = Duration.ofDays(26 * 365);

    @Test
    void aClockThatWasAheadNeitherEndsAPassNorLeavesOneThatLastsForYears() {
        Passes passes = host.get(Passes.class);
        String before = passes.give(Kind.INVITATION, 1);
        String tablet = passes.give(Kind.TABLET, 1);

        host.clock.setWrongBy(YEARS);
        String meanwhile = passes.give(Kind.INVITATION, 2);
        String otherTablet = passes.give(Kind.TABLET, 1);
        host.clock.setWrongBy(Duration.ZERO);

        assertThat(passes.find(Kind.INVITATION, before)).contains(1L);
        assertThat(passes.find(Kind.INVITATION, meanwhile)).isEmpty();
        assertThat(passes.find(Kind.TABLET, otherTablet)).contains(1L);
        host.clock.setWrongBy(YEARS.negated());
        assertThat(passes.find(Kind.TABLET, tablet)).contains(1L);
    }

    @Test
    void anAgeThatWasToldAfterAFlatBatteryIsAskedForAgain() {
        Memories memories = host.get(Memories.class);
        host.clock.setWrongBy(YEARS.negated());
        memories.setAge(stored(1), 6);
        assertThat(memories.age(stored(1))).contains(6);

        host.clock.setWrongBy(Duration.ZERO);

        assertThat(memories.age(stored(1))).isEmpty();
    }
}
