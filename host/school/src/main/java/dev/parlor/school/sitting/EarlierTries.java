package dev.parlor.school.sitting;

import static java.util.stream.Collectors.toSet;

import dev.parlor.core.storage.ServerTime;
import dev.parlor.core.storage.Transactions;
import dev.parlor.school.paper.Paper;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns the tries at a test of Parlor 1.1, which were matches of its game, into sittings. */
public record EarlierTries(SittingStore store, Sittings sittings, Transactions transactions, ServerTime time) {
    @Inject
    public EarlierTries {}

    /** Keeps from its pupils what they did in a test under Parlor 1.1. */
    public void withdraw(long test) {
        transactions.write(() -> store.withdraw(test));
    }

    /**
     * Lets those who began a test under Parlor 1.1 go on with its paper, in the time that they had left. Whoever began with
     * other questions starts again, or they would get some twice and others never.
     */
    public void resume(long test, Paper paper) {
        List<Paper.Item> counted = paper.counted();
        Set<Long> astray = store.given(test).stream()
                .filter(given -> given.on(counted).orElse(-1) != given.place())
                .map(SittingStore.Given::match)
                .collect(toSet());
        for (SittingStore.Begun begun : store.begun(test)) {
            if (astray.contains(begun.match())) {
                store.setAside(test, begun.pupil());
                continue;
            }
            int place = begun.answers() == 0
                    ? 0
                    : (int) IntStream.range(0, paper.items().size())
                            .filter(at -> paper.number(at) <= begun.answers())
                            .count();
            Optional<Paper.Clock> running = paper.items().stream()
                    .skip(place)
                    .limit(1)
                    .filter(Paper.Item::sharesClock)
                    .flatMap(item -> item.clock().stream())
                    .findFirst();
            Sitting sitting = sittings.put(new Sitting(
                    begun.match(),
                    test,
                    begun.pupil(),
                    place,
                    time.now(),
                    Optional.empty(),
                    running.map(shared -> time.now().plus(shared.limit()).minus(begun.spent()))));
            if (place == paper.items().size()) {
                store.handIn(sitting, store.lastAnswered(sitting));
            }
        }
    }
}
