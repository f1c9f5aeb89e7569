package dev.parlor.school.work;

import dev.parlor.api.Speech;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sitting.Papers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Finds where else a test was set: for other classes and groups with it, or again later. */
public record TestCopies(AssignmentStore store, Papers papers) {
    /** A question without its answer, which may have been changed in one copy alone. */
    private record Asked(Optional<String> question, Optional<String> spoken, List<String> choices) {}

    @Inject
    public TestCopies {}

    /** Returns the other tests that have this one's paper. */
    public List<Assignment> of(Assignment test) {
        Optional<List<Asked>> own = questions(test);
        return own.isEmpty()
                ? List.of()
                : store.drawnAlike(test).stream()
                        .filter(other -> questions(other).equals(own))
                        .toList();
    }

    /** Returns those that also take the same answers to one question. What a colleague has changed there stays. */
    public List<Assignment> agreeing(Assignment test, long number) {
        return of(test).stream()
                .filter(other -> accepted(other, number).equals(accepted(test, number)))
                .toList();
    }

    /** Returns those in which any question takes other answers. */
    public List<Assignment> differing(Assignment test) {
        return of(test).stream()
                .filter(other -> !accepted(other).equals(accepted(test)))
                .toList();
    }

    private Optional<List<String>> accepted(Assignment test, long number) {
        return accepted(test).stream().skip(number).findFirst();
    }

    private List<List<String>> accepted(Assignment test) {
        return papers.of(test.id()).stream()
                .flatMap(paper -> paper.counted().stream())
                .map(item -> item.key().answer().accepted())
                .toList();
    }

    private Optional<List<Asked>> questions(Assignment test) {
        return papers.of(test.id())
                .map(paper -> paper.items().stream()
                        .map(item -> new Asked(
                                item.entry().map(Paper.Entry::question),
                                item.dictation().map(Speech::words).map(Object::toString),
                                item.choices()))
                        .toList());
    }
}
