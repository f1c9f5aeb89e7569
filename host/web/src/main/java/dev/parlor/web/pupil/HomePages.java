package dev.parlor.web.pupil;

import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.Dailies;
import dev.parlor.core.play.Unfinished;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.rewards.Profile;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.rewards.Wardrobe;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.PlayerRooms;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.scores.Category;
import dev.parlor.core.scores.Scores;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.school.classes.ClassGoals;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.work.Homework;
import dev.parlor.school.work.Today;
import dev.parlor.web.http.Cookie;
import dev.parlor.web.http.Gate;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.Way;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A pupil's home. */
public record HomePages(
        Gate gate,
        SignIn signIn,
        Unfinished matches,
        Classroom classroom,
        PlayerRooms playerRooms,
        Scores scores,
        Dailies dailies,
        Rewards rewards,
        Homework homework,
        OfferedGames offered,
        Today today,
        Memories memories,
        Wardrobe wardrobe,
        ClassGoals goals) {

    /** The games, and what a pupil can go back to. */
    public record HomePage(
            String title,
            Pupil pupil,
            Today.Steps today,
            boolean asksAge,
            Profile profile,
            int coins,
            Optional<ClassGoals.Goal> classGoal,
            List<Card> games,
            List<Begun> unfinished,
            List<InRoom> rooms,
            List<Homework.Job> jobs,
            List<QuestionSet> sets)
            implements Page.Titled {
        /** Where a pupil stands with a game's daily. */
        public enum Daily {
            NONE,
            NEW,
            BEGUN,
            DONE
        }

        /**
         * A game as this pupil can play it.
         *
         * @param modes those that need no file, the one to lead with first
         * @param bests by the id of the mode
         */
        public record Card(
                InstalledGame game, List<ModeInfo> modes, Map<String, Integer> bests, Daily daily, int streak) {
            public String path(ModeInfo mode) {
                return "/play/" + game.id() + "/" + mode.id();
            }

            public Optional<ModeInfo> together() {
                return Way.together(game).map(Way::mode);
            }

            /** Returns what is said of a daily that has not been tried. */
            public String dailyOffer(Language reader) {
                return game.mode(game.dailyMode()).adaptive()
                        ? reader.words("web.home.daily.own")
                        : reader.words("web.home.daily.new");
            }

            public String name(ModeInfo mode, Language reader) {
                return game.labels(reader).name(mode.id());
            }
        }

        /** Returns whether a room or a test is waiting, which goes before Today. */
        public boolean isCalled() {
            return !rooms.isEmpty()
                    || jobs.stream().anyMatch(job -> job.assignment().isTest() && job.canPlay());
        }

        public record InRoom(long id, String name) {}

        public record Begun(InstalledGame game, SeatRecord seat) {}
    }

    @Inject
    public HomePages {}

    public void home(Request request) {
        Cookie.renew(request);
        Optional<Pupil> visitor = gate.visitor(request);
        Optional<Room> room = visitor.filter(gate::isGuest)
                .flatMap(guest -> classroom.openTo(guest).stream().findFirst());
        if (room.isPresent()) {
            request.redirect("/room/" + room.get().id());
        } else if (visitor.filter(gate::isGuest).isPresent()) {
            request.redirect("/name");
        } else {
            request.show(visitor.isPresent() ? home(visitor.get(), request.reader()) : signIn.page(request, ""));
        }
    }

    private Page home(Pupil pupil, Language reader) {
        Catalog installed = offered.all();
        Map<String, Integer> bests = scores.bests(pupil, reader);
        List<HomePage.Card> cards = installed.games().stream()
                .map(game -> card(pupil, game, bests, reader))
                .filter(card -> !card.modes().isEmpty())
                .sorted(Comparator.comparing(
                        card -> card.game().labels(reader).foreignLanguage().isPresent()))
                .toList();
        List<HomePage.Begun> unfinished = matches.alone(pupil).stream()
                .flatMap(seat -> installed.find(seat.game()).map(game -> new HomePage.Begun(game, seat)).stream())
                .toList();
        List<Room> open = classroom.openTo(pupil).stream()
                .filter(room -> !classroom.isLeftOver(room))
                .toList();
        List<HomePage.InRoom> joined = (open.isEmpty() ? playerRooms.stillGoing(pupil).stream() : open.stream())
                .map(room -> {
                    Room latest = classroom.latest(room);
                    return new HomePage.InRoom(room.id(), latest.name(installed.find(latest.game()), reader));
                })
                .toList();
        Today.Steps steps = today.review(pupil, reader);
        return new HomePage(
                reader.words("web.home.title"),
                pupil,
                steps,
                !steps.all().isEmpty() && memories.age(pupil).isEmpty(),
                rewards.profile(pupil),
                wardrobe.purse(pupil).coins(),
                goals.running(pupil.schoolClass()),
                cards,
                unfinished,
                joined,
                homework.current(pupil),
                homework.sets(pupil));
    }

    private HomePage.Card card(Pupil pupil, InstalledGame game, Map<String, Integer> allBests, Language reader) {
        // In a foreign language a child is better off learning than racing.
        boolean foreign = game.labels(reader).foreignLanguage().isPresent();
        List<ModeInfo> modes = game.menu().stream()
                .filter(mode -> !mode.needsFile())
                .sorted(Comparator.comparing(
                        mode -> foreign && !game.presentation().isForPractice(mode)))
                .toList();
        Map<String, Integer> bests = new HashMap<>();
        for (ModeInfo mode : modes) {
            Optional.ofNullable(allBests.get(Category.name(game.id(), mode.id())))
                    .filter(best -> best > 0)
                    .ifPresent(best -> bests.put(mode.id(), best));
        }
        HomePage.Daily daily = game.hasDaily()
                ? dailies.firstTry(game.id(), pupil)
                        .map(seat -> seat.open() ? HomePage.Daily.BEGUN : HomePage.Daily.DONE)
                        .orElse(HomePage.Daily.NEW)
                : HomePage.Daily.NONE;
        return new HomePage.Card(game, modes, bests, daily, dailies.streak(game.id(), pupil));
    }
}
