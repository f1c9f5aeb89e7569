package dev.parlor.questions;

import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.read.Zip;
import dev.parlor.questions.xlsx.Workbook;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/** A zip or a folder that holds one list, and the pictures that it names. */
public final class Folder implements Format {
    private static final Pattern LIST = Pattern.compile("(?i).*\\.(csv|tsv|txt|tab|md|gift|xml|json|xlsx)");
    private static final Pattern BESIDE = Pattern.compile("(?i)(.*/)?(readme|licen[cs]e|credits|notice|~\\$)[^/]*");

    /** Packs a folder as a zip, the same on each call. It stops soon after passing the size that a file may have. */
    public static byte[] zip(Path folder) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        long left = QuestionFiles.LARGEST_FILE;
        try (Stream<Path> tree = Files.find(folder.toRealPath(), 4, (file, about) -> about.isRegularFile())) {
            for (Iterator<Path> each = tree.iterator();
                    each.hasNext() && left >= 0 && files.size() <= Zip.MOST_FILES; ) {
                Path file = each.next();
                String name = folder.toRealPath().relativize(file).toString().replace(File.separatorChar, '/');
                if (!Zip.isHidden(name)) {
                    try (InputStream in = Files.newInputStream(file)) {
                        byte[] content = in.readNBytes((int) left + 1);
                        files.put(name, content);
                        left -= content.length;
                    }
                }
            }
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
        return Zip.of(files, Deflater.NO_COMPRESSION);
    }

    @Override
    public boolean owns(Source source) {
        return source.zip().isPresent();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        Zip zip = source.zip().orElseThrow();
        if (zip.has("[Content_Types].xml") || zip.has("mimetype") || zip.has("Index/Document.iwa")) {
            throw deck.refuse("zip.otherDocument");
        }
        if (zip.has(SetFile.LIST)) {
            SetFile.read(zip, deck);
            return;
        }
        List<String> lists = zip.names().stream()
                .filter(name ->
                        LIST.matcher(name).matches() && !BESIDE.matcher(name).matches())
                .toList();
        if (lists.isEmpty()) {
            throw deck.refuse("zip.noList");
        }
        if (lists.size() > 1) {
            throw deck.refuse("zip.severalLists", FileText.quoteAll(lists));
        }
        byte[] list =
                zip.bytes(lists.get(0), QuestionFiles.LARGEST_FILE).orElseThrow(() -> deck.refuse("file.tooLarge"));
        Source inner = new Source(list, source.dialect(), deck);
        if (inner.zip().isPresent() && !new Workbook().owns(inner)) {
            throw deck.refuse("zip.noList");
        }
        deck.pictures().lookIn(zip.finder(lists.get(0)));
        QuestionFiles.readAny(inner);
    }
}
