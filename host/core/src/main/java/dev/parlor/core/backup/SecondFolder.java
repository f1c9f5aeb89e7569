package dev.parlor.core.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Home;
import dev.parlor.core.PrivateFiles;
import dev.parlor.core.players.Secrets;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** A place on another disk that gets each snapshot too. It is named in a file, so that it is known when the store is lost. */
public record SecondFolder(Home home) {

    @Inject
    public SecondFolder {}

    public Optional<Path> get() {
        try {
            return Optional.of(Path.of(Files.readString(setting()).strip()));
        } catch (IOException | InvalidPathException unset) {
            return Optional.empty();
        }
    }

    /** Makes a folder of this home's own in the one that is named, since two homes may share a stick. A blank name sets none. */
    void set(String typed) {
        try {
            Path parent = Path.of(typed.strip()).normalize();
            if (typed.isBlank()) {
                Files.deleteIfExists(setting());
            } else if (!parent.isAbsolute() || !Files.isDirectory(parent) || parent.startsWith(home.folder())) {
                throw new BadInput("backups.badFolder", SafeText.quote(typed));
            } else if (get().filter(Files::isDirectory)
                    .filter(own -> own.equals(parent) || parent.equals(own.getParent()))
                    .isEmpty()) {
                Path own = PrivateFiles.folder(parent.resolve("parlor-" + Secrets.code()));
                AtomicFile.write(setting(), new ByteArrayInputStream((own + "\n").getBytes(UTF_8)));
            }
        } catch (IOException | InvalidPathException e) {
            throw new BadInput("backups.badFolder", SafeText.quote(typed));
        }
    }

    private Path setting() {
        return home.folder().resolve("second-folder.txt");
    }
}
