package dev.parlor.web.teacher;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import io.javalin.http.UploadedFile;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** What is done to the server itself: letting tablets in, games and quitting. */
public record ComputerPages(Site site, Computer computer, GameCatalog games, OfferedGames offered, Home home) {
    interface WithFile {
        void use(Path file, String name) throws IOException;
    }

    /**
     * The installed games, to hide or add to.
     *
     * @param examples those that are not installed
     */
    public record GamesPage(
            String title, List<InstalledGame> games, Catalog offered, List<InstalledGame> examples, String refusal)
            implements Page.Titled {}

    /** Says that the server is stopping, and whether it will be back. */
    public record MomentPage(String title, boolean comesBack) implements Page.Titled {
        @Override
        public boolean hasHeader() {
            return false;
        }
    }

    @Inject
    public ComputerPages {}

    public void tablets(Request request) {
        if (site.isPublic()) {
            throw Refusal.notFound();
        }
        String address = request.field("address");
        computer.listen(!request.has("stop"), site.lookAgain().contains(address) ? address : "");
        request.show(new MomentPage(request.reader().words("web.moment"), true));
    }

    public void quit(Request request) {
        computer.quit();
        request.show(new MomentPage(request.reader().words("web.quit.done"), false));
    }

    public void games(Request request) {
        show(request, "");
    }

    public void install(Request request) throws IOException {
        try {
            String example = request.field("example");
            if (!request.has("trusted")) {
                throw new BadInput("web.games.tick");
            } else if (home.examples().stream().anyMatch(game -> game.id().equals(example))) {
                computer.install(example, request.reader());
            } else {
                withUpload(request, (file, name) -> install(file, name, request.reader()));
            }
            request.redirect("/teacher/games");
        } catch (InputException refusal) {
            show(request, request.refuse(400, refusal));
        }
    }

    public void offer(Request request) {
        offered.offerOnly(request.sent().all("offered"));
        request.back("/teacher/games");
    }

    /** The file has a name that any system can store, and a refusal gives the teacher's own. */
    private void install(Path file, String name, Language reader) {
        try {
            computer.install(file.toString(), reader);
        } catch (InputException refusal) {
            throw new BadInput(Text.literal(reader.words(refusal).replace(String.valueOf(file.getFileName()), name)));
        }
    }

    private void show(Request request, String refusal) {
        Catalog installed = games.all();
        request.show(new GamesPage(
                request.reader().words("web.home.title"),
                installed.games(),
                offered.all(),
                home.examples().stream()
                        .filter(example -> installed.find(example.id()).isEmpty())
                        .toList(),
                refusal));
    }

    static void withUpload(Request request, WithFile work) throws IOException {
        UploadedFile upload =
                request.context().isMultipartFormData() ? request.context().uploadedFile("file") : null;
        if (upload == null || upload.filename().isEmpty()) {
            throw new BadInput("web.options.chooseFile");
        }
        Path folder = Files.createTempDirectory("parlor-upload");
        try (InputStream content = upload.content()) {
            // A one-file game is known by its ending.
            Path file = folder.resolve(upload.filename()
                    .replaceAll("(?s).*[/\\\\]", "")
                    .replaceAll("[^\\w.-]", "_")
                    .replaceFirst("^\\.*$", "upload"));
            Files.copy(content, file);
            work.use(file, upload.filename());
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
