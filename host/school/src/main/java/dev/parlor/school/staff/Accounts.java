package dev.parlor.school.staff;

import dev.parlor.api.InputException;
import dev.parlor.core.players.Names;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.passes.Passes;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Invites staff, signs them in and ends their sessions. There is no mail, so a link is handed over by whoever made it. */
public record Accounts(StaffStore store, Passes passes, Transactions transactions) {
    private static final int LONGEST_NAME = 60;

    @Inject
    public Accounts {}

    public List<Account> all() {
        return store.all();
    }

    public Optional<Account> find(long id) {
        return store.find(id);
    }

    public Optional<Account> named(String name) {
        return store.named(name.strip());
    }

    /** Returns the account that a command names, or throws an {@link InputException}. */
    public Account require(String name) {
        return named(name).orElseThrow(() -> new BadInput("staff.unknown", SafeText.quote(name)));
    }

    public boolean hasAdministrator() {
        return all().stream().anyMatch(account -> account.active() && account.rank() == Rank.ADMIN);
    }

    public Account add(String typed, Rank rank) {
        String name = Names.check(SafeText.line(typed), LONGEST_NAME);
        return transactions.run(() -> {
            if (named(name).isPresent()) {
                throw new BadInput("staff.taken", SafeText.quote(name));
            }
            return store.add(name, rank);
        });
    }

    /** Ends someone's password, sessions and earlier links, and returns the secret of a link that sets a new password. */
    public String invite(Account account) {
        return transactions.run(() -> {
            store.setPassword(account, "");
            shutOut(account);
            return passes.give(Passes.Kind.INVITATION, account.id());
        });
    }

    public Optional<Account> invited(String secret) {
        return passes.find(Passes.Kind.INVITATION, secret).flatMap(store::find);
    }

    /** Takes up an invitation. One with a password that is refused can be tried again. */
    public Optional<Account> accept(String secret, String password) {
        return invited(secret).flatMap(account -> {
            String hash = Passwords.hash(password, account);
            return transactions.run(
                    () -> passes.use(Passes.Kind.INVITATION, secret).map(any -> {
                        store.setPassword(account, hash);
                        return account;
                    }));
        });
    }

    /** Returns whose name and password these are. */
    public Optional<Account> check(String name, String password) {
        Optional<Account> account = named(name);
        return Passwords.matches(password, account.map(store::password).orElse("")) ? account : Optional.empty();
    }

    /** Every session of theirs ends. */
    public void changePassword(Account account, String password) {
        store.setPassword(account, Passwords.hash(password, account));
        endSessions(account);
    }

    public void setRank(Account account, Rank rank) {
        store.setRank(account, rank);
    }

    /** The devices that lead their rooms are signed out too. */
    public void endSessions(Account account) {
        transactions.write(() -> {
            passes.endAll(Passes.Kind.SESSION, account.id());
            for (long room : store.held(account.id(), StaffStore.Holding.ROOM)) {
                passes.endAll(Passes.Kind.LEAD_CODE, room);
                passes.endAll(Passes.Kind.LEADER, room);
            }
        });
    }

    /** Their classes, sets and rooms stay, for a head to see. */
    public void remove(Account account) {
        transactions.write(() -> {
            shutOut(account);
            store.remove(account);
        });
    }

    /** Returns whose session a token is. */
    public Optional<Viewer> viewer(String token) {
        return passes.find(Passes.Kind.SESSION, token)
                .flatMap(id -> id == Viewer.OWNER.id()
                        ? Optional.of(Viewer.OWNER)
                        : store.find(id).map(Account::viewer))
                .or(() -> passes.find(Passes.Kind.LEADER, token).map(room -> new Viewer(Rank.LEADER, room, "")));
    }

    private void shutOut(Account account) {
        endSessions(account);
        passes.endAll(Passes.Kind.INVITATION, account.id());
        passes.endAll(Passes.Kind.BROWSER, account.id());
    }
}
