package dev.parlor.web.pupil;

import dev.parlor.api.InputException;
import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Avatar;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.NamePage;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.Optional;

/** Picking a name outside any class. */
public record NamePages(SignIn signIn, Limits limits, Devices devices, Players players, Rewards rewards) {
    @Inject
    public NamePages {}

    public void change(Request request) {
        signIn.signOut(request);
        signIn.tryCode(request, request.sent().get("room"));
        request.show(signIn.names(request, request.sent().get("room")));
    }

    public void pick(Request request) {
        String name = request.field("name").strip();
        Optional<Avatar> avatar = Avatar.withId(request.field("avatar")).filter(Avatar::isFree);
        signIn.tryCode(request, request.field("room"));
        if (!devices.isListedOnly() && !signIn.takesGuests(request.field("room"))) {
            throw new Refusal(403, "web.guestsInRooms");
        }
        signIn.refuseGuestInMidTest(request);
        Optional<Pupil> owner = players.alike(Pupil.NO_CLASS, name);
        try {
            signIn.enter(request, owner.isEmpty() ? claim(request, name, avatar) : takeBack(request, owner.get()));
        } catch (InputException e) {
            String refusal = request.refuse(owner.isPresent() ? 409 : 400, e);
            NamePage.Try tried = new NamePage.Try(name, avatar, refusal, owner.isPresent(), "", "");
            request.show(signIn.names(request, request.field("room")).after(tried));
        }
    }

    private String claim(Request request, String name, Optional<Avatar> avatar) {
        limits.namesByAddress.spend(request.ip());
        String token = devices.claim(name).orElseThrow(() -> new BadInput("web.name.justTaken"));
        avatar.ifPresent(picked -> rewards.choose(devices.holder(token).orElseThrow(), picked));
        return token;
    }

    private String takeBack(Request request, Pupil owner) {
        String kept = signIn.remembered(request).get(owner);
        if (kept != null) {
            return kept;
        }
        String ticket = request.field("ticket");
        if (ticket.isBlank()) {
            throw new BadInput("web.name.taken");
        }
        limits.guessesByAddress.spend(request.ip());
        return devices.redeem(owner, ticket).orElseThrow(() -> new BadInput("web.name.badCode"));
    }
}
