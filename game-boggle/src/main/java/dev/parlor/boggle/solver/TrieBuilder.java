package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;
import java.util.Arrays;

/**
 * Lays out a {@link Lexicon} without making an object for each node. Sorted words meet the nodes of each depth in
 * breadth-first order, so one pass counts the nodes of each depth and a second writes each straight to its place.
 *
 * <p>This runs before the first prompt, mostly interpreted, so it reads arrays rather than call charAt.
 */
final class TrieBuilder {
    /** A step down the trie is a tile, but a letter past the 26th takes two. */
    private static final int MOST_STEPS = 2 * Lexicon.MOST_TILES;

    private final byte[] numbers;
    private final boolean qu;
    private final String[] words;
    private final int minLength;
    private final int[] nodesAtDepth = new int[MOST_STEPS + 2];

    /** For each word, its steps and how many of them begin the word before; 0 for a word to ignore. */
    private final short[] stepCounts;

    private final short[] sharedCounts;

    /** The steps of the word at hand and of the last one counted, each the bit that it sets in its parent. */
    private byte[] steps = new byte[MOST_STEPS];

    private byte[] previous = new byte[MOST_STEPS];

    private int previousCount;

    TrieBuilder(String[] words, int minLength, Alphabet alphabet) {
        numbers = alphabet.numbers;
        qu = alphabet.hasQu();
        this.words = words;
        this.minLength = minLength;
        stepCounts = new short[words.length];
        sharedCounts = new short[words.length];
    }

    /** Counts the nodes, or returns false if the words need sorting first. */
    boolean measure() {
        Arrays.fill(nodesAtDepth, 0);
        previousCount = 0;
        for (int index = 0; index < words.length; index++) {
            if (!measure(index)) {
                return false;
            }
        }
        return true;
    }

    private boolean measure(int index) {
        int count = words[index].length() < minLength ? 0 : toSteps(words[index]);
        stepCounts[index] = (short) count;
        if (count == 0) {
            return true;
        }
        int shared = 0;
        while (shared < count && shared < previousCount && steps[shared] == previous[shared]) {
            shared++;
        }
        if (shared < previousCount && (shared == count || steps[shared] < previous[shared])) {
            return false;
        }
        sharedCounts[index] = (short) shared;
        for (int depth = shared + 1; depth <= count; depth++) {
            nodesAtDepth[depth]++;
        }
        byte[] spare = previous;
        previous = steps;
        steps = spare;
        previousCount = count;
        return true;
    }

    /** Writes a word's steps, and returns how many there are, or 0 if no board can hold it. */
    private int toSteps(String word) {
        char[] letters = word.toCharArray();
        int count = 0;
        for (int at = 0, tiles = 1; at < letters.length; at++, tiles++) {
            char letter = letters[at];
            int number = letter < numbers.length ? numbers[letter] : -1;
            if (number < 0
                    || tiles > Lexicon.MOST_TILES
                    || (letter == 'q' && qu && (++at == letters.length || letters[at] != 'u'))) {
                return 0;
            }
            if (number >= Lexicon.DIRECT_LETTERS) {
                steps[count++] = Lexicon.FURTHER_BIT;
                number -= Lexicon.DIRECT_LETTERS;
            }
            steps[count++] = (byte) number;
        }
        return count;
    }

    long[] build() {
        int[] nextAtDepth = new int[nodesAtDepth.length];
        long total = 1;
        for (int depth = 1; depth < nextAtDepth.length; depth++) {
            nextAtDepth[depth] = (int) total;
            total += nodesAtDepth[depth];
        }
        if (total > Lexicon.MOST_NODES) {
            throw new InputException("The dictionary is too large: its words begin in " + (total - 1)
                    + " different ways, and the solver holds fewer than " + Lexicon.MOST_NODES
                    + ". Use a shorter list.");
        }
        long[] nodes = new long[(int) total];
        nodes[Lexicon.ROOT] = 1L << 32;
        nextAtDepth[0] = Lexicon.ROOT + 1;
        for (int index = 0; index < words.length; index++) {
            if (stepCounts[index] > 0) {
                place(index, nodes, nextAtDepth);
            }
        }
        return nodes;
    }

    /** Adds the nodes that a word does not share. The newest node of each depth is on this word's path. */
    private void place(int index, long[] nodes, int[] nextAtDepth) {
        int count = toSteps(words[index]);
        for (int depth = sharedCounts[index]; depth < count; depth++) {
            nodes[nextAtDepth[depth] - 1] |= 1L << steps[depth];
            nodes[nextAtDepth[depth + 1]++] = (long) nextAtDepth[depth + 2] << 32;
        }
        nodes[nextAtDepth[count] - 1] |=
                1L << Lexicon.WORD_BIT | (long) DiceBoard.points(words[index].length()) << Lexicon.POINTS_SHIFT;
    }
}
