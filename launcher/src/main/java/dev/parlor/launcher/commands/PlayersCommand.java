package dev.parlor.launcher.commands;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.backup.Erasures;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code parlor players}. */
@Command(name = "players")
final class PlayersCommand implements Runnable {
    record PlayerJson(String name, long matches, boolean latest, String className) {}

    @Option(names = "--json", scope = ScopeType.INHERIT, descriptionKey = "flag.json")
    boolean json;

    private final Console console;
    private final Players players;
    private final Erasures erasures;
    private final Dossiers dossiers;
    private final Trail trail;

    @Inject
    PlayersCommand(Console console, Players players, Erasures erasures, Dossiers dossiers, Trail trail) {
        this.dossiers = dossiers;
        this.trail = trail;
        this.erasures = erasures;
        this.console = console;
        this.players = players;
    }

    @Override
    @Command(name = "list")
    public void run() {
        List<PlayerStore.Entry> all = players.allWithMatches();
        if (json) {
            Json.printAll(
                    console.streams(),
                    all.stream()
                            .map(player -> new PlayerJson(
                                    player.pupil().name(), player.matches(), player.latest(), player.className())));
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(console.reader().words("players.columns").split(",")));
        all.forEach(player -> rows.add(List.of(
                player.pupil().isListed() ? player.fullName() : player.pupil().name(),
                Long.toString(player.matches()),
                player.latest() ? console.reader().words("players.latest") : "")));
        console.streams()
                .print(all.isEmpty() ? List.of(console.reader().words("players.none")) : TextColumns.align(rows));
    }

    @Command(name = "rename")
    void rename(@Parameters(paramLabel = "OLD") String from, @Parameters(paramLabel = "NEW") String to) {
        Pupil player = players.require(from);
        players.change(player, to, player.schoolClass());
        console.streams().print(console.reader().words("players.renamed", SafeText.quote(from), SafeText.quote(to)));
    }

    @Command(name = "delete")
    void delete(@Parameters(paramLabel = "NAME", arity = "1..*") List<String> typed) {
        List<Pupil> leavers = typed.stream().map(players::require).distinct().toList();
        String name =
                leavers.stream().map(player -> SafeText.quote(player.name())).collect(joining(", "));
        boolean sure = Confirmation.isGiven(console, Wording.text("players.confirm", name));
        if (sure) {
            trail.note(
                    Viewer.OWNER,
                    Trail.Deed.DELETED,
                    "players delete"
                            + leavers.stream()
                                    .map(player -> ", pupil=" + player.id())
                                    .collect(joining()));
            erasures.erase(leavers);
        }
        console.streams()
                .print(
                        sure
                                ? console.reader().words("players.deleted", name)
                                : console.reader().words("players.kept"));
    }

    @Command(name = "export")
    void export(@Parameters(paramLabel = "NAME") String name) {
        Pupil player = players.require(name);
        if (Streams.isTerminal(1)) {
            throw new BadInput("players.toFile");
        }
        console.streams().write(dossiers.of(player));
        trail.note(Viewer.OWNER, Trail.Deed.EXPORTED, "players export, pupil=" + player.id());
    }
}
