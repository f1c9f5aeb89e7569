package dev.parlor.engine.load;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compiles the examples for the release, so that they can be installed where Java has no compiler. The build runs it. */
public final class ExampleJars {
    private ExampleJars() {}

    /** Takes the folder of the sources, and the folder for the jars. */
    public static void main(String[] args) throws IOException, CompileErrors {
        try (DirectoryStream<Path> sources = Files.newDirectoryStream(Path.of(args[0]), "*.java")) {
            for (Path source : sources) {
                SourceData game = SourceData.of(source, List.of());
                Path jar = Path.of(args[1], game.fileName().replace(".java", ".jar"));
                AtomicFile.write(jar, new ByteArrayInputStream(SourceCompiler.toJar(game)));
            }
        }
    }
}
