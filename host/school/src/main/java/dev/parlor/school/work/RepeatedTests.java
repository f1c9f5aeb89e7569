package dev.parlor.school.work;

import com.google.common.collect.Maps;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Going back to the form and sending it again would give pupils a second try at a test. */
record RepeatedTests(AssignmentStore store, LocalDate today) {
    /** Returns whether it is a test that some of its pupils have already, on the same day. */
    boolean isRepeat(Assignment added) {
        return added.isTest()
                && store.dueFrom(added.schoolClass(), added.due()).stream()
                        .anyMatch(other -> other.id() != added.id() && looksTheSame(added, other));
    }

    private boolean looksTheSame(Assignment one, Assignment other) {
        Function<Assignment, List<Object>> plan = each -> List.of(
                each.title(),
                each.game(),
                each.mode(),
                each.set(),
                each.target(),
                each.starts().filter(today::isBefore),
                each.due(),
                each.closed());
        Function<Assignment, Object> options =
                each -> Maps.transformValues(store.options(each), option -> option.identity(false));
        // A class may have no pupils yet.
        boolean sameAudience = one.everyone()
                ? other.everyone()
                : !one.group().isEmpty() && one.group().equals(other.group());
        return plan.apply(one).equals(plan.apply(other))
                && options.apply(one).equals(options.apply(other))
                && (sameAudience
                        || !Collections.disjoint(
                                store.assignees(one).keySet(),
                                store.assignees(other).keySet()));
    }
}
