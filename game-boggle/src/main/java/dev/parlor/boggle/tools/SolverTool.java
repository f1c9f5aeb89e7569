package dev.parlor.boggle.tools;

import dev.parlor.api.InputException;
import dev.parlor.api.Tool.Shell;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.input.DictionaryFile;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.tools.Arguments.Flag;
import dev.parlor.boggle.words.OwnList;
import dev.parlor.boggle.words.Vocabulary;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What both tools share: the dictionary, help, and errors in one line. */
abstract class SolverTool {
    private static final int LARGEST_FILE = 20 * 1024 * 1024;
    private static final int MOST_LETTERS = 2500;

    private static final Flag DICTIONARY = new Flag("--dictionary", "FILE", "Use this word list, one word a line.");
    private static final Flag WORDS =
            new Flag("--words", "NAME", "The language: en (default), en-US, en-GB, fr, es or de.");
    private static final Flag LETTERS =
            new Flag("--letters", "own", "With --dictionary: take the alphabet from its words.");
    private static final Flag MIN_LENGTH = new Flag("--min-length", "N", "The fewest letters in a word (default 3).");
    private static final Flag HELP = new Flag("--help", "", "Show this help.");

    private final String usage;
    private final List<Flag> flags;

    /** Takes the lines that its help starts with, and the option that only it has. */
    SolverTool(String usage, Flag own) {
        this.usage = usage;
        this.flags = List.of(DICTIONARY, WORDS, LETTERS, MIN_LENGTH, own, HELP);
    }

    abstract void run(Lexicon lexicon, BoardText boards, Arguments given, Shell shell) throws IOException;

    final int start(Shell shell) {
        Arguments given = new Arguments(flags, shell.arguments());
        if (given.value(HELP).isPresent()) {
            shell.out().print(usage);
            flags.forEach(flag -> shell.out().format(Locale.ROOT, "  %-18s %s\n", flag.form(), flag.help()));
            return 0;
        }
        if (given.operands().isEmpty()) {
            throw new InputException("Missing the board or file; see --help.");
        }
        try {
            int minLength = given.number(MIN_LENGTH, 3, MOST_LETTERS);
            OwnList list = words(given, shell);
            run(
                    Lexicon.of(list.words(), minLength, list.spelling().alphabet()),
                    new BoardText(list.spelling()),
                    given,
                    shell);
            return 0;
        } catch (IOException e) {
            throw new InputException("A file cannot be read: " + e.getMessage());
        }
    }

    static String read(Shell shell, String file) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Reader in = shell.open(file)) {
            char[] buffer = new char[1 << 16];
            for (int count = 0; count >= 0 && text.length() <= LARGEST_FILE; count = in.read(buffer)) {
                text.append(buffer, 0, count);
            }
        }
        if (Math.max(text.length(), shell.size(file).orElse(0)) > LARGEST_FILE) {
            throw new InputException("'" + file + "' is larger than 20 MB, which is the limit.");
        }
        if (text.indexOf("\uFFFD") >= 0) {
            throw new InputException("'" + file + "' is not in Unicode, so its letters are unknown; save it as UTF-8.");
        }
        return text.toString();
    }

    private static OwnList words(Arguments given, Shell shell) throws IOException {
        if (!given.value(LETTERS).orElse("own").equals("own")) {
            throw new InputException("--letters takes only 'own'; see --help.");
        }
        Vocabulary vocabulary = Vocabulary.named(given.value(WORDS).orElse("en"));
        Optional<String> file = given.value(DICTIONARY);
        if (file.isEmpty()) {
            return new OwnList(vocabulary.all(), vocabulary.spelling(), false);
        }
        OwnList own = DictionaryFile.read(
                file.get(),
                read(shell, file.get()),
                true,
                vocabulary,
                given.value(LETTERS).isPresent(),
                note -> shell.err().println(note.replaceAll("\\p{Cc}", "?")));
        shell.err().flush();
        return own;
    }
}
