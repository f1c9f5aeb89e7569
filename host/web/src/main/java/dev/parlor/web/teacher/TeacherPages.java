package dev.parlor.web.teacher;

import dev.parlor.api.Text;
import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Devices;
import dev.parlor.core.rooms.Room;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Viewer;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Invite;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.Way;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The teacher's home. */
public record TeacherPages(
        Site site, GameCatalog games, Access access, Devices devices, Computer computer, Snapshots snapshots) {
    /**
     * The teacher's home.
     *
     * @param switchedOff why each such game is, by its id
     */
    public record TeacherPage(
            String title,
            Reach reach,
            Optional<Text> notice,
            List<InstalledGame> games,
            List<Room> rooms,
            List<SchoolClass> classes,
            boolean listedOnly,
            Map<String, Text> switchedOff,
            List<Catalog.Problem> problems)
            implements Page.Titled {}

    /**
     * How pupils reach the server, as the teacher's home shows it.
     *
     * @param others the addresses that they could be given instead
     * @param published whether that is through a proxy
     * @param firstGame what to start with, if nothing has been run yet
     */
    public record Reach(
            Invite invite,
            boolean allowsTablets,
            List<String> others,
            boolean published,
            Viewer viewer,
            Optional<Way> firstGame,
            Optional<Snapshot> lastSnapshot) {
        /** Returns whether they can let tablets in, or quit. */
        public boolean owner() {
            return viewer.is(Rank.OWNER) && !published;
        }
    }

    @Inject
    public TeacherPages {}

    public void home(Request request) {
        List<String> others = site.lookAgain();
        Viewer viewer = request.viewer();
        List<SchoolClass> classes = access.classes(viewer);
        List<Room> opened = access.rooms(viewer);
        Reach reach = new Reach(
                site.invite(),
                site.allowsTablets(),
                others,
                site.isPublic(),
                viewer,
                !site.isPublic()
                                && !viewer.hasAccount()
                                && opened.isEmpty()
                                && classes.stream().noneMatch(SchoolClass::isListed)
                        ? firstGame()
                        : Optional.empty(),
                snapshots.all().stream().findFirst());
        request.show(new TeacherPage(
                request.reader().words("web.teacher.title"),
                reach,
                viewer.is(Rank.ADMIN) ? computer.takeNotice().or(snapshots::trouble) : Optional.empty(),
                games.all().games(),
                opened,
                classes.stream()
                        .filter(each -> each.isListed() || each.size() > 0)
                        .toList(),
                devices.isListedOnly(),
                viewer.is(Rank.ADMIN) ? games.switchedOff() : Map.of(),
                viewer.is(Rank.ADMIN) ? games.all().problems() : List.of()));
    }

    public void switchOn(Request request) {
        games.switchOn(request.path("game"));
        request.back("/teacher");
    }

    public void listedOnly(Request request) {
        devices.setListedOnly(request.has("only"));
        request.back("/teacher");
    }

    /** Finds a mode that a whole class can play as it stands. One that takes a set is a quiz, which needs no explaining. */
    private Optional<Way> firstGame() {
        return games.all().games().stream()
                .flatMap(game -> game.menu().stream().map(mode -> new Way(game, mode)))
                .filter(way -> way.mode().isParty()
                        && !way.mode().needsOptions()
                        && way.mode().seats() == 1)
                .min(Comparator.comparing(way -> way.mode().setOption().isEmpty()));
    }
}
