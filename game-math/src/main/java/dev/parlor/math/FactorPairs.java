package dev.parlor.math;

import java.util.Random;

/**
 * Draws the smaller factor first, up to the square root of the limit, and then a partner that fits. That reaches every
 * pair in constant time, and a 1 comes up only once in about root-of-the-limit draws.
 */
final class FactorPairs implements ProblemGenerator {
    @Override
    public Fact multiplication(int limit, Random random) {
        int smaller = 1 + random.nextInt((int) Math.sqrt(limit));
        int larger = smaller + random.nextInt(limit / smaller - smaller + 1);
        return random.nextBoolean()
                ? new Fact(smaller, Operation.MUL, larger)
                : new Fact(larger, Operation.MUL, smaller);
    }

    @Override
    public Fact division(int limit, Random random) {
        Fact product = multiplication(limit, random);
        return new Fact(product.answer(), Operation.DIV, product.right());
    }
}
