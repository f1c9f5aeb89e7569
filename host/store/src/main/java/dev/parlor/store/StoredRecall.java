package dev.parlor.store;

import dev.parlor.engine.skill.Recall;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What each seat knew when its match began, kept so that a replay asks the same questions. */
record StoredRecall(Database database) {

    void put(long id, List<Recall> seats) {
        for (int seat = 0; seat < seats.size(); seat++) {
            Recall recall = seats.get(seat);
            addSkills(id, seat, true, recall.due(), recall.fluent());
            addSkills(id, seat, false, recall.known(), recall.fluent());
            database.update(
                    "UPDATE seat SET bookmark = ?, age = ? WHERE match = ? AND seat = ?",
                    recall.bookmark(),
                    recall.age(),
                    id,
                    seat);
        }
    }

    Recall get(long id, int seat) {
        Function<String, List<String>> skills = which -> database.texts(
                "SELECT skill FROM recall WHERE match = ? AND seat = ? AND " + which + " ORDER BY place", id, seat);
        return new Recall(
                skills.apply("due"),
                skills.apply("NOT due"),
                Set.copyOf(skills.apply("fluent")),
                database.text("SELECT bookmark FROM seat WHERE match = ? AND seat = ?", id, seat)
                        .orElseThrow(),
                database.number("SELECT age FROM seat WHERE match = ? AND seat = ?", id, seat)
                        .orElseThrow()
                        .intValue());
    }

    private void addSkills(long id, int seat, boolean due, List<String> skills, Set<String> fluent) {
        for (int place = 0; place < skills.size(); place++) {
            database.update(
                    "INSERT INTO recall VALUES (?, ?, ?, ?, ?, ?)",
                    id,
                    seat,
                    due,
                    place,
                    skills.get(place),
                    fluent.contains(skills.get(place)));
        }
    }
}
