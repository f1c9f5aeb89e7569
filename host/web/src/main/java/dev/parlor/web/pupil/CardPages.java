package dev.parlor.web.pupil;

import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Pupil;
import dev.parlor.school.classes.Cards;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.Optional;

/** Signing in by one's own card. */
public record CardPages(SignIn signIn, Cards cards, Devices devices) {
    /** The box for a card's words, which its QR code has filled in. */
    public record CardPage(String title, String words, String room, String refusal) implements Page.Titled {
        @Override
        public boolean asksWho() {
            return true;
        }
    }

    @Inject
    public CardPages {}

    /** Only a button signs in, so that no link on another site can. */
    public void form(Request request) {
        show(request, "");
    }

    /** There are too many cards to guess one, so no limit can lock a school out. */
    public void signIn(Request request) {
        Optional<Pupil> holder = cards.holder(request.field("key"));
        if (holder.isPresent()) {
            signIn.enter(request, devices.give(holder.get()));
        } else {
            show(request, request.refuse(400, new BadInput("web.card.unknown")));
        }
    }

    private void show(Request request, String refusal) {
        signIn.signOut(request);
        request.show(new CardPage(
                request.reader().words("players.who"),
                request.sent().get("key").replace('-', ' '),
                request.sent().get("room"),
                refusal));
    }
}
