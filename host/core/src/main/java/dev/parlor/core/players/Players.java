package dev.parlor.core.players;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.parlor.api.InputException;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds, names and merges players. No two names in a class look alike, unless both were stored that way earlier. */
public record Players(PlayerStore store, Transactions transactions) {
    /** It is not translated, or a change of language would make a second player of the same child. */
    private static final String FIRST_NAME = "Player";

    public static final int LONGEST_NAME = 100;

    @Inject
    public Players {}

    /** Returns every player, without counting their matches. */
    public List<PlayerStore.Entry> all() {
        return store.all(false);
    }

    public List<PlayerStore.Entry> allWithMatches() {
        return store.all(true);
    }

    public Optional<Pupil> find(long id) {
        return store.find(id);
    }

    /** Finds the player in a class with this name, or with one that looks like it. */
    public Optional<Pupil> alike(long schoolClass, String name) {
        return store.find(schoolClass, name)
                .or(() -> store.find(schoolClass, Names.visible(name)))
                .or(() -> store.lookingLike(schoolClass, name));
    }

    /** Returns the player that a command names, or throws an {@link InputException} that suggests the nearest. */
    public Pupil require(String name) {
        return called(name).orElseThrow(() -> unknown(name));
    }

    /** Returns the full name of each player whose name another has too, by their id. */
    public Map<Long, String> namesakes() {
        return all().stream()
                .collect(groupingBy(entry -> Names.fold(entry.pupil().name())))
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .flatMap(List::stream)
                .collect(toMap(entry -> entry.pupil().id(), PlayerStore.Entry::fullName));
    }

    /** Returns who sits at a match at the terminal: these players, or with none given the one who played last. It works without a store. */
    public List<Pupil> seat(List<String> typed) {
        if (typed.isEmpty()) {
            Optional<Pupil> last = StoreFailure.orElse(
                    () -> store.latest().or(() -> store.find(Pupil.NO_CLASS, FIRST_NAME)), Optional.empty());
            return List.of(last.orElse(Pupil.newcomer(FIRST_NAME)));
        }
        List<Pupil> seated = new ArrayList<>();
        for (String each : typed) {
            Pupil pupil = storedOrNew(each);
            if (seated.stream().anyMatch(other -> other.id() == pupil.id() && isSpelling(pupil.name(), other))) {
                throw new BadInput("players.twoSeats", SafeText.quote(each));
            }
            seated.add(pupil);
        }
        return seated;
    }

    /** Returns who sits in the seats of a match, without its guests. */
    public List<Pupil> at(long match, int seats) {
        return IntStream.range(0, seats)
                .boxed()
                .flatMap(seat -> store.seated(match, seat).stream())
                .toList();
    }

    /** Notes who played last at the terminal, if the store works. */
    public void remember(Pupil player) {
        try {
            // A record's first equals costs tens of milliseconds, and this runs at each start.
            if (store.latest().filter(latest -> latest.id() == player.id()).isEmpty()) {
                store.makeLatest(player);
            }
        } catch (StoreFailure e) {
            // It has been reported, and play goes on.
        }
    }

    /** Gives a player a name and a class, or throws an {@link InputException} if someone there has that name. */
    public Pupil change(Pupil player, String typed, long schoolClass) {
        Pupil changed = new Pupil(player.id(), Names.check(typed, LONGEST_NAME), schoolClass);
        return transactions.run(() -> {
            Optional<Pupil> other = alike(schoolClass, changed.name()).filter(found -> found.id() != player.id());
            if (other.isPresent()) {
                throw taken(changed.name(), other.get());
            }
            store.change(changed);
            return changed;
        });
    }

    public Particulars particulars(Pupil player) {
        return StoreFailure.orElse(() -> store.particulars(player.id()), Particulars.NONE);
    }

    /** Returns the names of the groups in a class. */
    public List<String> groups(long schoolClass) {
        return store.particularsIn(schoolClass).values().stream()
                .map(Particulars::group)
                .filter(group -> !group.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** Makes one player of two who are the same child. It takes who is behind, by the id of a course's game. */
    public void merge(Pupil from, Pupil into, Map<String, Pupil> behind) {
        if (from.id() == into.id() || store.haveMet(from, into)) {
            throw new BadInput("players.haveMet", SafeText.quote(from.name()), SafeText.quote(into.name()));
        }
        store.merge(from, into, behind);
    }

    private Optional<Pupil> called(String name) {
        List<PlayerStore.Entry> exact = store.called(name);
        List<PlayerStore.Entry> found = exact.isEmpty() ? store.called(Names.visible(name)) : exact;
        if (found.size() > 1) {
            throw new BadInput(
                    "players.ambiguous",
                    SafeText.quote(name),
                    found.stream()
                            .map(entry -> "'" + SafeText.line(entry.fullName()) + "'")
                            .collect(joining(" or ")));
        }
        return found.stream()
                .map(PlayerStore.Entry::pupil)
                .findFirst()
                .or(() -> alike(Pupil.NO_CLASS, name).filter(player -> isSpelling(name, player)));
    }

    private InputException unknown(String name) {
        return Suggestions.unknown(
                "player",
                name,
                all().stream()
                        .map(entry -> name.contains("@")
                                ? entry.fullName()
                                : entry.pupil().name())
                        .distinct()
                        .toList());
    }

    /** A newcomer is in no class, so a name with a class is a mistake, such as last year's. */
    private Pupil storedOrNew(String given) {
        return StoreFailure.orElse(() -> called(given), Optional.<Pupil>empty()).orElseGet(() -> {
            if (StoreFailure.orElse(() -> namesAClass(given), false)) {
                throw unknown(given);
            }
            String typed = given.replaceFirst("(?<=.)@$", "");
            Optional<Pupil> alike = StoreFailure.orElse(() -> alike(Pupil.NO_CLASS, typed), Optional.empty());
            if (alike.isPresent()) {
                throw taken(typed, alike.get());
            }
            return Pupil.newcomer(Names.check(typed, LONGEST_NAME));
        });
    }

    /** An @ may also be part of a name. */
    private boolean namesAClass(String typed) {
        int at = typed.lastIndexOf('@');
        return at > 0
                && at < typed.length() - 1
                && all().stream()
                        .anyMatch(entry -> isSpelling(typed.substring(0, at), entry.pupil())
                                || entry.className().equalsIgnoreCase(typed.substring(at + 1)));
    }

    /** Returns whether the name differs from the player's only in case, spaces and invisible characters. */
    private static boolean isSpelling(String name, Pupil player) {
        return Names.fold(Names.visible(name)).equals(Names.fold(Names.visible(player.name())));
    }

    private static InputException taken(String name, Pupil owner) {
        return new BadInput(
                isSpelling(name, owner)
                        ? Wording.text("players.taken", SafeText.quote(name))
                        : Wording.text("players.looksAlike", SafeText.quote(name), SafeText.quote(owner.name())));
    }
}
