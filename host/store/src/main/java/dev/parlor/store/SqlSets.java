package dev.parlor.store;

import dev.parlor.api.Picture;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sets.TypedQuestion;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

record SqlSets(Database database) implements SetStore {
    private static final String ANSWERED =
            "FROM question WHERE question_set = ? AND trim(answers, '=~ ' || char(10)) <> ''";
    private static final String SETS =
            "SELECT id, title, (SELECT coalesce(max(place), 0) FROM question WHERE question_set = question_set.id), (SELECT text = '' AND picture IS NULL FROM question WHERE question_set = question_set.id AND place = 1), language FROM question_set ";

    @Override
    public List<QuestionSet> all() {
        return database.list(SETS + "ORDER BY id DESC", SqlSets::set);
    }

    @Override
    public Optional<QuestionSet> find(long id) {
        return database.first(SETS + "WHERE id = ?", SqlSets::set, id);
    }

    @Override
    public QuestionSet add(String title) {
        return new QuestionSet(
                database.insert("INSERT INTO question_set (title) VALUES (?) RETURNING id", title),
                title,
                0,
                false,
                "");
    }

    @Override
    public void rename(QuestionSet set, String title) {
        database.update("UPDATE question_set SET title = ? WHERE id = ?", title, set.id());
    }

    @Override
    public void setLanguage(QuestionSet set, String tag) {
        database.update("UPDATE question_set SET language = ? WHERE id = ?", tag, set.id());
    }

    @Override
    public boolean hasAnswer(QuestionSet set) {
        return database.number("SELECT 1 " + ANSWERED + " LIMIT 1", set.id()).isPresent();
    }

    @Override
    public List<String> groups(QuestionSet set) {
        return database
                .texts("SELECT tags " + ANSWERED + " AND tags <> '' GROUP BY tags ORDER BY min(place)", set.id())
                .stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    public void delete(QuestionSet set) {
        database.write(() -> {
            database.update("DELETE FROM question_set WHERE id = ?", set.id());
            new StoredFiles(database).dropUnused();
        });
    }

    @Override
    public List<Item> items(QuestionSet set, int after, int limit) {
        return database.list(
                "SELECT * FROM question WHERE question_set = ? AND place > ? ORDER BY place LIMIT ?",
                SqlSets::read,
                set.id(),
                after,
                limit);
    }

    @Override
    public Optional<Item> item(QuestionSet set, long id) {
        return database.first("SELECT * FROM question WHERE id = ? AND question_set = ?", SqlSets::read, id, set.id());
    }

    @Override
    public Item append(QuestionSet set, TypedQuestion typed, Optional<String> picture) {
        int place = find(set.id()).orElseThrow().size() + 1;
        Item item = new Item(
                database.insert(
                        "INSERT INTO question (question_set, place, text, answers, tags, explanation, seconds) VALUES (?, ?, '', '', '', '', '') RETURNING id",
                        set.id(),
                        place),
                place,
                typed,
                picture);
        change(set, item);
        return item;
    }

    @Override
    public void change(QuestionSet set, Item item) {
        TypedQuestion typed = item.typed();
        database.update(
                "UPDATE question SET text = ?, answers = ?, kind = ?, pointed = ?, tags = ?, explanation = ?, seconds = ?, picture = ? WHERE id = ?",
                typed.get(TypedQuestion.Part.TEXT),
                typed.get(TypedQuestion.Part.ANSWERS),
                typed.get(TypedQuestion.Part.KIND),
                typed.get(TypedQuestion.Part.POINTED),
                typed.get(TypedQuestion.Part.TAGS),
                typed.get(TypedQuestion.Part.EXPLANATION),
                typed.get(TypedQuestion.Part.SECONDS),
                item.picture().orElse(null),
                item.id());
        typed.facts().forEach(fact -> new WithdrawnFacts(database).restore(set.id(), fact));
        edited(set);
    }

    @Override
    public void move(QuestionSet set, Item item, int place) {
        database.update("""
                UPDATE question SET place = CASE place WHEN ?2 THEN ?3 ELSE place + sign(?2 - ?3) END
                WHERE question_set = ?1 AND place BETWEEN min(?2, ?3) AND max(?2, ?3)""", set.id(), item.place(), place);
        edited(set);
    }

    @Override
    public void remove(QuestionSet set, Item item) {
        move(set, item, Integer.MAX_VALUE);
        database.update("DELETE FROM question WHERE id = ?", item.id());
    }

    @Override
    public void forgetMisses(QuestionSet set, Item item) {
        item.typed().facts().forEach(fact -> new WithdrawnFacts(database).withdraw(set.id(), fact));
    }

    @Override
    public String keep(Picture picture) {
        return new StoredFiles(database).keep(picture.hash(), picture::bytes);
    }

    @Override
    public long pictureBytes(QuestionSet set) {
        return database.number(
                        "SELECT total(length(content)) FROM file WHERE hash IN (SELECT picture FROM question WHERE question_set = ?)",
                        set.id())
                .orElseThrow();
    }

    @Override
    public Picture picture(String hash) {
        return Picture.of(new StoredFiles(database).content(hash));
    }

    @Override
    public Optional<OptionValue> packed(QuestionSet set) {
        return database.first(
                "SELECT title, hash FROM question_set WHERE id = ? AND hash IS NOT NULL",
                row -> StoredOptions.file(database, row.getString(1), row.getString(2)),
                set.id());
    }

    @Override
    public void pack(QuestionSet set, OptionValue file) {
        database.update(
                "UPDATE question_set SET hash = ? WHERE id = ?",
                new StoredFiles(database).keep(file.hash(), file::bytes),
                set.id());
    }

    @Override
    public List<QuestionSet> givenTo(long schoolClass) {
        return database.list(
                SETS + "JOIN class_set ON question_set = id WHERE class = ? ORDER BY id DESC",
                SqlSets::set,
                schoolClass);
    }

    @Override
    public List<Long> usedBy(long schoolClass) {
        return database.list(
                "SELECT question_set FROM class_set WHERE class = ?1 UNION SELECT question_set FROM assignment WHERE class = ?1 AND closed IS NULL AND question_set IS NOT NULL",
                row -> row.getLong(1),
                schoolClass);
    }

    @Override
    public List<Long> classesWith(QuestionSet set) {
        return database.list("SELECT class FROM class_set WHERE question_set = ?", row -> row.getLong(1), set.id());
    }

    @Override
    public void give(long set, long schoolClass, boolean given) {
        database.update(
                given
                        ? "INSERT OR IGNORE INTO class_set VALUES (?, ?)"
                        : "DELETE FROM class_set WHERE class = ? AND question_set = ?",
                schoolClass,
                set);
    }

    private void edited(QuestionSet set) {
        database.update("UPDATE question_set SET hash = NULL WHERE id = ? AND hash IS NOT NULL", set.id());
    }

    private static QuestionSet set(ResultSet row) throws SQLException {
        return new QuestionSet(row.getLong(1), row.getString(2), row.getInt(3), row.getBoolean(4), row.getString(5));
    }

    private static Item read(ResultSet row) throws SQLException {
        Map<TypedQuestion.Part, String> parts = new EnumMap<>(TypedQuestion.Part.class);
        for (TypedQuestion.Part part : TypedQuestion.Part.values()) {
            parts.put(part, row.getString(part.id()));
        }
        return new Item(
                row.getLong("id"),
                row.getInt("place"),
                new TypedQuestion(parts),
                Optional.ofNullable(row.getString("picture")));
    }
}
