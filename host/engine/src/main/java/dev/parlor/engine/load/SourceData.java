package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.parlor.questions.read.Decoding;
import dev.parlor.wording.Wording;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A one-file game with the files that go with it: its wording, and what its strings name in its own folder, such as
 * {@code "words.txt"} or everything in {@code "flags/"}.
 *
 * @param files by their names as resources
 */
record SourceData(String fileName, String text, SortedMap<String, Path> files) {
    private static final int LARGEST_SOURCE = 4 * 1024 * 1024;
    private static final long LARGEST_IN_ALL = 50L * 1024 * 1024;
    private static final int MOST_FILES = 5000;

    /** A file with an extension, or a folder with a slash. Neither is hidden, nor outside the source's folder. */
    private static final Pattern NAME =
            Pattern.compile("\"/?([\\p{L}\\p{N}_][^\"\\\\/:\n]{0,200}+(?:(?=/)|(?<=\\.\\w{1,10})(?=\")))");

    static String text(Path source) throws IOException {
        try (InputStream in = Files.newInputStream(source)) {
            byte[] content = in.readNBytes(LARGEST_SOURCE + 1);
            if (content.length > LARGEST_SOURCE) {
                throw new GameFailure(Wording.text("source.tooLarge"));
            }
            return Decoding.text(content);
        }
    }

    /** Reads a source file and finds its data, with some more files or folders that were given by hand. */
    static SourceData of(Path source, List<Path> given) throws IOException {
        String text = text(source);
        Path folder = requireNonNull(source.toAbsolutePath().normalize().getParent());
        Set<String> names = new TreeSet<>(List.of(requireNonNullElse(
                folder.toFile().list((in, name) -> name.matches("wording(_\\w+)?\\.properties")), new String[0])));
        NAME.matcher(text).results().forEach(found -> names.add(found.group(1)));
        SortedMap<String, Path> files = new TreeMap<>();
        for (String name : names) {
            if (new File(folder.toFile(), name).exists() && !Catalog.isSource(Path.of(name))) {
                add(folder, folder.resolve(name), files);
            }
        }
        for (Path path : given) {
            Path whole = path.toAbsolutePath().normalize();
            add(whole.startsWith(folder) ? folder : requireNonNullElse(whole.getParent(), whole), whole, files);
        }
        long bytes = files.values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
        if (files.size() > MOST_FILES || bytes > LARGEST_IN_ALL) {
            throw new GameFailure(Wording.text("source.tooMuchData"));
        }
        return new SourceData(String.valueOf(source.getFileName()), text, files);
    }

    /** Returns a text that changes whenever the data does. */
    String edition() {
        return files.values().stream().map(InstalledGame::edition).collect(joining());
    }

    private static void add(Path base, Path path, Map<String, Path> files) throws IOException {
        try (Stream<Path> tree = Files.walk(path)) {
            tree.filter(file -> Files.isRegularFile(file)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .limit(MOST_FILES + 1)
                    .forEach(
                            file -> files.put(base.relativize(file).toString().replace(File.separatorChar, '/'), file));
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
