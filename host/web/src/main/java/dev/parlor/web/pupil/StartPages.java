package dev.parlor.web.pupil;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.Dailies;
import dev.parlor.core.play.LastChoices;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.play.Unfinished;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.PlayerRooms;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.OptionsPage;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The ways into a match of one's own: its options, Play, Play again and the daily. */
public record StartPages(
        Limits limits,
        GameCatalog games,
        LiveMatches live,
        History history,
        LastChoices lastChoices,
        Dailies dailies,
        PlayerRooms playerRooms,
        OfferedGames offered,
        Unfinished unfinished) {

    /** Asks a pupil who pressed Play whether to go on with the match that they left. It keeps the form that they sent. */
    public record BegunPage(String title, SeatRecord seat, String action, FormValues sent) implements Page.Titled {}

    @Inject
    public StartPages {}

    public void options(Request request) {
        InstalledGame game = offered.require(request.game(games));
        ModeInfo mode = playable(game, request.path("mode"));
        SaveStore.Choices choices = request.sent().has("usual")
                ? lastChoices.usual(game, mode, request.reader())
                : lastChoices.last(request.pupil(), game, mode, request.reader());
        request.show(OptionsPage.of(game, mode, false, choices));
    }

    /** Starts on the form's options, or on those that the pupil played with last. */
    public void start(Request request) throws IOException {
        InstalledGame game = offered.require(request.game(games));
        ModeInfo mode = playable(game, request.path("mode"));
        // Only Parlor's own pages say any-seed, and a program that posts wants the match that it asks for.
        List<SeatRecord> begun = request.has("any-seed") && !request.has("together") && mode.seats() == 1
                ? unfinished.of(request.pupil(), game.id(), mode.id())
                : List.of();
        if (!begun.isEmpty() && !request.has("anew")) {
            request.show(new BegunPage(game.title(request.reader()), begun.get(0), request.path(), request.sent()));
            return;
        }
        begun.forEach(this::discard);
        SaveStore.Choices choices = request.has("as-before")
                ? lastChoices.last(request.pupil(), game, mode, request.reader())
                : Forms.choices(request, mode);
        start(request, game, mode, choices);
    }

    public void again(Request request) {
        SeatRecord seat = history.seats(request.id("id")).stream()
                .filter(each -> each.rules().isOwn()
                        && each.playerId() == request.pupil().id())
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "web.match.notYours"));
        InstalledGame game =
                games.find(seat.game()).map(offered::require).orElseThrow(() -> new Refusal(404, "web.noGame"));
        ModeInfo mode = game.mode(seat.mode());
        SaveStore.Choices before = lastChoices.of(seat.match(), mode);
        Map<String, OptionValue> options = new HashMap<>(before.options());
        mode.optionWith(Option.Trait.WITHOUT_VOICE)
                .filter(any -> request.has("without-voice"))
                .ifPresent(flag -> options.put(flag.name(), OptionValue.text("true")));
        start(request, game, mode, new SaveStore.Choices(options, before.scoring()));
    }

    public void discard(Request request) {
        discard(unfinished.of(request.pupil()).stream()
                .filter(seat -> seat.match() == request.id("id"))
                .findFirst()
                .orElseThrow(Refusal::notFound));
        request.redirect("/");
    }

    public void daily(Request request) {
        request.redirect(daily(request, request.game(games)));
    }

    /** Starts or takes up today's challenge, and returns its address. */
    String daily(Request request, InstalledGame chosen) {
        Pupil pupil = request.pupil();
        limits.matchesByPupil.spend(pupil.id());
        InstalledGame game = offered.require(chosen);
        long match = dailies.play(
                game,
                pupil,
                games.defaults(game, game.mode(game.dailyMode()), request.reader()),
                plan -> live.start(plan.in(request.reader()), List.of(pupil)),
                id -> id);
        return "/match/" + match;
    }

    /** Starts a match, or for several seats opens a room that friends can join. */
    private void start(Request request, InstalledGame game, ModeInfo mode, SaveStore.Choices choices) {
        Pupil pupil = request.pupil();
        limits.matchesByPupil.spend(pupil.id());
        PreparedMode prepared;
        try {
            Map<String, OptionValue> given = Forms.checked(mode, choices.options(), request.reader());
            prepared = request.has("together")
                    ? games.prepareShared(game, mode.id(), given)
                    : games.prepare(game, mode.id(), given);
        } catch (InputException refusal) {
            request.show(400, OptionsPage.of(game, mode, false, choices).refused(refusal));
            return;
        }
        if (mode.seats() > 1 || request.has("together")) {
            Room room = playerRooms.open(prepared, choices.scoring(), pupil, request.reader());
            request.redirect("/room/" + room.id());
            return;
        }
        // The pages never ask a child for a seed. A program may give one, or else is asked, if the mode asks.
        OptionalLong chosen = request.sent().number("seed");
        OptionalLong seed = chosen.isEmpty() && request.has("any-seed") ? OptionalLong.of(Setup.freshSeed()) : chosen;
        Plan plan =
                new Plan(prepared, seed, choices.scoring(), chosen.isEmpty() ? Origin.Own.FRESH : Origin.Own.CHOSEN);
        request.redirect("/match/" + live.start(plan.in(request.reader()), List.of(pupil)));
    }

    private void discard(SeatRecord seat) {
        unfinished.discard(seat.match());
        live.putAway(seat.match());
    }

    private static ModeInfo playable(InstalledGame game, String id) {
        ModeInfo mode = game.mode(id);
        if (mode.needsFile()) {
            throw new Refusal(400, "web.options.needsFile");
        }
        return mode;
    }
}
