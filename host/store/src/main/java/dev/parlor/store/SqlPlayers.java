package dev.parlor.store;

import dev.parlor.core.players.Look;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Particulars;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

record SqlPlayers(Database database) implements PlayerStore {
    private static final String PUPILS = "SELECT player.id, player.name, class FROM player ";
    private static final String PARTICULARS =
            "SELECT school_id, year, grouping, extra_time, read_aloud, untimed, id FROM player ";
    private static final String ENTRIES = """
            SELECT player.id, player.name, class, class.name, (SELECT count(*) FROM seat WHERE ?1 AND player = player.id),
              turn > 0 AND turn = (SELECT max(turn) FROM player)
            FROM player JOIN class ON class = class.id
            """;

    @Override
    public List<Entry> all(boolean counted) {
        return database.list(ENTRIES + "ORDER BY folded, class", SqlPlayers::entry, counted);
    }

    @Override
    public List<Entry> called(String name) {
        String folded = Names.fold(name);
        // Anyone may pick the name Ana@4B, and must not then be taken for her.
        List<Entry> inFull = !name.contains("@")
                ? List.of()
                : database.list(ENTRIES + "WHERE instr(?2, folded) = 1", SqlPlayers::entry, false, folded).stream()
                        .filter(entry -> Names.fold(entry.fullName()).equals(folded))
                        .toList();
        return inFull.isEmpty()
                ? database.list(ENTRIES + "WHERE folded = ?2 ORDER BY class", SqlPlayers::entry, false, folded)
                : inFull;
    }

    @Override
    public List<Pupil> in(long schoolClass) {
        return database.list(PUPILS + "WHERE class = ?", SqlPlayers::pupil, schoolClass).stream()
                .sorted(Comparator.comparing(Pupil::name, Collator.getInstance(Locale.ROOT)))
                .toList();
    }

    @Override
    public Optional<Pupil> find(long id) {
        return database.first(PUPILS + "WHERE id = ?", SqlPlayers::pupil, id);
    }

    @Override
    public Optional<Pupil> find(long schoolClass, String name) {
        return database.first(
                PUPILS + "WHERE class = ? AND folded = ?", SqlPlayers::pupil, schoolClass, Names.fold(name));
    }

    @Override
    public Optional<Pupil> lookingLike(long schoolClass, String name) {
        // A look is stored only when it is first needed, since working one out loads ICU.
        if (!withoutLook().isEmpty()) {
            database.write(() -> withoutLook().forEach(this::storeLook));
        }
        Look look = Look.of(name);
        return database.first(
                PUPILS + "WHERE +class = ? AND (look = ? OR folded_look = ?) ORDER BY id",
                SqlPlayers::pupil,
                schoolClass,
                look.asTyped(),
                look.folded());
    }

    @Override
    public Optional<Pupil> seated(long match, int seat) {
        return database.first(
                PUPILS + "JOIN seat ON player = id WHERE match = ? AND seat = ?", SqlPlayers::pupil, match, seat);
    }

    private List<Pupil> withoutLook() {
        return database.list(PUPILS + "WHERE look IS NULL", SqlPlayers::pupil);
    }

    private void storeLook(Pupil player) {
        Look look = Look.of(player.name());
        database.update(
                "UPDATE player SET look = ?, folded_look = ? WHERE id = ?", look.asTyped(), look.folded(), player.id());
    }

    @Override
    public Pupil enrol(long schoolClass, String name) {
        return database.run(() -> find(schoolClass, name)
                .orElseGet(() -> new Pupil(
                        database.insert(
                                "INSERT INTO player (name, folded, class) VALUES (?, ?, ?) RETURNING id",
                                name,
                                Names.fold(name),
                                schoolClass),
                        name,
                        schoolClass)));
    }

    /** Returns a player's id, and stores a newcomer first. */
    long idOf(Pupil player) {
        return player.id() > 0
                ? player.id()
                : enrol(player.schoolClass(), player.name()).id();
    }

    @Override
    public Optional<Pupil> latest() {
        return database.first(PUPILS + "WHERE turn > 0 ORDER BY turn DESC LIMIT 1", SqlPlayers::pupil);
    }

    @Override
    public void makeLatest(Pupil player) {
        database.run(() -> database.update(
                "UPDATE player SET turn = (SELECT max(turn) + 1 FROM player) WHERE id = ?", idOf(player)));
    }

    @Override
    public void change(Pupil player) {
        database.update(
                "UPDATE player SET name = ?, folded = ?, class = ?, look = NULL, folded_look = NULL WHERE id = ?",
                player.name(),
                Names.fold(player.name()),
                player.schoolClass(),
                player.id());
    }

    @Override
    public Particulars particulars(long player) {
        return database.first(PARTICULARS + "WHERE id = ?", SqlPlayers::particulars, player)
                .orElse(Particulars.NONE);
    }

    @Override
    public Map<Long, Particulars> particularsIn(long schoolClass) {
        return database.map(
                PARTICULARS + "WHERE class = ?", row -> Map.entry(row.getLong("id"), particulars(row)), schoolClass);
    }

    @Override
    public void describe(Pupil player, Particulars given) {
        database.update(
                "UPDATE player SET (school_id, year, grouping, extra_time, read_aloud, untimed) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
                given.schoolId(),
                given.year(),
                given.group(),
                given.extraTime(),
                given.readAloud(),
                given.untimed(),
                player.id());
    }

    @Override
    public boolean haveMet(Pupil one, Pupil other) {
        return database.number(
                        "SELECT match FROM seat WHERE player = ? INTERSECT SELECT match FROM seat WHERE player = ?",
                        one.id(),
                        other.id())
                .isPresent();
    }

    @Override
    public void merge(Pupil from, Pupil into, Map<String, Pupil> behind) {
        new PlayerMerge(database, from).mergeInto(into, behind);
    }

    /** Reads a row that starts with a player's id, name and class. */
    static Pupil pupil(ResultSet row) throws SQLException {
        return new Pupil(row.getLong(1), row.getString(2), row.getLong(3));
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(pupil(row), row.getString(4), row.getLong(5), row.getBoolean(6));
    }

    private static Particulars particulars(ResultSet row) throws SQLException {
        return new Particulars(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getInt(4),
                row.getBoolean(5),
                row.getBoolean(6));
    }
}
