package dev.parlor.boggle;

import dev.parlor.api.InputException;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Text;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.input.DictionaryFile;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import dev.parlor.boggle.words.OwnList;
import dev.parlor.boggle.words.Vocabulary;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Sets up puzzles. It rolls until the common words on the board are worth about what the mode asks for. */
final class Dealer {
    /** How far from the wanted points a board may be. */
    static final double TOLERANCE = 0.08;

    /** A small word list may never reach the wanted points, and then the nearest of these rolls is played. */
    private static final int MOST_ROLLS = 2000;

    private static final Option<String> SIZE =
            Option.choice("size", "Dice along each side.", "4", "5", "6").withDefault("4");

    /** It has no default, since the name of a score table holds every option that has one. */
    private static final Option<Optional<String>> WORDS = Option.choice(
                    "words", "The language of the words; en if left out.", Vocabulary.NAMES.toArray(new String[0]))
            .optional();

    private static final Option<Optional<String>> LETTERS = Option.choice(
                    "letters", "With --dictionary: take the alphabet and dice from its words.", "own")
            .optional()
            .with(Option.Trait.ABOUT_FILE);
    private static final Option<Optional<OwnList>> DICTIONARY = Option.file(
                    "dictionary",
                    "Your own word list, one word a line.",
                    input -> DictionaryFile.read(
                            input.text(),
                            input.content(),
                            input.charset().name().startsWith("UTF"),
                            language(input.option(WORDS)),
                            input.option(LETTERS).isPresent(),
                            input::warn))
            .optional();
    private static final Option<Optional<DiceBoard>> BOARD = Option.text(
                    "board", "Play this board, such as PERS/LATG/SINE/TERS.", Dealer::board)
            .optional()
            .with(Option.Trait.ADVANCED);

    private final Map<List<Object>, Lexicon> bundled = new HashMap<>();

    @Inject
    Dealer() {}

    /** Returns the options that {@link #deal} reads, with a mode's own. Share codes depend on their places. */
    static Option<?>[] optionsAnd(Option<?>... own) {
        List<Option<?>> options = new ArrayList<>(List.of(SIZE, BOARD, DICTIONARY, WORDS, LETTERS));
        options.addAll(1, List.of(own));
        return options.toArray(new Option<?>[0]);
    }

    Puzzle deal(Match match, Worth worth) {
        MatchWords words = new MatchWords(language(match.option(WORDS)), match.option(DICTIONARY));
        Optional<DiceBoard> given = match.option(BOARD);
        Size size = given.isPresent() ? Size.suiting(given.get()) : Size.withSide(Integer.parseInt(match.option(SIZE)));
        Solver solver = new Solver(words.own().isPresent() ? lexicon(words, size) : bundled(words, size));
        DiceBoard board = given.isPresent()
                ? given.get()
                : roll(words, size, solver, words.points(worth, size), match.random("board"));
        return new Puzzle(board, size.shortestWord, solver.solve(board), words);
    }

    private static Vocabulary language(Optional<String> name) {
        return Vocabulary.named(name.orElse("en"));
    }

    private static DiceBoard roll(MatchWords words, Size size, Solver solver, int points, Random random) {
        Dice dice = words.dice(size);
        DiceBoard nearest = dice.roll(random);
        int distance = Integer.MAX_VALUE;
        for (int i = 0; i < MOST_ROLLS && distance > points * TOLERANCE; i++) {
            DiceBoard board = dice.roll(random);
            int off = Math.abs(solver.score(board) - points);
            if (off < distance && (off > points * TOLERANCE || !words.spellsOffence(board))) {
                nearest = board;
                distance = off;
            }
        }
        return nearest;
    }

    private synchronized Lexicon bundled(MatchWords words, Size size) {
        return bundled.computeIfAbsent(List.of(words.language(), size.shortestWord), any -> lexicon(words, size));
    }

    private static Lexicon lexicon(MatchWords words, Size size) {
        return Lexicon.of(words.common(), size.shortestWord, words.spelling().alphabet());
    }

    private static DiceBoard board(Option.Input input) {
        MatchWords words = new MatchWords(language(input.option(WORDS)), input.option(DICTIONARY));
        DiceBoard board;
        try {
            board = new BoardText(words.spelling()).line(input.text());
        } catch (InputException e) {
            // The tools share these reasons, and have no bundle.
            throw new InputException(Text.of("board.unreadable", String.valueOf(e.getMessage())));
        }
        // The solver refuses a pathological pair, and that should happen before the match.
        words.own()
                .ifPresent(
                        own -> new Solver(Lexicon.of(own.words(), Size.suiting(board).shortestWord, board.alphabet()))
                                .score(board));
        return board;
    }
}
