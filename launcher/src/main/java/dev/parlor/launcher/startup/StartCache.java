package dev.parlor.launcher.startup;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.load.OwnJava;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * Makes the archive of classes that the scripts start the launcher with. It is good for one Java and one jar, so it is made
 * where Parlor runs. Java 25's ahead-of-time cache loads all its classes at every start, which makes a short command slower.
 */
public final class StartCache {
    private StartCache() {}

    /** Takes the file to make. */
    public static void main(String[] args) throws IOException {
        Path archive = Path.of(args[0]).toAbsolutePath();
        Path scratch = Files.createTempDirectory(Files.createDirectories(requireNonNull(archive.getParent())), "new");
        Path made = scratch.resolve("archive");
        Path classes = scratch.resolve("classes");

        try {
            boolean done =
                    java(scratch, "-XX:DumpLoadedClassList=" + classes, Rehearsal.class.getName(), scratch.toString())
                            && java(
                                    scratch,
                                    "-Xshare:dump",
                                    "-XX:SharedClassListFile=" + classes,
                                    "-XX:SharedArchiveFile=" + made);
            // A Java that cannot make one gets an empty one, so that it is not asked at every start.
            Path result = done && Files.exists(made) ? made : Files.createFile(scratch.resolve("empty"));
            // Java makes it read-only, and Windows neither replaces nor deletes such a file.
            result.toFile().setWritable(true);
            Files.move(result, archive, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private static boolean java(Path home, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                OwnJava.COMMAND,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseG1GC",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        ProcessBuilder java = new ProcessBuilder(command).inheritIO();
        java.environment().put("PARLOR_HOME", home.toString());
        return java.start().onExit().join().exitValue() == 0;
    }
}
