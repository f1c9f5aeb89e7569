package dev.parlor.web.pupil;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.ShareCode;
import dev.parlor.core.play.ShareCodes;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.rooms.PlayerRooms;
import dev.parlor.core.rooms.Room;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.school.classes.Classes;
import dev.parlor.web.http.Gate;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.JoinPage;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The code box, which takes a room's code, a share code, or a whole message with a link to either. */
public record CodePages(
        Gate gate,
        SignIn signIn,
        Limits limits,
        PlayerRooms playerRooms,
        Classes classes,
        ShareCodes shares,
        LiveMatches live,
        OfferedGames offered,
        GameCatalog games,
        StartPages start) {
    private static final Pattern LINK = Pattern.compile("(?s).*(?:[?&]code=|--code )([\\w-]+).*");

    @Inject
    public CodePages {}

    /** A QR code or a friend's link leads here. Only a button joins, so that no link on another site can. */
    public void form(Request request) {
        String code = request.sent().get("code").strip();
        if (gate.visitor(request).isEmpty()) {
            signIn.tryCode(request, code);
            request.show(signIn.page(request, code));
            return;
        }
        try {
            Optional<InstalledGame> challenge = dailyOf(code)
                    .or(() -> isShared(code) ? Optional.of(shares.game(ShareCode.parse(code))) : Optional.empty());
            request.show(new JoinPage(code, challenge, ""));
        } catch (InputException e) {
            refuse(request, code, e);
        }
    }

    public void join(Request request) {
        Pupil pupil = request.pupil();
        limits.guessesByPupil.check(pupil.id());
        // A class's pupils have their own limit, and a prank at the school's address must not stop them.
        if (!pupil.isListed()) {
            limits.guessesByAddress.check(request.ip());
        }
        String code = LINK.matcher(request.field("code")).replaceFirst("$1").strip();
        if (gate.isGuest(pupil) && !signIn.takesGuests(code)) {
            limits.guessesByPupil.spend(pupil.id());
            limits.guessesByAddress.spend(request.ip());
            refuse(request, code, new BadInput("web.guestsInRooms"));
            return;
        }
        try {
            request.redirect(dailyOf(code)
                    .map(game -> start.daily(request, game))
                    .orElseGet(() -> isShared(code) ? playShared(request, pupil, code) : enter(request, pupil, code)));
        } catch (InputException e) {
            refuse(request, code, e);
        }
    }

    private String enter(Request request, Pupil pupil, String code) {
        Optional<Room> room =
                playerRooms.join(code, pupil, signIn.remembered(request).keySet());
        if (room.isEmpty() && classes.withCode(code).isPresent()) {
            return "/class?code=" + Secrets.tidyCode(code);
        }
        if (room.isEmpty()) {
            limits.guessesByPupil.spend(pupil.id());
            limits.guessesByAddress.spend(request.ip());
            throw new BadInput("web.join.unknown");
        }

        return "/room/" + room.get().id();
    }

    private String playShared(Request request, Pupil pupil, String text) {
        limits.matchesByPupil.spend(pupil.id());
        ShareCode code = ShareCode.parse(text);
        ModeInfo mode = code.modeOf(offered.require(shares.game(code)));
        if (mode.seats() > 1) {
            throw new BadInput("web.join.seats", mode.seats());
        }
        if (!shares.hasFiles(code)) {
            throw new BadInput("web.join.needsFile");
        }
        return "/match/" + live.start(shares.plan(code, Map.of()).in(request.reader()), List.of(pupil));
    }

    private Optional<InstalledGame> dailyOf(String code) {
        return code.startsWith(JoinPage.DAILY)
                ? games.find(code.substring(JoinPage.DAILY.length())).filter(InstalledGame::hasDaily)
                : Optional.empty();
    }

    /** A child may put a dash into a room's code too, but that is shorter than any share code. */
    private static boolean isShared(String code) {
        return code.matches("(?s).*\\p{Pd}.*") && Secrets.tidyCode(code).length() > Secrets.CODE_LENGTH + 1;
    }

    private void refuse(Request request, String code, InputException why) {
        request.show(new JoinPage(code, Optional.empty(), request.refuse(400, why)));
    }
}
