package dev.parlor.store;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Accessory;
import dev.parlor.core.rewards.Animal;
import dev.parlor.core.rewards.Avatar;
import dev.parlor.core.rewards.Badge;
import dev.parlor.core.rewards.Profile;
import dev.parlor.core.rewards.RewardStore;
import dev.parlor.core.rewards.Wardrobe;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

record SqlRewards(Database database) implements RewardStore {
    private static final String DAYS = """
            SELECT day, answers, lessons_done, lessons_done OR answers >= coalesce(effort.goal, player.goal) AS met
            FROM effort JOIN player ON id = player WHERE player = ?""";

    @Override
    public Choices choices(Pupil player) {
        return database.first(
                        "SELECT avatar, outfit, goal FROM player WHERE id = ?",
                        row -> new Choices(animal(row), row.getInt("goal")),
                        player.id())
                .orElse(new Choices(Optional.empty(), 1));
    }

    @Override
    public void dress(Pupil player, Animal animal) {
        database.update(
                "UPDATE player SET avatar = ?, outfit = ? WHERE id = ?",
                animal.kind(),
                animal.outfit().stream().map(Accessory::id).collect(joining(" ")),
                player.id());
    }

    @Override
    public void aimFor(Pupil player, int goal, LocalDate from) {
        database.write(() -> {
            database.update("""
                    UPDATE effort SET goal = player.goal FROM player
                    WHERE id = ?1 AND player = ?1 AND effort.goal IS NULL AND (day < ?2 OR answers >= player.goal)""", player.id(), from.toString());
            database.update("UPDATE player SET goal = ? WHERE id = ?", goal, player.id());
        });
    }

    @Override
    public Map<Long, Animal> animals(long schoolClass) {
        return database.map(
                "SELECT id, avatar, outfit FROM player WHERE class = ? AND avatar IS NOT NULL",
                row -> Map.entry(row.getLong(1), animal(row).orElseThrow()),
                schoolClass);
    }

    @Override
    public Effort effort(Pupil player) {
        return database.first(
                        "SELECT sum(answers), sum(answers > 0), sum(met) FROM (" + DAYS + ")",
                        row -> new Effort(row.getInt(1), row.getInt(2), row.getInt(3)),
                        player.id())
                .orElseThrow();
    }

    @Override
    public Map<LocalDate, Profile.Day> days(Pupil player, LocalDate from) {
        return database.map(
                DAYS + " AND day >= ?",
                row -> Map.entry(
                        LocalDate.parse(row.getString(1)),
                        new Profile.Day(row.getInt(2), row.getBoolean(3), row.getBoolean(4))),
                player.id(),
                from.toString());
    }

    @Override
    public void finishLessons(Pupil player, LocalDate day) {
        database.update(
                "INSERT INTO effort VALUES (?, ?, 0, 1, NULL) ON CONFLICT DO UPDATE SET lessons_done = 1",
                player.id(),
                day.toString());
    }

    @Override
    public Wardrobe.Purse purse(Pupil player, LocalDate today) {
        Map<Accessory, Integer> paid = database.map(
                "SELECT name, price FROM accessory WHERE player = ?",
                row -> Map.entry(Accessory.valueOf(row.getString(1)), row.getInt(2)),
                player.id());
        Map<LocalDate, Profile.Day> days = days(player, LocalDate.EPOCH);
        int earned = days.values().stream().mapToInt(Profile.Day::coins).sum();
        int spent = paid.values().stream().mapToInt(price -> price).sum();
        // A merge, or a test that is taken back, can leave less than was spent.
        return new Wardrobe.Purse(
                Math.max(0, earned - spent),
                days.getOrDefault(today, Profile.Day.NONE).coins(),
                paid.keySet());
    }

    @Override
    public void buy(Pupil player, Accessory accessory) {
        database.update("INSERT OR IGNORE INTO accessory VALUES (?, ?, ?)", player.id(), accessory, accessory.price());
    }

    @Override
    public List<SkillRow> skillRows(Pupil player) {
        return database.list(
                """
                SELECT game, grid_row, max(grid_columns), count(*), sum(%s)
                FROM memory WHERE player = ? GROUP BY game, grid_row ORDER BY game, grid_row""".formatted(SqlProgress.FLUENT),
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

    /** Reads a row with a player's avatar and outfit. */
    static Optional<Animal> animal(ResultSet row) throws SQLException {
        String outfit = row.getString("outfit");
        return Optional.ofNullable(row.getString("avatar"))
                .map(name -> new Animal(
                        Avatar.valueOf(name),
                        Stream.of(outfit.split(" "))
                                .flatMap(id -> Accessory.withId(id).stream())
                                .toList()));
    }
}
