package dev.parlor.core.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Home;
import dev.parlor.core.PrivateFiles;
import dev.parlor.core.players.Secrets;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A place on another disk that gets each snapshot too. It is named in a file, so that it is known when the store is lost.
 * That file also names its home, so that a copy of the home leaves the folder alone.
 */
public record SecondFolder(Home home) {
    private static final String SETTING = "second-folder.txt";
    private static final Pattern OWN = Pattern.compile("parlor-[A-Z0-9]{" + Secrets.CODE_LENGTH + "}");

    @Inject
    public SecondFolder {}

    public Optional<Path> get() {
        return original().isPresent() ? Optional.empty() : line(home.folder(), 0);
    }

    /** Returns the home that this one is a copy of, if that one is still there. */
    Optional<Path> original() {
        return line(home.folder(), 1).filter(other -> Files.exists(other.resolve(SETTING)) && !isHome(other));
    }

    /** Returns the folders that other homes have made beside this one's. */
    List<Path> neighbours() {
        return get().stream()
                .flatMap(own -> Stream.ofNullable(own.toFile().getParentFile())
                        .flatMap(parent -> Stream.ofNullable(parent.listFiles()))
                        .flatMap(Stream::of)
                        .map(File::toPath)
                        .filter(other -> isMadeByParlor(other) && !other.equals(own)))
                .toList();
    }

    /**
     * Makes a folder of this home's own in the one that is named, since two homes may share a stick. A blank name sets none.
     *
     * @param ours whether a folder has snapshots of this store, in which case it is taken over
     */
    void set(String typed, Predicate<Path> ours) {
        try {
            Path named = Path.of(typed.strip()).normalize();
            if (typed.isBlank()) {
                // The empty file tells a copy that this home has not merely moved.
                AtomicFile.write(home.folder().resolve(SETTING), new byte[0]);
            } else if (!named.isAbsolute() || !Files.isDirectory(named) || named.startsWith(home.folder())) {
                throw new BadInput("backups.badFolder", SafeText.quote(typed));
            } else if (get().equals(Optional.of(named)) || (isMadeByParlor(named) && ours.test(named))) {
                claim(named);
            } else if (isMadeByParlor(named)) {
                set(String.valueOf(named.getParent()), ours);
            } else if (get().filter(own -> Files.isDirectory(own) && named.equals(own.getParent()))
                    .isEmpty()) {
                claim(PrivateFiles.folder(named.resolve("parlor-" + Secrets.code())));
            }
        } catch (IOException | InvalidPathException e) {
            throw new BadInput("backups.badFolder", SafeText.quote(typed));
        }
    }

    /** Notes where the home is now, if it has been moved. */
    void follow(Path own) throws IOException {
        if (!line(home.folder(), 1).equals(Optional.of(home.folder()))) {
            claim(own);
        }
    }

    private void claim(Path own) throws IOException {
        AtomicFile.write(home.folder().resolve(SETTING), (own + "\n" + home.folder() + "\n").getBytes(UTF_8));
    }

    private boolean isHome(Path other) {
        try {
            return Files.isSameFile(other, home.folder());
        } catch (IOException gone) {
            return false;
        }
    }

    private static boolean isMadeByParlor(Path folder) {
        return OWN.matcher(String.valueOf(folder.getFileName())).matches()
                && !Snapshot.in(folder).isEmpty();
    }

    private static Optional<Path> line(Path home, int number) {
        try {
            return Files.readAllLines(home.resolve(SETTING)).stream()
                    .skip(number)
                    .findFirst()
                    .map(Path::of);
        } catch (IOException | InvalidPathException unset) {
            return Optional.empty();
        }
    }
}
