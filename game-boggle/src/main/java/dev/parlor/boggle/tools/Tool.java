package dev.parlor.boggle.tools;

import dev.parlor.api.InputException;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.input.DictionaryFile;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.words.OwnList;
import dev.parlor.boggle.words.TileSpelling;
import dev.parlor.boggle.words.Vocabulary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What both tools share: the dictionary, help, and errors in one line. */
abstract class Tool {
    private static final int LARGEST_FILE = 20 * 1024 * 1024;

    @Option(names = "--dictionary", paramLabel = "FILE", description = "Use this word list, one word a line.")
    private @Nullable String dictionary;

    @Option(
            names = "--words",
            paramLabel = "NAME",
            description = "The language: en (default), en-US, en-GB, fr, es or de.")
    private String language = "en";

    @Option(
            names = "--letters",
            paramLabel = "own",
            description = "With --dictionary: take the alphabet from its words.")
    private @Nullable Letters letters;

    @Option(names = "--min-length", paramLabel = "N", description = "The fewest letters in a word (default 3).")
    private int minLength = 3;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    private enum Letters {
        own
    }

    private record Loaded(Lexicon lexicon, TileSpelling spelling) {}

    abstract void run(Lexicon lexicon, BoardText boards, PrintWriter out, PrintWriter err) throws IOException;

    final int start(PrintWriter out, PrintWriter err, String... args) {
        CommandLine command = new CommandLine(this).setExpandAtFiles(false);
        try {
            command.parseArgs(args);
            if (help) {
                command.usage(out, CommandLine.Help.Ansi.OFF);
            } else {
                Loaded loaded = load(err);
                run(loaded.lexicon(), new BoardText(loaded.spelling()), out, err);
            }
            return 0;
        } catch (CommandLine.UnmatchedArgumentException e) {
            List<String> near = e.getSuggestions();
            throw new InputException(
                    e.getMessage() + (near.isEmpty() ? "; see --help." : ". Did you mean '" + near.get(0) + "'?"));
        } catch (CommandLine.ParameterException e) {
            throw new InputException(e.getMessage() + "; see --help.");
        } catch (NoSuchFileException e) {
            throw new InputException("There is no file '" + e.getFile() + "'; check its name and folder.");
        } catch (IOException | InvalidPathException e) {
            throw new InputException("A file cannot be read: " + e.getMessage());
        }
    }

    static InputStream open(String file) throws IOException {
        if (Files.isDirectory(Path.of(file))) {
            throw new InputException("'" + file + "' is a folder; name a file in it.");
        }
        return Files.newInputStream(Path.of(file));
    }

    static String read(String file) throws IOException {
        try (InputStream in = open(file)) {
            byte[] content = in.readNBytes(LARGEST_FILE + 1);
            if (content.length > LARGEST_FILE) {
                throw new InputException("'" + file + "' is larger than 20 MB, which is the limit.");
            }
            String text = IOUtils.toString(reader(new ByteArrayInputStream(content)));
            if (text.indexOf('\uFFFD') >= 0) {
                throw new InputException(
                        "'" + file + "' is not in Unicode, so its letters are unknown; save it as UTF-8.");
            }
            return text;
        }
    }

    /** Reads UTF-8, or what a byte order mark names. A tool runs outside any match, so the host decodes nothing for it. */
    static InputStreamReader reader(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return new InputStreamReader(in, in.hasBOM() ? in.getBOMCharsetName() : "UTF-8");
    }

    private Loaded load(PrintWriter err) throws IOException {
        if (minLength < 1) {
            throw new InputException("--min-length: " + minLength + " is too small; the least is 1.");
        }
        Vocabulary vocabulary = Vocabulary.named(language);
        if (dictionary == null) {
            return loaded(vocabulary.all(), vocabulary.spelling());
        }
        OwnList own = DictionaryFile.read(
                dictionary,
                read(dictionary),
                true,
                vocabulary,
                letters == Letters.own,
                note -> err.println(note.replaceAll("\\p{Cc}", "?")));
        err.flush();
        return loaded(own.words(), own.spelling());
    }

    private Loaded loaded(List<String> words, TileSpelling spelling) {
        return new Loaded(Lexicon.of(words, minLength, spelling.alphabet()), spelling);
    }
}
