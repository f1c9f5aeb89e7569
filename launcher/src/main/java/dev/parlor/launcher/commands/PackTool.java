package dev.parlor.launcher.commands;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.parlor.api.Question;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.Reading;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The tool behind {@link Question#tool}, which shows how a file of questions is read. */
@Command(name = "pack", sortOptions = false, customSynopsis = "parlor tool GAME pack FILE [OPTION]...")
public final class PackTool implements ToolProvider {
    @Parameters(paramLabel = "FILE", descriptionKey = "operand.pack")
    String file = "";

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    @Option(names = "--save", paramLabel = "FILE", descriptionKey = "flag.save")
    @Nullable
    String save;

    @CommandLine.Mixin
    QuestionFlags flags = new QuestionFlags();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            descriptionKey = "flag.help")
    boolean help;

    @Override
    public String name() {
        return Question.class.getName();
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... args) {

        CommandLine command = new CommandLine(this)
                .setResourceBundle(new HelpTexts(Streams.readerOf(out)))
                .setExpandAtFiles(false)
                .setInterpolateVariables(false);
        try {
            command.parseArgs(args);
            if (help) {
                command.usage(out, CommandLine.Help.Ansi.OFF);
            } else {
                OptionValue content = OptionValue.read(OptionText.path(file), true);

                show(QuestionFiles.read(file, content.bytes(), flags.dialect()).inLanguage(flags.language), out, err);
            }
        } catch (CommandLine.ParameterException e) {
            throw new BadInput("pack.usage", e.getMessage());
        }
        out.flush();
        return 0;
    }

    private void show(Reading reading, PrintWriter out, PrintWriter err) {
        Language reader = Streams.readerOf(out);
        reading.remarks().forEach(remark -> err.print(reader.words(remark.forTerminal()) + "\n"));
        err.flush();
        List<Question> questions = reading.questions();
        if (save != null) {
            String language = flags.language.isEmpty() ? reading.language() : flags.language;
            try {
                Files.write(OptionText.path(save), SetFile.write(questions, reading.title(), language), CREATE_NEW);
            } catch (IOException e) {
                throw new BadInput("pack.unsaved", SafeText.quote(save));
            }
        }
        if (json) {
            SetFile.writeJson(questions, out);
            out.print("\n");
        } else {
            questions.forEach(question -> out.print(line(question, reader) + "\n"));
            out.print(reader.words("pack.count", questions.size()) + "\n");
        }
    }

    private static String line(Question question, Language reader) {
        AnswerKind kind = AnswerKind.of(question);
        String asked = ((question.picture().isPresent() ? reader.words("questions.picture") + " " : "")
                        + question.text())
                .strip();
        return (asked.isEmpty() ? "" : asked + " -> ")
                + String.join(" | ", question.answers())
                + (question.choices().isEmpty()
                        ? ""
                        : "  " + reader.words("pack.choices", String.join(" | ", question.choices())))
                + (kind == AnswerKind.WORDS || kind == AnswerKind.CHOICE || kind == AnswerKind.SPELLING
                        ? ""
                        : "  (" + reader.words("kind." + kind) + ")")
                + (question.tags().isEmpty() ? "" : "  [" + String.join(", ", question.tags()) + "]")
                + question.timeLimit()
                        .map(limit -> "  " + reader.words("pack.seconds", limit.toSeconds()))
                        .orElse("")
                + (question.explanation().isEmpty() ? "" : "  " + reader.words("pack.why", question.explanation()));
    }
}
