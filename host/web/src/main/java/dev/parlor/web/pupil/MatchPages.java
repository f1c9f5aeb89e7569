package dev.parlor.web.pupil;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Course;
import dev.parlor.core.rewards.Wardrobe;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.PlayerRooms;
import dev.parlor.core.rooms.PupilMatches;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.core.scores.Scores;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.school.work.Homework;
import dev.parlor.school.work.Today;
import dev.parlor.web.http.Pictures;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Sent;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Company;
import dev.parlor.web.view.EndingPage;
import dev.parlor.web.view.MatchPage;
import dev.parlor.web.view.RemovedPage;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Playing a match. Nothing that a seat has not been shown is ever sent. */
public record MatchPages(
        Site site,
        GameCatalog games,
        PupilMatches matches,
        PlayerRooms playerRooms,
        Classroom classroom,
        Homework homework,
        Dictations dictations,
        OfferedGames offered,
        Today today,
        Wardrobe wardrobe,
        Scores scores) {
    @Inject
    public MatchPages {}

    public void show(Request request) {
        show(request, view(request), "");
    }

    /** Takes a reply, or goes on from a miss or a wait. */
    public void reply(Request request) {
        Pupil pupil = request.pupil();
        long id = request.id("id");
        try {
            Optional<SeatView> view = matches.play(pupil, id, Sent.command(request));
            if (view.isPresent() && !request.isFromScript()) {
                request.redirect("/match/" + id);
            } else {
                show(request, view, "");
            }
        } catch (InputException refusal) {
            show(request, view(request), request.reader().words(refusal));
        }
    }

    public void picture(Request request) {
        Pictures.send(request, view(request));
    }

    public void sound(Request request) {
        dictations.send(request, view(request));
    }

    private Optional<SeatView> view(Request request) {
        return matches.view(request.pupil(), request.id("id"), request.reader());
    }

    private void show(Request request, Optional<SeatView> found, String refusal) {
        if (found.isEmpty()) {
            Room left = matches.removedFrom(request.pupil(), request.id("id"))
                    .orElseThrow(() -> new Refusal(404, "web.match.notYours"));
            if (left.next().isPresent()) {
                request.redirect("/room/" + left.id());
            } else {
                request.show(404, new RemovedPage(left));
            }
            return;
        }
        SeatView view = found.get();
        String path = "/match/" + view.match().id().orElseThrow();
        MatchRules rules = view.match().rules();
        Optional<Long> roomId = rules.room();
        if (!(view.turn() instanceof Turn.Over over)) {
            request.show(dictations.sounded(
                    MatchPage.of(view, path, refusal, roomId.isPresent() ? "/events" : "", request.reader()), request));
            return;
        }
        Optional<Homework.Job> job = rules.assignment().flatMap(id -> homework.find(request.pupil(), id));
        Optional<Company> room = roomId.flatMap(classroom::find)
                .map(each -> Company.of(playerRooms.attend(each, request.pupil()), request.pupil(), offered.all()));
        // The room has a next game, or another match for a pupil whose partner was removed.
        boolean movedOn = room.filter(each -> each.room().state() != Room.State.CLOSED)
                .filter(each -> each.room().next().isPresent()
                        || each.gathering()
                                .member(request.pupil().id())
                                .filter(member ->
                                        !member.match().equals(view.match().id()))
                                .isPresent())
                .isPresent();
        if (movedOn && request.isFromScript()) {
            request.redirect("/room/" + roomId.orElseThrow());
        } else {
            request.show(new EndingPage(
                    view,
                    path,
                    over.ending(),
                    games.find(view.match().game()),
                    site.address(),
                    room,
                    job,
                    Optional.of(view.match()).filter(any -> roomId.isEmpty()).map(match -> day(request, match))));
        }
    }

    private EndingPage.Day day(Request request, MatchHeading match) {
        Pupil pupil = request.pupil();
        boolean isStep = match.rules().assignment().isPresent()
                || games.find(match.game())
                        .flatMap(Course::of)
                        .filter(course -> course.mode().id().equals(match.mode()))
                        .isPresent();
        Today.Steps steps = isStep ? today.review(pupil, request.reader()) : new Today.Steps(List.of());
        return new EndingPage.Day(
                steps,
                wardrobe.purse(pupil),
                match.rules().daily().flatMap(date -> scores.dailyPlace(pupil, match.game(), date)));
    }
}
