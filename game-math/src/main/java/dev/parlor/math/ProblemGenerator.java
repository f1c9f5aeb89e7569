package dev.parlor.math;

import java.util.Random;

/** Draws the problems of the classic quiz. */
interface ProblemGenerator {
    /** Draws a multiplication whose product is from 1 to the limit. */
    Fact multiplication(int limit, Random random);

    /** Draws an exact division whose first number is from 1 to the limit. */
    Fact division(int limit, Random random);
}
