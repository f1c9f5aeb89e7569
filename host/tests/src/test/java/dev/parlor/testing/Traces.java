package dev.parlor.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.FileUtils;

/** Looks at the bytes of a home, as someone who has the disk could. */
public final class Traces {
    private Traces() {}

    /** Returns the files that hold a word in any letter case, also inside a zip. */
    public static List<String> of(String word, Path folder) {
        List<String> found = new ArrayList<>();
        try {
            for (File file : FileUtils.listFiles(folder.toFile(), null, true)) {
                ByteArrayOutputStream all = new ByteArrayOutputStream();
                Files.copy(file.toPath(), all);
                try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(all.toByteArray()))) {
                    while (zip.getNextEntry() != null) {
                        zip.transferTo(all);
                    }
                }
                if (all.toString(ISO_8859_1).toLowerCase(Locale.ROOT).contains(word)) {
                    found.add(file.getName());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }
}
