package dev.parlor.web.teacher;

import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.http.Upload;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** What is done to the server itself: letting tablets in, and quitting. */
public record ComputerPages(Site site, Computer computer) {
    interface WithFile {
        void use(Path file, String name) throws IOException;
    }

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

    static void withUpload(Request request, WithFile work) throws IOException {
        Upload upload = request.upload("file").orElseThrow(() -> new BadInput("web.options.chooseFile"));
        Path folder = Files.createTempDirectory("parlor-upload");
        try (InputStream content = upload.content()) {
            // A one-file game is known by its ending.
            Path file = folder.resolve(upload.name().replaceAll("[^\\w.-]", "_").replaceFirst("^\\.*$", "upload"));
            Files.copy(content, file);
            work.use(file, upload.name());
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
