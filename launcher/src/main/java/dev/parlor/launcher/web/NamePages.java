package dev.parlor.launcher.web;

import dev.parlor.launcher.store.Pupils;
import dev.parlor.launcher.store.Store;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Picking a name. A name belongs to the browser that picked it, until the teacher hands it to another. */
final class NamePages {
    private record Ticket(String code, Instant expires) {}

    private final Store store;
    private final Gate gate;
    private final Limits limits;
    private final Map<Long, Ticket> tickets = new ConcurrentHashMap<>();

    NamePages(Store store, Gate gate, Limits limits) {
        this.store = store;
        this.gate = gate;
        this.limits = limits;
    }

    /** Returns the form, which carries a room's code through if the pupil came by one. */
    static Model form(String roomCode) {
        return Model.of("title", "Welcome").with("room", roomCode).with("longest", Limits.LONGEST_NAME);
    }

    /** Returns a code with which a pupil can take their name once, on another device. */
    String ticket(Pupils.Pupil pupil) {
        Ticket ticket = new Ticket(Secrets.code(), Instant.now().plus(Limits.HAND_BACK));
        tickets.put(pupil.id(), ticket);
        return ticket.code();
    }

    void pick(Context request) {
        String name = Pages.field(request, "name").strip();
        String room = Secrets.tidyCode(request.formParam("room")).replaceAll("[^A-Z0-9]", "");
        String token = Secrets.token();
        Optional<Pupils.Pupil> known = store.pupils().named(name);
        String refusal = known.isPresent() ? takeBack(request, known.get(), token) : claim(request, name, token);
        if (refusal.isEmpty()) {
            gate.release(request);
            gate.admit(request, token);
            Pages.redirect(request, room.isEmpty() ? "/" : "/join?code=" + room);
        } else {
            Pages.show(
                    request.status(known.isPresent() ? 409 : 400),
                    "name",
                    form(room).with("name", name).with("refusal", refusal).with("taken", known.isPresent()));
        }
    }

    private String claim(Context request, String name, String token) {
        // Invisible characters would let one name pass for another.
        if (name.isEmpty()
                || name.codePointCount(0, name.length()) > Limits.LONGEST_NAME
                || name.matches("(?s).*[\\p{Cc}\\p{Cf}&&[^\\u200D]].*")) {
            return "A name has 1 to " + Limits.LONGEST_NAME + " characters, all of them visible.";
        }
        limits.namesByAddress.spend(request.ip());
        return store.pupils().claim(name, token) ? "" : "Someone has just taken that name.";
    }

    private String takeBack(Context request, Pupils.Pupil pupil, String token) {
        String typed = Secrets.tidyCode(request.formParam("ticket"));
        if (!gate.visitor(request).equals(Optional.of(pupil))) {
            if (typed.isEmpty()) {
                return "That name is taken. Pick another, or if it is yours, ask your teacher for its code.";
            }
            limits.guessesByAddress.spend(request.ip());
            Ticket ticket = tickets.get(pupil.id());
            if (ticket == null
                    || ticket.expires().isBefore(Instant.now())
                    || !Secrets.match(ticket.code(), typed)
                    || !tickets.remove(pupil.id(), ticket)) {
                return "That code is not right, or is too old. Ask your teacher for a new one.";
            }
        }
        store.pupils().handBack(pupil.id(), token);
        return "";
    }
}
