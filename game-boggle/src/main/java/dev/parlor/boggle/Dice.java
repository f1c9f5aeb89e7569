package dev.parlor.boggle;

import dev.parlor.boggle.solver.Alphabet;
import dev.parlor.boggle.solver.DiceBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** A set of dice, each the six letters on its faces. */
record Dice(Size size, Alphabet alphabet, List<String> faces) {
    private static final int FACES = 6;

    // The official English dice, with Q for Qu.
    private static final String FOUR =
            "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ";
    private static final String FIVE =
            "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU";

    /** Returns the English dice of the 4x4 or the 5x5 board. */
    static Dice official(Size size) {
        String faces = size == Size.FOUR ? FOUR : FIVE;
        return new Dice(
                size, Alphabet.A_TO_Z, List.of(faces.toLowerCase(Locale.ROOT).split(" ", -1)));
    }

    /**
     * Returns dice on which each letter has about the share of the faces that it has of the words' tiles. A letter's
     * faces go to different dice, so that every roll is varied.
     */
    static Dice counted(Size size, Alphabet alphabet, List<String> words) {
        String letters = alphabet.letters();
        long[] counts = new long[letters.length()];
        for (String word : words) {
            String tiles = alphabet.tiles(word);
            for (int at = 0; at < tiles.length(); at++) {
                counts[letters.indexOf(tiles.charAt(at))]++;
            }
        }
        int dice = size.side * size.side;
        int[] given = new int[counts.length];
        for (int face = 0; face < dice * FACES; face++) {
            given[mostOwed(counts, given)]++;
        }
        StringBuilder all = new StringBuilder();
        for (int letter = 0; letter < given.length; letter++) {
            all.append(letters.substring(letter, letter + 1).repeat(given[letter]));
        }
        List<String> faces = new ArrayList<>();
        for (int die = 0; die < dice; die++) {
            StringBuilder six = new StringBuilder();
            for (int face = die; face < all.length(); face += dice) {
                six.append(all.charAt(face));
            }
            faces.add(six.toString());
        }
        return new Dice(size, alphabet, List.copyOf(faces));
    }

    /** Shares out as seats are by highest averages. A letter gets its first face for a tenth of a face's worth. */
    private static int mostOwed(long[] counts, int[] given) {
        int best = 0;
        for (int letter = 1; letter < counts.length; letter++) {
            if (counts[letter] * (10L * given[best] + 1) > counts[best] * (10L * given[letter] + 1)) {
                best = letter;
            }
        }
        return best;
    }

    DiceBoard roll(Random random) {
        List<String> dice = new ArrayList<>(faces);
        Collections.shuffle(dice, random);
        StringBuilder letters = new StringBuilder();
        for (String die : dice) {
            letters.append(die.charAt(random.nextInt(die.length())));
        }
        return new DiceBoard(size.side, size.side, letters.toString(), alphabet);
    }
}
