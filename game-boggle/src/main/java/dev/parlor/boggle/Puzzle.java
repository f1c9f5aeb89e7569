package dev.parlor.boggle;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Cell;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import dev.parlor.boggle.solver.Word;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board with its words, and those of them that a player has found. */
final class Puzzle {
    /** Why a guess does not count. */
    enum Rejection {
        TOO_SHORT,
        FOUND_ALREADY,
        NOT_A_WORD,
        UNFIT,
        NOT_ON_THE_BOARD,
        DIE_USED_TWICE
    }

    private final DiceBoard board;
    private final int shortestWord;
    private final Map<String, Word> common = new LinkedHashMap<>();
    private final MatchWords words;
    private final Set<String> found = new HashSet<>();
    private List<String> allWords = List.of();
    private @Nullable Map<String, Word> rarer;

    /** The list of all words is large, so it is not read until a guess is not a common word. */
    Puzzle(DiceBoard board, int shortestWord, List<Word> common, MatchWords words) {
        this.board = board;
        this.shortestWord = shortestWord;
        this.words = words;
        for (Word word : common) {
            this.common.put(word.text(), word);
        }
    }

    MatchWords words() {
        return words;
    }

    int shortestWord() {
        return shortestWord;
    }

    Collection<Word> common() {
        return common.values();
    }

    Collection<Word> rarer() {
        return rarerByText().values();
    }

    List<Word> commonLeft() {
        List<Word> left = new ArrayList<>();
        for (Word word : common.values()) {
            if (!isFound(word)) {
                left.add(word);
            }
        }
        return left;
    }

    boolean isFound(Word word) {
        return found.contains(word.text());
    }

    boolean isCommon(Word word) {
        return common.containsKey(word.text());
    }

    /** Returns why a guess, as tiles spell it, does not count, or nothing if it does. */
    Optional<Rejection> judge(String guess) {
        if (guess.length() < shortestWord) {
            return Optional.of(Rejection.TOO_SHORT);
        }
        if (found.contains(guess)) {
            return Optional.of(Rejection.FOUND_ALREADY);
        }
        if (common.containsKey(guess) || rarerByText().containsKey(guess)) {
            return Optional.empty();
        }
        if (Collections.binarySearch(allWords, guess) < 0) {
            return Optional.of(Rejection.NOT_A_WORD);
        }
        if (!words.language().isFitToShow(guess)) {
            return Optional.of(Rejection.UNFIT);
        }
        return Optional.of(fitsReusingDice(guess) ? Rejection.DIE_USED_TWICE : Rejection.NOT_ON_THE_BOARD);
    }

    /** Marks as found a guess that counts. */
    Word accept(String guess) {
        found.add(guess);
        return requireNonNull(
                common.containsKey(guess) ? common.get(guess) : rarerByText().get(guess));
    }

    /** Returns the same puzzle for another player, without solving the board again. */
    Puzzle fresh() {
        Puzzle copy = new Puzzle(board, shortestWord, List.copyOf(common.values()), words);
        copy.rarer = rarerByText();
        copy.allWords = allWords;
        return copy;
    }

    List<Cell> cells(Word word) {
        return word.path().stream()
                .map(die -> Cell.at(die / board.columns(), die % board.columns()))
                .toList();
    }

    Screen screen(List<Integer> path) {
        return grid(path)
                .withMeter(Text.of("common"), common.size() - commonLeft().size(), common.size());
    }

    Screen grid(List<Integer> path) {
        List<List<String>> rows = new ArrayList<>();
        for (int cell = 0; cell < board.cells(); cell++) {
            if (cell % board.columns() == 0) {
                rows.add(new ArrayList<>());
            }
            String tile = board.tile(cell);
            rows.get(rows.size() - 1).add(words.spelling().capitals(tile.substring(0, 1)) + tile.substring(1));
        }
        return Screen.empty().withGrid(rows, path);
    }

    private Map<String, Word> rarerByText() {
        if (rarer == null) {
            allWords = words.all();
            List<String> candidates = new ArrayList<>();
            for (String word : allWords) {
                if (board.letters().indexOf(word.charAt(0)) >= 0
                        && !common.containsKey(word)
                        && usesBoardLetters(word)) {
                    candidates.add(word);
                }
            }
            rarer = new LinkedHashMap<>();
            for (Word word : new Solver(Lexicon.of(candidates, shortestWord, board.alphabet())).solve(board)) {
                if (words.language().isFitToShow(word.text())) {
                    rarer.put(word.text(), word);
                }
            }
        }
        return rarer;
    }

    private boolean usesBoardLetters(String word) {
        for (int i = 0; i < word.length(); i += board.alphabet().width(word.charAt(i))) {
            if (board.letters().indexOf(word.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the word could be traced if a path might stay on a die or come back to it. */
    private boolean fitsReusingDice(String word) {
        if (!board.alphabet().canHold(word)) {
            return false;
        }
        Set<Integer> reachable = IntStream.range(0, board.cells()).boxed().collect(Collectors.toSet());
        for (int i = 0; i < word.length(); i += board.alphabet().width(word.charAt(i))) {
            char letter = word.charAt(i);
            reachable = reachable.stream()
                    .filter(cell -> board.letters().charAt(cell) == letter)
                    .flatMap(cell -> IntStream.concat(IntStream.of(cell), IntStream.of(board.neighbours(cell)))
                            .boxed())
                    .collect(Collectors.toSet());
        }
        return !reachable.isEmpty();
    }
}
