package dev.parlor.boggle;

import dev.parlor.boggle.solver.Board;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The official dice, with Q for Qu, and the rules that go with each size. */
enum Dice {
    FOUR(
            4,
            3,
            "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ"),
    FIVE(
            5,
            4,
            "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU");

    final int side;
    final int shortestWord;
    private final String faces;

    Dice(int side, int shortestWord, String faces) {
        this.side = side;
        this.shortestWord = shortestWord;
        this.faces = faces.toLowerCase(Locale.ROOT);
    }

    /** Returns the set whose rules fit a board of any shape. */
    static Dice suiting(Board board) {
        return board.cells() < FIVE.side * FIVE.side ? FOUR : FIVE;
    }

    Board roll(Random random) {
        List<String> dice = Arrays.asList(faces.split(" ", -1));
        Collections.shuffle(dice, random);
        StringBuilder letters = new StringBuilder();
        for (String die : dice) {
            letters.append(die.charAt(random.nextInt(die.length())));
        }
        return new Board(side, side, letters.toString());
    }
}
