package dev.parlor.store;

import dev.parlor.core.players.Names;
import dev.parlor.school.staff.Account;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.StaffStore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

record SqlStaff(Database database) implements StaffStore {
    private static final String ACCOUNTS = "SELECT id, name, rank, password <> '' FROM staff ";

    @Override
    public List<Account> all() {
        return database.list(ACCOUNTS + "ORDER BY folded", SqlStaff::account);
    }

    @Override
    public Optional<Account> find(long id) {
        return database.first(ACCOUNTS + "WHERE id = ?", SqlStaff::account, id);
    }

    @Override
    public Optional<Account> named(String name) {
        return database.first(ACCOUNTS + "WHERE folded = ?", SqlStaff::account, Names.fold(name));
    }

    @Override
    public Account add(String name, Rank rank) {
        return new Account(
                database.insert(
                        "INSERT INTO staff (name, folded, rank) VALUES (?, ?, ?) RETURNING id",
                        name,
                        Names.fold(name),
                        rank),
                name,
                rank,
                false);
    }

    @Override
    public void setRank(Account account, Rank rank) {
        database.update("UPDATE staff SET rank = ? WHERE id = ?", rank, account.id());
    }

    @Override
    public void remove(Account account) {
        database.write(() -> {
            database.update("DELETE FROM holding WHERE staff = ?", account.id());
            database.update("DELETE FROM staff WHERE id = ?", account.id());
        });
    }

    @Override
    public String password(Account account) {
        return database.text("SELECT password FROM staff WHERE id = ?", account.id())
                .orElse("");
    }

    @Override
    public void setPassword(Account account, String hash) {
        database.update("UPDATE staff SET password = ? WHERE id = ?", hash, account.id());
    }

    @Override
    public Set<Long> held(long staff, Holding kind) {
        return Set.copyOf(database.list(
                "SELECT id FROM holding WHERE staff = ? AND kind = ?", row -> row.getLong(1), staff, kind));
    }

    @Override
    public void hold(long staff, Holding kind, long id, boolean held) {
        database.update(
                held
                        ? "INSERT OR IGNORE INTO holding VALUES (?, ?, ?)"
                        : "DELETE FROM holding WHERE staff = ? AND kind = ? AND id = ?",
                staff,
                kind,
                id);
    }

    @Override
    public boolean hasHosted(long staff, long player) {
        return database.number(
                        "SELECT 1 FROM member JOIN room ON room = room.id JOIN holding ON holding.id = first WHERE player = ? AND staff = ? AND kind = 'ROOM'",
                        player,
                        staff)
                .isPresent();
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(row.getLong(1), row.getString(2), Rank.valueOf(row.getString(3)), row.getBoolean(4));
    }
}
