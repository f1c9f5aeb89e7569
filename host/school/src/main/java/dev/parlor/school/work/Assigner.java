package dev.parlor.school.work;

import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.school.classes.ClassStore;
import dev.parlor.school.paper.DryRun;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sitting.Papers;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes assignments, afresh or from earlier ones. */
@Singleton
public record Assigner(
        Assignments assignments,
        AssignmentStore store,
        ClassStore classes,
        PlayerStore players,
        Papers papers,
        EarlierTests earlier,
        Obstacles obstacles,
        Transactions transactions) {

    /**
     * What a teacher asks, and of whom. With no pupils and no group it is for the whole class.
     *
     * @param seed that of the paper which the teacher has seen, if it is a test
     */
    public record Order(
            long schoolClass,
            Map<Long, List<String>> pupils,
            String group,
            String title,
            Target target,
            Optional<LocalDate> starts,
            LocalDate due,
            long seed) {}

    @Inject
    public Assigner {}

    /** Makes an assignment of each order, all or none, and returns the first. Those of a test have one paper. */
    public Assignment assign(Activity activity, List<Order> orders) {
        if (!activity.prepared().mode().isSolo()) {
            throw new BadInput("work.notSolo");
        }
        checkReachable(activity, orders.get(0));
        PreparedMode prepared = activity.prepared();
        Optional<Paper> paper = orders.get(0).target().kind() == Target.Kind.TEST
                ? Optional.of(papers.draw(prepared, orders.get(0).seed(), activity.language())
                        .fair())
                : Optional.empty();
        return transactions.run(() -> orders.stream()
                .map(order -> add(
                        new Assignment(
                                0,
                                order.schoolClass(),
                                activity.title(order.title()),
                                prepared.game().id(),
                                prepared.mode().id(),
                                activity.scoring(),
                                activity.set(),
                                order.target(),
                                order.due(),
                                order.seed(),
                                order.pupils().isEmpty() && order.group().isEmpty(),
                                order.group(),
                                order.starts(),
                                Optional.empty()),
                        prepared.options(),
                        order.pupils(),
                        paper))
                .toList()
                .get(0));
    }

    /** Other questions may be worth more, so only a score that is far beyond a perfect match is refused. */
    private static void checkReachable(Activity activity, Order order) {
        if (order.target().kind() == Target.Kind.SCORE) {
            DryRun.perfectScore(activity.prepared(), activity.scoring(), order.seed(), activity.language())
                    .ifPresent(perfect -> {
                        if (order.target().amount() > 2L * perfect) {
                            throw new BadInput(
                                    "work.unreachable", order.target().amount(), perfect);
                        }
                    });
        }
    }

    /** Gives the same work to some classes, or to its group in each, on other days. A test keeps its questions. */
    public Assignment copy(Assignment old, List<Long> classes, Optional<LocalDate> starts, LocalDate due) {
        obstacles.to(old).ifPresent(obstacle -> {
            throw new BadInput(obstacle);
        });
        earlier.upgrade(old);
        return transactions.run(() -> classes.stream()
                .map(to -> {
                    requireGroup(to, old.group());
                    Map<Long, List<String>> chosen = to == old.schoolClass()
                                    && !old.everyone()
                                    && old.group().isEmpty()
                            ? store.assignees(old)
                            : Map.of();
                    return add(
                            new Assignment(
                                    0,
                                    to,
                                    old.title(),
                                    old.game(),
                                    old.mode(),
                                    old.scoring(),
                                    old.set(),
                                    old.target(),
                                    due,
                                    old.seed(),
                                    chosen.isEmpty() && old.group().isEmpty(),
                                    old.group(),
                                    starts,
                                    Optional.empty()),
                            store.options(old),
                            chosen,
                            papers.of(old.id()));
                })
                .toList()
                .get(0));
    }

    private void requireGroup(long schoolClass, String group) {
        if (!group.isEmpty()
                && players.particularsIn(schoolClass).values().stream()
                        .noneMatch(each -> each.group().equals(group))) {
            throw new BadInput(
                    "work.noSuchGroup", classes.find(schoolClass).orElseThrow().title(), group);
        }
    }

    private Assignment add(
            Assignment given, Map<String, OptionValue> options, Map<Long, List<String>> pupils, Optional<Paper> paper) {
        Assignment assignment = store.add(given, options, pupils);
        assignments.refuseRepeat(assignment);
        paper.ifPresentOrElse(drawn -> papers.keep(assignment.id(), drawn), () -> assignments.giveSet(assignment));
        return assignment;
    }
}
