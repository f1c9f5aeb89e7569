package dev.parlor.web.teacher;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.catalogs.CatalogFailure;
import dev.parlor.core.catalogs.Catalogs;
import dev.parlor.core.catalogs.Offer;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The Games page: what is installed, what the catalogs have, and adding, updating and removing. Showing it fetches nothing. */
public record GamePages(Computer computer, GameCatalog games, OfferedGames offered, Catalogs catalogs, Trail trail) {
    private static final String PATH = "/teacher/games";

    /** The part of the page that a refusal belongs to. */
    public enum Part {
        INSTALLED,
        ADD,
        CATALOGS
    }

    /**
     * The page.
     *
     * @param own the folder whose games can be removed
     * @param offers the games of the catalogs that are not installed
     */
    public record GamesPage(
            String title,
            Catalog installed,
            Catalog offered,
            GameFolder own,
            Map<String, Offer> updates,
            List<Offer> offers,
            List<String> catalogs,
            Map<Part, String> refusals)
            implements Page.Titled {
        public String refusal(Part part) {
            return refusals.getOrDefault(part, "");
        }

        /** Returns an address for a game's picture that needs no request. */
        public Optional<String> icon(Offer offer) {
            return offer.icon()
                    .map(icon -> "data:" + icon.type() + ";base64,"
                            + Base64.getEncoder().encodeToString(icon.bytes()));
        }
    }

    private interface Change {
        void make() throws IOException;
    }

    @Inject
    public GamePages {}

    public void games(Request request) {
        show(request, Map.of());
    }

    public void offer(Request request) {
        offered.offerOnly(request.sent().all("offered"));
        request.back(PATH);
    }

    /** Installs a catalog's game by its sum, so that it is the very file that the page showed, or else the upload. */
    public void install(Request request) throws IOException {
        String sum = request.field("sum");
        change(request, Part.ADD, () -> {
            if (sum.matches("\\p{XDigit}{64}")) {
                install(
                        request,
                        sum,
                        catalogs.find(sum, games.all())
                                .map(offer ->
                                        offer.entry().id() + " " + offer.entry().version())
                                .orElse(sum));
            } else {
                ComputerPages.withUpload(request, (file, name) -> {
                    try {
                        install(request, file.toString(), name);
                    } catch (InputException refusal) {
                        // The file has a name that any system can store, and a refusal gives the teacher's own.
                        throw new BadInput(Text.literal(
                                request.reader().words(refusal).replace(String.valueOf(file.getFileName()), name)));
                    }
                });
            }
        });
    }

    /** Removes a game or a broken file, or trusts a file that the seal has refused. */
    public void installed(Request request) throws IOException {
        change(request, Part.INSTALLED, () -> {
            if (request.has("trust")) {
                Path file = games.all().problems().stream()
                        .filter(Catalog.Problem::isForbidden)
                        .map(Catalog.Problem::file)
                        .filter(each -> String.valueOf(each.getFileName()).equals(request.field("trust")))
                        .findFirst()
                        .orElseThrow(Refusal::notFound);
                install(request, file.toString(), request.field("trust"));
            } else {
                computer.changeGames(
                        List.of("uninstall", "--", SafeText.line(request.field("remove"))), request.reader());
                trail.note(request.viewer(), Trail.Deed.CHANGED_GAMES, "uninstall " + request.field("remove"));
            }
        });
    }

    /** Adds a catalog, removes one, or asks them all what they have now. */
    public void catalogs(Request request) throws IOException {
        change(request, Part.CATALOGS, () -> {
            if (request.has("remove")) {
                catalogs.remove(request.field("remove"));
            } else if (request.has("address")) {
                catalogs.add(request.field("address"));
            } else {
                List<CatalogFailure> failures = catalogs.refresh();
                if (!failures.isEmpty()) {
                    throw new BadInput(Wording.joined(
                            " ", failures.stream().map(CatalogFailure::text).toArray()));
                }
            }
        });
    }

    private void install(Request request, String game, String name) {
        List<String> flags = Stream.of("trust", "replace")
                .filter(request::has)
                .map(flag -> "--" + flag)
                .toList();
        computer.changeGames(
                Stream.concat(Stream.of("install", game, "--for-page"), flags.stream())
                        .toList(),
                request.reader());
        trail.note(
                request.viewer(),
                Trail.Deed.CHANGED_GAMES,
                ("install " + SafeText.cut(name, 200) + " " + String.join(" ", flags)).strip());
    }

    private void change(Request request, Part part, Change change) throws IOException {
        try {
            change.make();
            request.redirect(PATH);
        } catch (InputException refusal) {
            show(request, Map.of(part, request.refuse(400, refusal)));
        } catch (CatalogFailure failure) {
            show(request, Map.of(part, request.refuse(400, new BadInput(failure.text()))));
        }
    }

    private void show(Request request, Map<Part, String> refusals) {
        Catalog installed = games.all();
        request.show(new GamesPage(
                request.reader().words("web.home.title"),
                installed,
                offered.all(),
                catalogs.home().userGames(),
                catalogs.updates(installed),
                catalogs.offers().stream()
                        .filter(offer -> installed
                                .find(offer.entry().id())
                                .filter(offer.entry()::isAnEditionOf)
                                .isEmpty())
                        .sorted(Comparator.comparing(catalogs::isBuiltIn))
                        .toList(),
                catalogs.added().stream().map(URI::toString).toList(),
                refusals));
    }
}
