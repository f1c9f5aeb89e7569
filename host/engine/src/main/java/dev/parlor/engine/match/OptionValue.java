package dev.parlor.engine.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.questions.Folder;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a person gave for an option: some text, or a file's name and content. */
public final class OptionValue {
    /** The most bytes that a file may have. */
    public static final int LARGEST_FILE = QuestionFiles.LARGEST_FILE;

    private final String text;
    private final @Nullable Content content;
    private final @Nullable OptionValue asRead;

    /** A file's bytes and their hash, each worked out on first need. */
    private static final class Content {
        private final Supplier<byte[]> source;
        private byte @Nullable [] bytes;
        private @Nullable String hash;

        Content(Supplier<byte[]> source, @Nullable String hash) {
            this.source = source;
            this.hash = hash;
        }

        synchronized byte[] bytes() {
            bytes = bytes == null ? source.get() : bytes;
            return bytes;
        }

        synchronized String hash() {
            try {
                hash = hash == null
                        ? HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes()))
                        : hash;
                return hash;
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("Every Java has SHA-256", e);
            }
        }
    }

    private OptionValue(String text, @Nullable Content content, @Nullable OptionValue asRead) {
        this.text = text;
        this.content = content;
        this.asRead = asRead;
    }

    public static OptionValue text(String text) {
        return new OptionValue(text, null, null);
    }

    /** Takes the array over; the caller must not change it afterwards. */
    public static OptionValue file(String name, byte[] content) {
        if (content.length > LARGEST_FILE) {
            throw new BadInput("file.tooLarge", SafeText.quote(name));
        }
        return lazy(name, null, () -> content);
    }

    /** A file whose content is fetched only if it is needed, and whose hash may be known without it. */
    public static OptionValue lazy(String name, @Nullable String hash, Supplier<byte[]> content) {
        return new OptionValue(name, new Content(content, hash), null);
    }

    /** Reads a file, or a folder as a zip if that will do. Otherwise it throws an {@link InputException} that says why not. */
    public static OptionValue read(Path path, boolean orFolder) {
        String name = "'" + SafeText.line(path.toString()) + "'";
        String own = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        try {
            if (Files.isDirectory(path)) {
                if (!orFolder) {
                    throw new BadInput("file.folder", name);
                }
                return file(own, Folder.zip(path));
            }
            try (InputStream in = Files.newInputStream(path)) {
                return file(own, in.readNBytes(LARGEST_FILE + 1));
            }
        } catch (NoSuchFileException e) {
            throw new BadInput("file.missing", name);
        } catch (IOException e) {
            throw new BadInput("file.unreadable", name);
        }
    }

    /** Returns what someone typed for an option, with a number as the root wording has it, which is all that a game is given. */
    public OptionValue inRoot(OptionInfo option, Language typist) {
        try {
            return option.kind() == Option.Kind.NUMBER && (text.contains(",") || text.contains("."))
                    ? text(Long.toString(WholeNumbers.parse(text.strip(), option.min(), option.max(), typist)))
                    : this;
        } catch (InputException e) {
            throw OptionRefusal.of(option.name(), e.text(), GameWording.NONE);
        }
    }

    /** Adds the set file of the questions that were read from it, which from then on stands in for reading it. */
    public OptionValue withAsRead(OptionValue set) {
        return new OptionValue(text, content, set);
    }

    public Optional<OptionValue> asRead() {
        return Optional.ofNullable(asRead);
    }

    /** Returns the text, or the file's name. */
    public String text() {
        return text;
    }

    public boolean isFile() {
        return content != null;
    }

    /** Returns the SHA-256 of {@link #bytes} in hexadecimal, by which saves and share codes know a file. */
    public String hash() {
        return (content != null ? content : new Content(this::bytes, null)).hash();
    }

    /** Returns what is the same for two values only if they are the same file or text, and were read alike. */
    public List<Object> identity(boolean withAsRead) {
        return List.of(text, content == null ? "" : hash(), asRead == null || !withAsRead ? "" : asRead.hash());
    }

    /** Returns a copy of the file's content, or the text in UTF-8. */
    public byte[] bytes() {
        return content != null ? content.bytes().clone() : text.getBytes(UTF_8);
    }
}
