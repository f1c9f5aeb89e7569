package dev.parlor.launcher.commands;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.Home;
import dev.parlor.core.backup.Erasures;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.engine.text.SafeText;
import dev.parlor.launcher.assembly.ServerLock;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code parlor players}. */
@Command(name = "players")
final class PlayersCommand implements Runnable {
    record PlayerJson(String name, long matches, boolean latest, String className) {
        static PlayerJson of(PlayerStore.Entry player) {
            return new PlayerJson(player.pupil().name(), player.matches(), player.latest(), player.className());
        }
    }

    @Option(names = "--json", scope = ScopeType.INHERIT, descriptionKey = "flag.json")
    boolean json;

    private final Console console;
    private final Streams streams;
    private final Players players;
    private final Erasures erasures;
    private final Dossiers dossiers;
    private final Trail trail;
    private final RoomStore rooms;
    private final Home home;

    @Inject
    PlayersCommand(
            Console console,
            Players players,
            Erasures erasures,
            Dossiers dossiers,
            Trail trail,
            RoomStore rooms,
            Home home) {
        this.rooms = rooms;
        this.home = home;
        this.dossiers = dossiers;
        this.trail = trail;
        this.erasures = erasures;
        this.console = console;
        this.streams = console.streams();
        this.players = players;
    }

    @Override
    @Command(name = "list")
    public void run() {
        List<PlayerStore.Entry> all = players.allWithMatches();
        if (json) {
            Json.printAll(streams, all.stream().map(PlayerJson::of));
        } else if (all.isEmpty()) {
            streams.print(streams.words("players.none"));
        } else {
            Table.print(streams, streams.words("players.columns"), all.stream().map(this::row));
        }
    }

    @Command(name = "rename")
    void rename(@Parameters(paramLabel = "OLD") String from, @Parameters(paramLabel = "NEW") String to) {
        Pupil player = players.require(from);
        players.change(player, to, player.schoolClass());
        streams.print(streams.words("players.renamed", SafeText.quote(from), SafeText.quote(to)));
    }

    @Command(name = "delete")
    void delete(@Parameters(paramLabel = "NAME", arity = "1..*") List<String> typed) {
        List<Pupil> leavers = typed.stream().map(players::require).distinct().toList();
        leavers.forEach(this::requireAlone);
        String name =
                leavers.stream().map(player -> SafeText.quote(player.name())).collect(joining(", "));
        if (!Confirmation.isGiven(console, Wording.text("players.confirm", name))) {
            streams.print(streams.words("players.kept"));
            return;
        }
        String ids = leavers.stream().map(player -> ", pupil=" + player.id()).collect(joining());
        trail.note(Viewer.OWNER, Trail.Deed.DELETED, "players delete" + ids);
        erasures.erase(leavers);
        streams.print(streams.words("players.deleted", name));
    }

    @Command(name = "export")
    void export(@Parameters(paramLabel = "NAME") String name) {
        Pupil player = players.require(name);
        if (Streams.isTerminal(1)) {
            throw new BadInput("players.toFile");
        }
        streams.write(dossiers.of(player));
        trail.note(Viewer.OWNER, Trail.Deed.EXPORTED, "players export, pupil=" + player.id());
    }

    /** A server holds a shared match in memory, and would go on showing them there. */
    private void requireAlone(Pupil leaver) {
        if (rooms.unfinished(leaver, Integer.MAX_VALUE).stream().anyMatch(room -> room.mostSeats() > 1)
                && new ServerLock(home).isTaken()) {
            throw new BadInput("players.inRoom", SafeText.quote(leaver.name()));
        }
    }

    private List<String> row(PlayerStore.Entry player) {
        return List.of(
                player.pupil().isListed() ? player.fullName() : player.pupil().name(),
                Long.toString(player.matches()),
                player.latest() ? streams.words("players.latest") : "");
    }
}
