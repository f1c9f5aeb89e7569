package dev.parlor.core.players;

import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A name is in one browser at a time. It moves by a pupil's picture password, or by a code from the teacher. */
@Singleton
public final class Devices {
    /** The most characters in a name that is picked in a browser. */
    public static final int LONGEST_NAME = 30;

    /** How long a hand-over code works. */
    public static final Duration TICKET_LIFE = Duration.ofMinutes(15);

    private record Ticket(String code, Duration expires) {}

    private final DeviceStore devices;
    private final PlayerStore playerStore;
    private final Players players;
    private final Transactions transactions;
    private final HostClock clock;
    private final Map<Long, Ticket> tickets = new ConcurrentHashMap<>();

    @Inject
    public Devices(
            DeviceStore devices, PlayerStore playerStore, Players players, Transactions transactions, HostClock clock) {
        this.devices = devices;
        this.playerStore = playerStore;
        this.players = players;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Returns the pupil whose name the browser with this token holds. */
    public Optional<Pupil> holder(String token) {
        return visitor(token).map(Visitor::pupil);
    }

    public Optional<Visitor> visitor(String token) {
        return devices.visitor(token);
    }

    /**
     * Gives a new name to a browser, and returns its token, or nothing if the name looks like one that is taken.
     *
     * @throws InputException if it cannot be a name
     */
    public Optional<String> claim(String typed) {
        String name = Names.check(typed, LONGEST_NAME);
        if (!SafeText.line(name).equals(name)) {
            throw Names.refusal(LONGEST_NAME);
        }
        if (devices.isListedOnly()) {
            throw new BadInput("players.listedOnly");
        }
        if (RudeNames.holds(name)) {
            throw new BadInput("players.rude");
        }
        return transactions.run(() -> players.alike(Pupil.NO_CLASS, name).isPresent()
                ? Optional.empty()
                : Optional.of(give(playerStore.enrol(Pupil.NO_CLASS, name))));
    }

    /** Returns a code with which a pupil can take their name once, on another device. */
    public String ticket(Pupil pupil) {
        Ticket ticket = new Ticket(Secrets.code(), clock.uptime().plus(TICKET_LIFE));
        tickets.put(pupil.id(), ticket);
        return ticket.code();
    }

    /** Moves a name to the browser that has its code, and returns that browser's token. */
    public Optional<String> redeem(Pupil pupil, String code) {
        Ticket ticket = tickets.get(pupil.id());
        boolean valid = ticket != null
                && ticket.expires().compareTo(clock.uptime()) >= 0
                && Secrets.match(ticket.code(), Secrets.tidyCode(code))
                && tickets.remove(pupil.id(), ticket);
        return valid ? Optional.of(give(pupil)) : Optional.empty();
    }

    public void release(String token) {
        devices.release(token);
    }

    /** Moves a name to a browser, and returns its token. That is always new, so that none planted in a browser beforehand ever holds a name. */
    public String give(Pupil pupil) {
        String token = Secrets.token();
        devices.give(pupil, token);
        return token;
    }

    /** Returns whether only the pupils of a class may play in a browser. */
    public boolean isListedOnly() {
        return devices.isListedOnly();
    }

    public void setListedOnly(boolean only) {
        devices.setListedOnly(only);
    }

    /** With an empty tag the browser decides again. */
    public void chooseLanguage(Pupil pupil, String tag) {
        devices.choose(pupil, tag);
    }
}
