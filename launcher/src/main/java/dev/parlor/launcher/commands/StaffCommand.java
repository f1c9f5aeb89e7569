package dev.parlor.launcher.commands;

import dev.parlor.core.Home;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.launcher.assembly.ServerLock;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Account;
import dev.parlor.school.staff.Accounts;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor staff}. */
@Command(name = "staff")
final class StaffCommand implements Runnable {
    record StaffJson(String name, String role, boolean active, List<String> classes) {}

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final Home home;
    private final Accounts accounts;
    private final Access access;
    private final Classes classes;
    private final Trail trail;

    @Inject
    StaffCommand(Streams streams, Home home, Accounts accounts, Access access, Classes classes, Trail trail) {
        this.streams = streams;
        this.home = home;
        this.accounts = accounts;
        this.access = access;
        this.classes = classes;
        this.trail = trail;
    }

    @Override
    public void run() {
        List<Account> all = accounts.all();
        if (json) {
            Json.printAll(streams, all.stream().map(this::json));
        } else if (all.isEmpty()) {
            streams.print(streams.words("staff.none"));
        } else {
            streams.print(TextColumns.align(all.stream().map(this::row).toList()));
        }
    }

    @Command(name = "add")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Option(
                            names = "--role",
                            paramLabel = "teacher|head|admin",
                            defaultValue = "teacher",
                            descriptionKey = "flag.role")
                    String role) {
        invite(accounts.add(name, Rank.withId(role)), "staff add");
    }

    @Command(name = "reset")
    void reset(@Parameters(paramLabel = "NAME") String name) {
        invite(accounts.require(name), "staff reset");
    }

    @Command(name = "remove")
    void remove(@Parameters(paramLabel = "NAME") String name) {
        Account account = accounts.require(name);
        accounts.remove(account);
        trail.note(Viewer.OWNER, Trail.Deed.CHANGED_STAFF, "staff remove " + account.name());
        streams.print(streams.words("staff.removed", SafeText.quote(account.name())));
    }

    private void invite(Account account, String command) {
        String link = new ServerLock(home).staffAddress() + "/staff/welcome?key=" + accounts.invite(account);
        trail.note(Viewer.OWNER, Trail.Deed.CHANGED_STAFF, command + " " + account.name());
        streams.print(List.of(streams.words("staff.link", SafeText.quote(account.name())), link));
    }

    private StaffJson json(Account each) {
        return new StaffJson(each.name(), each.rank().id(), each.active(), classNames(each));
    }

    private List<String> row(Account each) {
        return List.of(
                each.name(),
                streams.reader().words(each.rank().inWords()),
                SafeText.line(String.join(", ", classNames(each))),
                each.active() ? "" : streams.words("staff.invited"));
    }

    private List<String> classNames(Account account) {
        return access.classesOf(account).stream()
                .flatMap(id -> classes.find(id).stream())
                .map(SchoolClass::name)
                .sorted()
                .toList();
    }
}
