package dev.parlor.math;

/** Counts a lesson's answers, so that it can get easier before the misses mount. */
final class Morale {
    /** A little over the seven in ten that a child should get right. */
    private static final double LEAST_RIGHT = 0.72;

    /** Where a child has earlier facts that they know, those lift a lesson to this share. */
    private static final double LIFT_TO = 0.8;

    /** A likely miss is risked only above this share, since any question may be missed. */
    private static final double AIM = 0.75;

    /** For that, a lesson starts as if so many had been right. */
    private static final double SPARE = 2.4;

    private int right;
    private int asked;

    /** Counts an answer, and returns whether it was right. */
    boolean note(boolean wasRight) {
        asked++;
        right += wasRight ? 1 : 0;
        return wasRight;
    }

    boolean canBearAMiss() {
        return right + SPARE >= AIM * (asked + 1 + SPARE);
    }

    boolean needsALift() {
        return right < LIFT_TO * asked;
    }

    boolean isLow() {
        return right < LEAST_RIGHT * asked;
    }
}
