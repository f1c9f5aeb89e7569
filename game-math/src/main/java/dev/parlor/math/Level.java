package dev.parlor.math;

import dev.parlor.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One step of the course.
 *
 * @param id what {@code --level} and bookmarks call it, so it must not change
 * @param year that of its topic in the curriculum, or 0 for a level of facts
 * @param source makes its facts when they are needed, since every start of the game lists the levels
 */
record Level(String id, int year, Supplier<List<Fact>> source, Optional<Topic> topic) {
    /** Whatever a child's age, the course leaves out no topic of this year or a later one. */
    private static final int FIRST_YEAR_FOR_ALL = 4;

    /** The tables in the order of England's curriculum. */
    private static final List<Integer> TABLES = List.of(2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12);

    static final List<Level> COURSE = course();

    Level(String id, Supplier<List<Fact>> source) {
        this(id, 0, source, Optional.empty());
    }

    static Optional<Level> named(String id) {
        return COURSE.stream().filter(level -> level.id.equals(id)).findFirst();
    }

    /** Returns the first topic that a child of this age is not past. */
    static Level firstTopicAt(int age) {
        return COURSE.stream()
                .filter(level -> level.year == firstYearAt(age))
                .findFirst()
                .orElseThrow();
    }

    /** Returns its facts in the order that they are taught. */
    List<Fact> facts() {
        return source.get();
    }

    /** Returns the skills of its topic, and none for a level of facts. */
    List<TopicSkill> skills() {
        return topic.map(own -> own.skillsOf(year)).orElse(List.of());
    }

    /** Returns its place in the course, from 0. */
    int number() {
        return IntStream.range(0, COURSE.size())
                .filter(at -> COURSE.get(at).id.equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the level after it, leaving out the topics of years that a child of this age is past. */
    Optional<Level> next(OptionalInt age) {
        int least = firstYearAt(age.orElse(0));
        return COURSE.stream()
                .skip(number() + 1L)
                .filter(level -> level.topic.isEmpty() || level.year >= least)
                .findFirst();
    }

    /** Returns the next level of facts, or itself if it is the last. */
    Level nextFacts() {
        return COURSE.stream()
                .skip(number() + 1L)
                .filter(level -> level.topic.isEmpty())
                .findFirst()
                .orElse(this);
    }

    /** Returns the facts of the levels before it, the latest first. */
    List<Fact> earlier() {
        return before().flatMap(level -> level.facts().stream()).distinct().toList();
    }

    /** Returns the topics' skills of the levels before it, the latest first. */
    List<TopicSkill> earlierSkills() {
        return before().flatMap(level -> level.skills().stream()).toList();
    }

    /** Returns whether its pupils may not read yet. */
    boolean isEarly() {
        if (topic.isPresent()) {
            return year <= Topic.LAST_EARLY_YEAR;
        }
        return number() < named("times2").orElseThrow().number();
    }

    Text name() {
        return Text.of("menu.option.level.is." + id);
    }

    private static int firstYearAt(int age) {
        return Math.min(FIRST_YEAR_FOR_ALL, Topic.yearAt(age));
    }

    private Stream<Level> before() {
        return IntStream.range(0, number()).mapToObj(back -> COURSE.get(number() - 1 - back));
    }

    private static List<Level> course() {
        List<Level> course = new ArrayList<>(List.of(
                new Level("add5", () -> sums(2, 5, Operation.ADD)),
                new Level("add10", () -> sums(6, 10, Operation.ADD)),
                new Level("bonds10", () -> sums(10, 10, Operation.SUB)),
                new Level("take10", () -> sums(2, 9, Operation.SUB)),
                new Level("add20", () -> sums(11, 20, Operation.ADD)),
                new Level(
                        "bonds20",
                        () -> IntStream.range(1, 20)
                                .mapToObj(part -> new Fact(20, Operation.SUB, 20 - part))
                                .toList()),
                new Level("take20", () -> sums(11, 19, Operation.SUB))));
        TABLES.forEach(table -> course.add(new Level("times" + table, () -> products(List.of(table)))));
        course.add(new Level("tables", () -> products(TABLES)));
        for (int from = 0; from < TABLES.size(); from += 3) {
            List<Integer> tables = TABLES.subList(from, Math.min(TABLES.size(), from + 3));
            course.add(new Level(
                    "divide" + tables.get(0),
                    () -> tables.stream()
                            .flatMap(table -> IntStream.rangeClosed(2, Fact.LAST_TABLE)
                                    .mapToObj(other -> Fact.of(table, Operation.DIV, other)))
                            .toList()));
        }
        // A child of five should not have to divide before meeting a clock.
        insertYear(course, 1, "add20");
        insertYear(course, 2, "times3");
        IntStream.rangeClosed(3, Topic.LAST_YEAR).forEach(year -> course.addAll(topicsOf(year)));
        return List.copyOf(course);
    }

    private static void insertYear(List<Level> course, int year, String before) {
        course.addAll(course.stream().map(Level::id).toList().indexOf(before), topicsOf(year));
    }

    private static List<Level> topicsOf(int year) {
        return Stream.of(Topic.values())
                .map(topic -> new Level(topic.id() + year, year, List::of, Optional.of(topic)))
                .toList();
    }

    /** Returns the sums of two numbers up to 10 with these totals, or their subtractions. Each sum is followed by its turned twin. */
    private static List<Fact> sums(int least, int most, Operation operation) {
        return IntStream.rangeClosed(least, most)
                .boxed()
                .flatMap(total -> IntStream.rangeClosed(Math.max(1, total - 10), total / 2)
                        .boxed()
                        .flatMap(small -> Stream.of(
                                Fact.of(total - small, operation, small), Fact.of(small, operation, total - small))))
                .distinct()
                .toList();
    }

    private static List<Fact> products(List<Integer> tables) {
        return tables.stream()
                .flatMap(table -> IntStream.rangeClosed(2, Fact.LAST_TABLE)
                        .boxed()
                        .flatMap(other ->
                                Stream.of(Fact.of(table, Operation.MUL, other), Fact.of(other, Operation.MUL, table))))
                .distinct()
                .toList();
    }
}
