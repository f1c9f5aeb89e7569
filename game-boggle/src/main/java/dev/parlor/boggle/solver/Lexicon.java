package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;
import java.util.Arrays;
import java.util.List;

/**
 * The words to look for, as a trie of tiles. Immutable, so threads share one.
 *
 * <p>Nodes are numbered breadth first, which makes siblings contiguous and keeps the busy top of the trie together in
 * the cache. A node is one long: from the lowest bit, 26 for the letters that can follow, 4 for a word's points, one
 * for "a further letter can follow", one for "a word ends here" and 32 for the first child. The letters past the 26th
 * hang from an extra last child, so that they cost a shorter alphabet nothing.
 */
public final class Lexicon {
    static final int ROOT = 0;
    static final int NONE = -1;
    static final int MOST_TILES = DiceBoard.LARGEST * DiceBoard.LARGEST;
    static final int WORD_BIT = 31;
    static final int POINTS_SHIFT = 26;
    static final int DIRECT_LETTERS = 26;
    static final int FURTHER_BIT = 30;
    private static final int DIRECT = (1 << DIRECT_LETTERS) - 1;

    /** 32 MB of nodes, which leaves room in a 256 MB heap for the list that they are made from. */
    static final int MOST_NODES = 4_000_000;

    final long[] nodes;

    private final Alphabet alphabet;

    private Lexicon(long[] nodes, Alphabet alphabet) {
        this.nodes = nodes;
        this.alphabet = alphabet;
    }

    /** Makes one for boards of A to Z with Qu. */
    public static Lexicon of(List<String> words, int minLength) {
        return of(words, minLength, Alphabet.A_TO_Z);
    }

    /**
     * Makes one from words in any order, ignoring those that are too short or that no board can hold.
     *
     * @throws InputException if the trie would be too large
     */
    public static Lexicon of(List<String> words, int minLength, Alphabet alphabet) {
        String[] kept = words.toArray(new String[0]);
        TrieBuilder trie = new TrieBuilder(kept, minLength, alphabet);
        if (!trie.measure()) {
            Arrays.sort(kept);
            trie.measure();
        }
        return new Lexicon(trie.build(), alphabet);
    }

    Alphabet alphabet() {
        return alphabet;
    }

    /** Returns the node that follows by a letter's number, or {@link #NONE}. */
    int child(int node, int letter) {
        int letters = (int) nodes[node];
        if (letter >= DIRECT_LETTERS) {
            return (letters >>> FURTHER_BIT & 1) == 0 ? NONE : child(further(node), letter - DIRECT_LETTERS);
        }
        return (letters >>> letter & 1) == 0
                ? NONE
                : (int) (nodes[node] >>> 32) + Integer.bitCount(letters & ((1 << letter) - 1));
    }

    /** Returns a bit for each letter that can follow. */
    long nextLetters(int node) {
        long direct = nodes[node] & DIRECT;
        return (nodes[node] >>> FURTHER_BIT & 1) == 0 ? direct : direct | nextLetters(further(node)) << DIRECT_LETTERS;
    }

    private int further(int node) {
        return (int) (nodes[node] >>> 32) + Long.bitCount(nodes[node] & DIRECT);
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
