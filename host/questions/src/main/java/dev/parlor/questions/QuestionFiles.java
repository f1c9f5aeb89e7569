package dev.parlor.questions;

import dev.parlor.questions.anki.Anki;
import dev.parlor.questions.anki.AnkiPackage;
import dev.parlor.questions.gift.Gift;
import dev.parlor.questions.json.QuizJson;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.lettered.LetteredQuiz;
import dev.parlor.questions.lettered.LinePairs;
import dev.parlor.questions.moodle.MoodleXml;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Reading;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.register.Register;
import dev.parlor.questions.register.Roll;
import dev.parlor.questions.separated.SeparatedText;
import dev.parlor.questions.spelling.SpellingList;
import dev.parlor.questions.xlsx.Workbook;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads question files. The content alone decides how, so a file reads the same under any name. */
public final class QuestionFiles {
    public static final int LARGEST_FILE = 20 * 1024 * 1024;

    /** The formats that their first bytes give away. The first that owns a file reads it. */
    private static final List<Format> MARKED =
            List.of(new Workbook(), new AnkiPackage(), new Folder(), new MoodleXml(), new OtherFiles());
    /** Those that any other text is tried as. */
    private static final List<Format> TEXTS = List.of(
            new QuizJson(),
            new Anki(),
            new Gift(),
            new LetteredQuiz(),
            new LinePairs(),
            new SpellingList(),
            new SeparatedText());
    /** Those of them that are left where a person has said that it is a table. */
    private static final List<Format> TABLES = List.of(new Anki(), new SeparatedText());

    private QuestionFiles() {}

    /** Reads at least one question, in the file's order, or throws a {@link FileRefusal}. */
    public static Reading read(String fileName, byte[] content, Dialect dialect) {
        return guarded(open(fileName, content, dialect), source -> {
            readAny(source);
            return source.deck().finishDoubting(dialect);
        });
    }

    /** Reads a set file that Parlor wrote for a match. It may be larger than a person's file. */
    public static Reading readKept(String fileName, byte[] set) {
        QuestionCollector deck = new QuestionCollector(fileName);
        return guarded(new Source(set, Dialect.DETECT, deck), source -> {
            SetFile.read(source.zip().orElseThrow(), deck);
            return deck.finish();
        });
    }

    /** Reads a class's register, or throws a {@link FileRefusal}. */
    public static Register readRegister(String fileName, byte[] content, Dialect dialect) {
        return readPeople(fileName, content, dialect, Register::read);
    }

    /** As {@link #readRegister}, for a whole school. */
    public static Roll readRoll(String fileName, byte[] content, Dialect dialect) {
        return readPeople(fileName, content, dialect, Roll::read);
    }

    private static <T> T readPeople(String fileName, byte[] content, Dialect dialect, Function<Source, T> reader) {
        return guarded(open(fileName, content, dialect), source -> {
            OtherFiles other = new OtherFiles();
            if (!new Workbook().owns(source) && other.owns(source) && content.length > 3) {
                other.read(source, source.deck());
            }
            return reader.apply(source);
        });
    }

    /** Returns what there is to choose from in a file, which is nothing if it cannot be opened. */
    public static Outline outline(byte[] content, Dialect dialect) {
        try {
            return guarded(
                    open("", content, dialect),
                    source -> Outline.of(source, new Source(content, Dialect.DETECT, source.deck()), owner(source)));
        } catch (FileRefusal refusal) {
            return new Outline(
                    List.of(), List.of(), refusal.remark().problem().setting().isPresent());
        }
    }

    private static Source open(String fileName, byte[] content, Dialect dialect) {
        QuestionCollector deck = new QuestionCollector(fileName);
        if (content.length > LARGEST_FILE) {
            throw deck.refuse("file.tooLarge");
        }
        return new Source(content, dialect, deck);
    }

    private static <T> T guarded(Source source, Function<Source, T> reader) {
        QuestionCollector deck = source.deck();
        // Libraries look for their parts through this loader, which may be a game's.
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(QuestionFiles.class.getClassLoader());
        try {
            return reader.apply(source);
        } catch (UncheckedIOException e) {
            throw deck.refuse("file.damaged");
        } catch (OutOfMemoryError e) {
            // A parser may be made to hold one endless comment or attribute.
            throw deck.tooMuchText();
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    static void readAny(Source source) {
        owner(source).read(source, source.deck());
    }

    private static Format owner(Source source) {
        return Stream.concat(MARKED.stream(), (source.dialect().isTable() ? TABLES : TEXTS).stream())
                .filter(format -> format.owns(source))
                .findFirst()
                .orElseThrow();
    }
}
