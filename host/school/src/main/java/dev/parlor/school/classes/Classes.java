package dev.parlor.school.classes;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Particulars;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.match.Warning;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.register.Register;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes and changes classes, and puts pupils into them. */
@Singleton
public record Classes(
        ClassStore store, PlayerStore playerStore, Players players, Transactions transactions, HostClock clock) {
    private static final int LONGEST_NAME = 60;

    /** Who came into a class from a register, and who was there already. */
    public record Enrolment(SchoolClass schoolClass, List<Pupil> added, List<Pupil> known) {}

    @Inject
    public Classes {}

    public List<SchoolClass> all() {
        return store.all();
    }

    public Optional<SchoolClass> find(long id) {
        return store.find(id);
    }

    /** Finds the class that is not archived and has a code, as a child types it. */
    public Optional<SchoolClass> withCode(String typed) {
        return store.withCode(Secrets.tidyCode(typed)).filter(found -> !found.archived());
    }

    public List<Pupil> pupils(SchoolClass schoolClass) {
        return playerStore.in(schoolClass.id());
    }

    /** Makes a class of these names, or throws an {@link InputException} if its name is taken. */
    public Enrolment create(String typed, List<String> names) {
        return transactions.run(() -> {
            if (named(check(typed)).isPresent()) {
                throw new BadInput("classes.taken", SafeText.quote(typed));
            }
            return add(typed, names);
        });
    }

    /** Returns the class with this name, which is made if there is none, and archives it or takes it into use. */
    SchoolClass provide(String name, boolean archived) {
        SchoolClass found = named(name).orElseGet(() -> create(name, List.of()).schoolClass());
        archive(found, archived);
        return found;
    }

    /** Adds the names to the class with this name, which is made if there is none. */
    public Enrolment add(String typed, List<String> names) {
        String name = check(typed);
        return transactions.run(() -> {
            SchoolClass schoolClass = named(name).orElseGet(() -> store.add(name, freshCode()));
            if (schoolClass.archived()) {
                throw new BadInput("classes.archived", SafeText.quote(name));
            }
            return enrol(schoolClass, names);
        });
    }

    /** Namesakes are numbered in the register's order, so the same register again adds nobody. */
    public Enrolment enrol(SchoolClass schoolClass, List<String> names) {
        return regroup(() -> {
            Function<String, Optional<Pupil>> finder = finder(schoolClass);
            List<Pupil> added = new ArrayList<>();
            List<Pupil> known = new ArrayList<>();
            for (String written : names) {
                String name = Names.apart(
                        Names.check(written, Players.LONGEST_NAME),
                        each -> finder.apply(each)
                                .filter(found -> added.contains(found) || known.contains(found))
                                .isPresent());
                finder.apply(name)
                        .ifPresentOrElse(known::add, () -> added.add(playerStore.enrol(schoolClass.id(), name)));
            }
            added.forEach(this::newPassword);
            return new Enrolment(withRoom(schoolClass.id()), added, known);
        });
    }

    /**
     * Says whom a register would take for a pupil who is in a class already. If it has newcomers too, it also names the
     * pupils that it lacks, since it may hold them under other names.
     */
    public List<Warning> doubts(SchoolClass schoolClass, List<String> names) {
        Function<String, Optional<Pupil>> finder = finder(schoolClass);
        List<Pupil> missing = new ArrayList<>(pupils(schoolClass));
        List<Pupil> known = new ArrayList<>();
        for (String written : names) {
            Predicate<String> taken =
                    each -> finder.apply(each).filter(known::contains).isPresent();
            finder.apply(Names.apart(written, taken)).ifPresent(known::add);
        }
        missing.removeAll(known);
        Function<List<Pupil>, String> listed =
                pupils -> SafeText.line(pupils.stream().map(Pupil::name).collect(joining(", ")));
        List<Warning> doubts = new ArrayList<>();
        if (!known.isEmpty()) {
            Text same = Wording.text("classes.known", listed.apply(known));
            // A register with the whole class in it is plainly the same one again.
            doubts.add(new Warning("", same, same, missing.isEmpty()));
        }
        if (!known.isEmpty() && known.size() < names.size() && !missing.isEmpty()) {
            doubts.add(Warning.of(Wording.text("web.import.missing", listed.apply(missing))));
        }
        return doubts;
    }

    /** Gives a pupil a name and a class. */
    public void change(Pupil pupil, String name, SchoolClass to) {
        regroup(() -> {
            players.change(pupil, name, to.id());
            if (to.isListed() && !store.password(pupil).isWhole()) {
                newPassword(pupil);
            }
            return withRoom(to.id());
        });
    }

    /** A group is spelt as its class has it already. */
    public void describe(Pupil pupil, Particulars given) {
        regroup(() -> {
            String group = playerStore.particularsIn(pupil.schoolClass()).entrySet().stream()
                    .filter(other -> other.getKey() != pupil.id())
                    .map(other -> other.getValue().group())
                    .filter(given.group()::equalsIgnoreCase)
                    .findFirst()
                    .orElse(given.group());
            playerStore.describe(
                    pupil,
                    new Particulars(
                            given.schoolId(),
                            given.year(),
                            group,
                            given.extraTime(),
                            given.readAloud(),
                            given.untimed()));
            return group;
        });
    }

    /** Changes who is in which class or group, in a transaction. Past work stays with those who had it. */
    <T> T regroup(Supplier<T> change) {
        return transactions.run(() -> {
            store.settleWork(clock.now().toLocalDate());
            return change.get();
        });
    }

    public void rename(SchoolClass schoolClass, String typed) {
        String name = check(typed);
        transactions.write(() -> {
            if (named(name).filter(other -> other.id() != schoolClass.id()).isPresent()) {
                throw new BadInput("classes.taken", SafeText.quote(name));
            }
            store.change(schoolClass.id(), name, schoolClass.code(), schoolClass.archived());
        });
    }

    /** The pupils of an archived class cannot sign in. All that they did is kept. */
    public void archive(SchoolClass schoolClass, boolean archived) {
        store.change(schoolClass.id(), schoolClass.name(), schoolClass.code(), archived);
    }

    /** Every tablet must then join again. */
    public void newCode(SchoolClass schoolClass) {
        store.change(schoolClass.id(), schoolClass.name(), freshCode(), schoolClass.archived());
    }

    public PicturePassword password(Pupil pupil) {
        return store.password(pupil);
    }

    public void newPassword(Pupil pupil) {
        store.setPassword(pupil, PicturePassword.fresh());
    }

    private SchoolClass withRoom(long id) {
        SchoolClass now = store.find(id).orElseThrow();
        if (now.isListed() && now.size() > Register.MOST_NAMES) {
            throw new BadInput("classes.full", Register.MOST_NAMES);
        }
        return now;
    }

    public Optional<SchoolClass> named(String name) {
        return store.all().stream()
                .filter(each -> Names.fold(each.name()).equals(Names.fold(name)))
                .findFirst();
    }

    private String freshCode() {
        return Stream.generate(Secrets::code)
                .filter(code -> store.withCode(code).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static String check(String name) {
        return Names.check(SafeText.line(name), LONGEST_NAME);
    }

    /** Returns what finds the pupil of a class whom a register means by a name. */
    private Function<String, Optional<Pupil>> finder(SchoolClass schoolClass) {
        Map<String, Pupil> present = new HashMap<>();
        pupils(schoolClass).forEach(pupil -> present.putIfAbsent(Names.caseless(pupil.name()), pupil));
        return name -> players.alike(schoolClass.id(), name)
                .or(() -> Optional.ofNullable(present.get(Names.caseless(name)))
                        .filter(found -> Stream.of(name, found.name())
                                .anyMatch(each -> each.equals(each.toUpperCase(Locale.ROOT)))));
    }
}
