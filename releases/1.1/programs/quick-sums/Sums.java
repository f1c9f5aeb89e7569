package org.example;

import java.util.Random;

/** Sums of two numbers from 1 to 20. */
final class Sums implements Questions {
    @Override
    public Question next(Random random) {
        int a = 1 + random.nextInt(20);
        int b = 1 + random.nextInt(20);
        return new Question(a + " + " + b, a + b);
    }
}
