package dev.parlor.store;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Wardrobe;
import dev.parlor.school.classes.ClassGoals;
import dev.parlor.school.classes.ClassStore;
import dev.parlor.school.classes.PicturePassword;
import dev.parlor.school.classes.SchoolClass;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

record SqlClasses(Database database) implements ClassStore {
    private static final String CLASSES =
            "SELECT id, name, coalesce(code, ''), archived, (SELECT count(*) FROM player WHERE class = class.id) FROM"
                    + " class ";

    @Override
    public List<SchoolClass> all() {
        return database.list(CLASSES + "ORDER BY id = 0, name COLLATE NOCASE", SqlClasses::schoolClass);
    }

    @Override
    public Optional<SchoolClass> find(long id) {
        return database.first(CLASSES + "WHERE id = ?", SqlClasses::schoolClass, id);
    }

    @Override
    public Optional<SchoolClass> withCode(String code) {
        return database.first(CLASSES + "WHERE code = ?", SqlClasses::schoolClass, code);
    }

    @Override
    public SchoolClass add(String name, String code) {
        long id = database.insert("INSERT INTO class (name, code) VALUES (?, ?) RETURNING id", name, code);
        return new SchoolClass(id, name, code, false, 0);
    }

    @Override
    public void change(long id, String name, String code, boolean archived) {
        database.write(() -> {
            database.update(
                    "DELETE FROM device WHERE player IN (SELECT player.id FROM player JOIN class ON class = class.id WHERE class = ? AND class <> 0 AND code <> ?)",
                    id,
                    code);
            database.update(
                    "UPDATE class SET name = ?, code = ?, archived = ? WHERE id = ? AND id <> 0",
                    name,
                    code,
                    archived,
                    id);
        });
    }

    @Override
    public void settleWork(LocalDate today) {
        database.write(() -> {
            database.update(
                    "INSERT OR IGNORE INTO assignee SELECT assignment, player, ?, 0 FROM audience JOIN assignment ON id = assignment WHERE due < ? OR closed IS NOT NULL",
                    SqlAssignments.NOT_CHOSEN,
                    today.toString());
            database.update(
                    "UPDATE assignment SET settled = 1 WHERE NOT settled AND (due < ? OR closed IS NOT NULL)",
                    today.toString());
        });
    }

    @Override
    public PicturePassword password(Pupil pupil) {
        Optional<String> ids = database.text("SELECT password FROM player WHERE id = ?", pupil.id());
        return PicturePassword.of(List.of(ids.orElse("").split(" ")));
    }

    @Override
    public void setPassword(Pupil pupil, PicturePassword password) {
        replace(pupil, "password", String.join(" ", password.ids()));
    }

    @Override
    public Optional<String> card(Pupil pupil) {
        return database.text("SELECT card FROM player WHERE id = ? AND card IS NOT NULL", pupil.id());
    }

    @Override
    public void setCard(Pupil pupil, String words) {
        replace(pupil, "card", words);
    }

    @Override
    public Optional<Pupil> withCard(String words) {
        return database.first(
                "SELECT player.id, player.name, class FROM player JOIN class ON class = class.id WHERE card = ? AND"
                        + " class <> 0 AND NOT archived",
                SqlPlayers::pupil,
                words);
    }

    @Override
    public Optional<ClassGoals.Goal> goal(long schoolClass) {
        return database.first(
                """
                SELECT answers, treat, first_day, last_day, (
                    SELECT sum(min(effort.answers, ?2)) FROM player CROSS JOIN effort ON player = id
                    WHERE player.class = ?1 AND day BETWEEN first_day AND last_day)
                FROM class_goal WHERE class = ?1""",
                row -> new ClassGoals.Goal(
                        row.getInt(1),
                        row.getString(2),
                        LocalDate.parse(row.getString(3)),
                        LocalDate.parse(row.getString(4)),
                        row.getInt(5)),
                schoolClass,
                Wardrobe.MOST_A_DAY);
    }

    @Override
    public void setGoal(long schoolClass, ClassGoals.Goal goal) {
        database.update(
                "REPLACE INTO class_goal VALUES (?, ?, ?, ?, ?)",
                schoolClass,
                goal.answers(),
                goal.treat(),
                goal.firstDay().toString(),
                goal.lastDay().toString());
    }

    @Override
    public void dropGoal(long schoolClass) {
        database.update("DELETE FROM class_goal WHERE class = ?", schoolClass);
    }

    private static SchoolClass schoolClass(ResultSet row) throws SQLException {
        return new SchoolClass(row.getLong(1), row.getString(2), row.getString(3), row.getBoolean(4), row.getInt(5));
    }

    private void replace(Pupil pupil, String secret, String value) {
        database.write(() -> {
            database.update(
                    "DELETE FROM device WHERE player = (SELECT id FROM player WHERE id = ? AND " + secret + " <> '')",
                    pupil.id());
            database.update("UPDATE player SET " + secret + " = ? WHERE id = ?", value, pupil.id());
        });
    }
}
