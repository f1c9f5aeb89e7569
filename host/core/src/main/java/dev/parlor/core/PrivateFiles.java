package dev.parlor.core;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;

/** Keeps files from a computer's other users. Windows does that for a user's own folders by itself. */
public final class PrivateFiles {

    private PrivateFiles() {}

    /** Makes a folder if need be, and restricts it. */
    public static Path folder(Path folder) throws IOException {
        boolean made = !Files.isDirectory(folder);
        // One that everybody may write to, such as /tmp, is not Parlor's to close.
        return made || !permissions(folder).contains(PosixFilePermission.OTHERS_WRITE)
                ? restrict(Files.createDirectories(folder))
                : folder;
    }

    /** Makes an empty file that only its owner can read, in place of any that is there. */
    public static Path create(Path file) throws IOException {
        Files.deleteIfExists(file);
        return restrict(Files.createFile(file));
    }

    /** Takes every right from everyone but the owner, where the disk has such rights. */
    public static Path restrict(Path path) {
        Set<PosixFilePermission> rights = permissions(path);
        try {
            if (rights.retainAll(PosixFilePermissions.fromString("rwx------"))) {
                Files.setPosixFilePermissions(path, rights);
            }
        } catch (IOException notOurs) {
            // It is somebody else's, or on a stick that keeps no rights.
        }
        return path;
    }

    /** Returns once a file is on its disk. It must not be a store that is open, whose locks this would drop. */
    public static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    private static Set<PosixFilePermission> permissions(Path path) {
        try {
            return Files.getPosixFilePermissions(path);
        } catch (IOException | UnsupportedOperationException none) {
            return new HashSet<>();
        }
    }
}
