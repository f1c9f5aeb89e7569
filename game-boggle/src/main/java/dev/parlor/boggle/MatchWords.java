package dev.parlor.boggle;

import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.words.Definitions;
import dev.parlor.boggle.words.OwnList;
import dev.parlor.boggle.words.TileSpelling;
import dev.parlor.boggle.words.Vocabulary;
import java.util.List;
import java.util.Optional;

/** The words that a match is played on: a language's, or the player's own list screened as that language is. */
record MatchWords(Vocabulary language, Optional<OwnList> own) {
    private static final Definitions DEFINITIONS = new Definitions();

    TileSpelling spelling() {
        return own.isPresent() ? own.get().spelling() : language.spelling();
    }

    /** Returns every word that counts, in order. */
    List<String> all() {
        return own.isEmpty()
                ? language.all()
                : own.get().words().stream()
                        .filter(word -> !language.isOffensive(word))
                        .sorted()
                        .toList();
    }

    List<String> common() {
        return own.isEmpty()
                ? language.common()
                : own.get().words().stream().filter(language::isFitToShow).toList();
    }

    int points(Worth worth, Size size) {
        return worth.on(size) * (own.isPresent() ? 100 : language.richness()) / 100;
    }

    Dice dice(Size size) {
        return isEnglish() && size != Size.SIX
                ? Dice.official(size)
                : Dice.counted(size, spelling().alphabet(), hasOwnLetters() ? common() : language.common());
    }

    /** Returns a word as players are shown it. */
    String capitals(String word) {
        return spelling().capitals(own.isPresent() ? word : language.written(word));
    }

    Optional<String> meaning(String word) {
        return isDefined(word) ? DEFINITIONS.of(word) : Optional.empty();
    }

    Optional<String> clue(String word) {
        return isDefined(word) ? DEFINITIONS.asClue(word) : Optional.empty();
    }

    /** Whether an offensive word stands in plain sight, along a row or down a column. */
    boolean spellsOffence(DiceBoard board) {
        int side = board.rows();
        for (int start = 0; start < board.cells(); start++) {
            StringBuilder across = new StringBuilder();
            StringBuilder down = new StringBuilder();
            for (int step = 0; step < side; step++) {
                if ((start % side + step < side
                                && language.isOffensive(
                                        across.append(board.tile(start + step)).toString()))
                        || (start / side + step < side
                                && language.isOffensive(down.append(board.tile(start + step * side))
                                        .toString()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The English lists share their definitions, but a save must not meet one that its own list never had. */
    private boolean isDefined(String word) {
        return isEnglish() && language.isCommon(word);
    }

    private boolean isEnglish() {
        return language.isEnglish() && !hasOwnLetters();
    }

    private boolean hasOwnLetters() {
        return own.isPresent() && own.get().hasOwnLetters();
    }
}
