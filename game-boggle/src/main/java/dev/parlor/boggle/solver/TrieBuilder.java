package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Lays out a {@link Lexicon} without making an object for each node. Sorted words meet the nodes of each depth in
 * breadth-first order, so one pass counts the nodes of each depth and a second writes each straight to its place.
 *
 * <p>This runs before the first prompt, mostly interpreted, so it reads bytes rather than call charAt.
 */
final class TrieBuilder {
    private final String[] words;
    private final int minLength;
    private final int[] nodesAtDepth = new int[Lexicon.MOST_TILES + 2];

    /** For each word, its tiles and how many of them begin the word before; 0 for a word to ignore. */
    private final short[] tileCounts;

    private final short[] sharedCounts;

    /** The tiles of the last word counted, from 0 to 25. */
    private byte[] previous = new byte[0];

    private int previousCount;

    TrieBuilder(String[] words, int minLength) {
        this.words = words;
        this.minLength = minLength;
        tileCounts = new short[words.length];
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
        byte[] tiles = words[index].getBytes(StandardCharsets.ISO_8859_1);
        int count = tiles.length < minLength ? 0 : toTiles(tiles);
        tileCounts[index] = (short) count;
        if (count == 0) {
            return true;
        }
        int shared = 0;
        while (shared < count && shared < previousCount && tiles[shared] == previous[shared]) {
            shared++;
        }
        if (shared < previousCount && (shared == count || tiles[shared] < previous[shared])) {
            return false;
        }
        sharedCounts[index] = (short) shared;
        for (int depth = shared + 1; depth <= count; depth++) {
            nodesAtDepth[depth]++;
        }
        previous = tiles;
        previousCount = count;
        return true;
    }

    /** Turns letters into tiles in place, and returns how many there are, or 0 if no board can hold them. */
    private static int toTiles(byte[] letters) {
        int count = 0;
        for (int at = 0; at < letters.length; at++) {
            int letter = letters[at];
            if (letter < 'a' || letter > 'z' || (letter == 'q' && (++at == letters.length || letters[at] != 'u'))) {
                return 0;
            }
            letters[count++] = (byte) (letter - 'a');
        }
        return count <= Lexicon.MOST_TILES ? count : 0;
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
            if (tileCounts[index] > 0) {
                place(index, nodes, nextAtDepth);
            }
        }
        return nodes;
    }

    /** Adds the nodes that a word does not share. The newest node of each depth is on this word's path. */
    private void place(int index, long[] nodes, int[] nextAtDepth) {
        byte[] tiles = words[index].getBytes(StandardCharsets.ISO_8859_1);
        int count = toTiles(tiles);
        for (int depth = sharedCounts[index]; depth < count; depth++) {
            nodes[nextAtDepth[depth] - 1] |= 1L << tiles[depth];
            nodes[nextAtDepth[depth + 1]++] = (long) nextAtDepth[depth + 2] << 32;
        }
        nodes[nextAtDepth[count] - 1] |=
                1L << Lexicon.WORD_BIT | (long) Board.points(tiles.length) << Lexicon.POINTS_SHIFT;
    }
}
