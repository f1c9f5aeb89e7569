package dev.parlor.store;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Avatar;
import dev.parlor.core.rewards.Badge;
import dev.parlor.core.rewards.RewardStore;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class SqlRewards implements RewardStore {
    private final Database database;

    SqlRewards(Database database) {
        this.database = database;
    }

    @Override
    public Choices choices(Pupil player) {
        return database.first(
                        "SELECT avatar, goal FROM player WHERE id = ?",
                        row -> new Choices(Optional.ofNullable(row.getString(1)).map(Avatar::valueOf), row.getInt(2)),
                        player.id())
                .orElse(new Choices(Optional.empty(), 1));
    }

    @Override
    public void choose(Pupil player, Choices choices) {
        database.update(
                "UPDATE player SET avatar = ?, goal = ? WHERE id = ?",
                choices.avatar().orElse(null),
                choices.goal(),
                player.id());
    }

    @Override
    public Map<Long, Avatar> avatars(long schoolClass) {
        return database.map(
                "SELECT id, avatar FROM player WHERE class = ? AND avatar IS NOT NULL",
                row -> Map.entry(row.getLong(1), Avatar.valueOf(row.getString(2))),
                schoolClass);
    }

    @Override
    public Effort effort(Pupil player, int goal) {
        return database.first(
                        "SELECT sum(answers), count(*), sum(answers >= ?) FROM effort WHERE player = ?",
                        row -> new Effort(row.getInt(1), row.getInt(2), row.getInt(3)),
                        goal,
                        player.id())
                .orElseThrow();
    }

    @Override
    public Map<LocalDate, Integer> answersByDay(Pupil player, LocalDate from) {
        return database.map(
                "SELECT day, answers FROM effort WHERE player = ? AND day >= ?",
                row -> Map.entry(LocalDate.parse(row.getString(1)), row.getInt(2)),
                player.id(),
                from.toString());
    }

    @Override
    public List<SkillRow> skillRows(Pupil player) {
        // Fluent is what Memory.level calls so.
        return database.list(
                """
                SELECT game, grid_row, max(grid_columns), count(*), sum(last_grade IN ('GOOD', 'EASY') AND grade_before <> 'AGAIN')
                FROM memory WHERE player = ? GROUP BY game, grid_row ORDER BY game, grid_row""",
                row -> new SkillRow(row.getString(1), row.getInt(2), row.getInt(3), row.getInt(4), row.getInt(5)),
                player.id());
    }

    @Override
    public List<Badge> badges(Pupil player) {
        return database.list(
                "SELECT kind, number, game FROM badge WHERE player = ? ORDER BY rowid",
                row -> new Badge(Badge.Kind.valueOf(row.getString(1)), row.getInt(2), row.getString(3)),
                player.id());
    }

    @Override
    public void award(Pupil player, Badge badge) {
        database.update(
                "INSERT OR IGNORE INTO badge VALUES (?, ?, ?, ?)",
                player.id(),
                badge.kind(),
                badge.number(),
                badge.game());
    }
}
