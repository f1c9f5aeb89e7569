package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;
import java.util.Arrays;
import java.util.List;

/**
 * The words to look for, as a trie of tiles. Immutable, so threads share one.
 *
 * <p>Nodes are numbered breadth first, which makes siblings contiguous and keeps the busy top of the trie together in
 * the cache. A node is one long: from the lowest bit, 26 for the letters that can follow, 4 for a word's points, one
 * spare, one for "a word ends here" and 32 for the first child.
 */
public final class Lexicon {
    static final int ROOT = 0;
    static final int NONE = -1;
    static final int MOST_TILES = Board.LARGEST * Board.LARGEST;
    static final int WORD_BIT = 31;
    static final int POINTS_SHIFT = 26;

    /** 32 MB of nodes, which leaves room in a 256 MB heap for the list that they are made from. */
    static final int MOST_NODES = 4_000_000;

    final long[] nodes;

    private Lexicon(long[] nodes) {
        this.nodes = nodes;
    }

    /**
     * Makes one from words in any order, ignoring those that are too short or that no board can hold.
     *
     * @throws InputException if the trie would be too large
     */
    public static Lexicon of(List<String> words, int minLength) {
        String[] kept = words.toArray(new String[0]);
        TrieBuilder trie = new TrieBuilder(kept, minLength);
        if (!trie.measure()) {
            Arrays.sort(kept);
            trie.measure();
        }
        return new Lexicon(trie.build());
    }

    /** Says whether some board could spell this: it is a-z, has a u after every q and fits the largest board. */
    public static boolean canHold(String word) {
        int tiles = 0;
        for (int at = 0; at < word.length(); at++, tiles++) {
            char letter = word.charAt(at);
            if (letter < 'a' || letter > 'z' || (letter == 'q' && !word.startsWith("u", ++at))) {
                return false;
            }
        }
        return tiles > 0 && tiles <= MOST_TILES;
    }

    /** Returns the node that follows by a letter from 0 to 25, or {@link #NONE}. */
    int child(int node, int letter) {
        int letters = (int) nodes[node];
        return (letters >>> letter & 1) == 0
                ? NONE
                : (int) (nodes[node] >>> 32) + Integer.bitCount(letters & ((1 << letter) - 1));
    }

    /** Returns a bit for each letter that can follow. */
    int nextLetters(int node) {
        return (int) nodes[node] & ((1 << POINTS_SHIFT) - 1);
    }

    boolean isWord(int node) {
        return (nodes[node] >>> WORD_BIT & 1) != 0;
    }

    int points(int node) {
        return pointsOf(nodes[node]);
    }

    static int pointsOf(long packedNode) {
        return (int) packedNode >>> POINTS_SHIFT & 15;
    }
}
