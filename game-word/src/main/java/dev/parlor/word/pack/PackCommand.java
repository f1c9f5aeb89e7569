package dev.parlor.word.pack;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.parlor.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The pack tool's command line and output. */
@Command(name = "parlor tool word pack", description = "Shows how a question file is read.", sortOptions = false)
final class PackCommand {
    @Parameters(paramLabel = "FILE", description = "CSV, TSV, xlsx, an Anki or Quizlet export, GIFT or trivia JSON.")
    private String file = "";

    @Option(names = "--json", description = "Print the questions as JSON.")
    private boolean json;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The text's encoding, such as windows-1254.")
    private @Nullable String encoding;

    @Option(names = "--separator", paramLabel = "TEXT", description = "What stands between cells: tab, or any text.")
    private @Nullable String separator;

    @Option(names = "--columns", paramLabel = "Q,A", description = "The question's and answer's numbers or names.")
    private @Nullable String columns;

    @Option(names = "--sheet", paramLabel = "NAME", description = "A workbook's sheet, by name or number.")
    private @Nullable String sheet;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    int start(PrintWriter out, PrintWriter err, String... args) {
        CommandLine command = new CommandLine(this).setExpandAtFiles(false);
        try {
            command.parseArgs(args);
            if (help) {
                command.usage(out, CommandLine.Help.Ansi.OFF);
            } else {
                show(out, err);
            }
            out.flush();
            return 0;
        } catch (CommandLine.ParameterException e) {
            throw new InputException(Text.printable(e.getMessage() + "; see --help."));
        } catch (NoSuchFileException e) {
            throw new InputException(Text.printable("There is no file '" + file + "'; check its name and folder."));
        } catch (AccessDeniedException e) {
            throw new InputException(Text.printable("'" + file + "' may not be read; check its permissions."));
        } catch (IOException | InvalidPathException e) {
            throw new InputException(Text.printable("'" + file + "' cannot be read: " + e.getMessage()));
        }
    }

    private void show(PrintWriter out, PrintWriter err) throws IOException {
        Dialect dialect = new Dialect(
                Optional.ofNullable(encoding),
                Optional.ofNullable(separator),
                Optional.ofNullable(columns),
                Optional.ofNullable(sheet));
        List<Card> cards = Packs.read(file, content(), dialect, err::println);
        err.flush();
        if (json) {
            printJson(cards, out);
            return;
        }
        for (Card card : cards) {
            out.println(card.question() + " -> " + String.join(" | ", card.answers())
                    + (card.choices().isEmpty() ? "" : "  (choices: " + String.join(" | ", card.choices()) + ")")
                    + (card.tags().isEmpty() ? "" : "  [" + String.join(", ", card.tags()) + "]"));
        }
        out.println(cards.size() + (cards.size() == 1 ? " question" : " questions"));
    }

    private byte[] content() throws IOException {
        if (Files.isDirectory(Path.of(file))) {
            throw new InputException(Text.printable("'" + file + "' is a folder; name a file in it."));
        }
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return in.readNBytes(Packs.LARGEST_FILE + 1);
        }
    }

    private static void printJson(List<Card> cards, PrintWriter out) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartArray();
            for (Card card : cards) {
                json.writeStartObject();
                json.writeStringField("question", card.question());
                printArray(json, "answers", card.answers());
                printArray(json, "choices", card.choices());
                printArray(json, "tags", card.tags());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        out.println();
    }

    private static void printArray(JsonGenerator json, String name, List<String> texts) throws IOException {
        json.writeFieldName(name);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
}
