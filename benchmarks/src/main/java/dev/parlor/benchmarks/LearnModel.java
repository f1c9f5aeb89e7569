package dev.parlor.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Ways that a simulated child might remember one fact. None is FSRS, which schedules the practice. The numbers are
 * assumptions of a plausible size, not fits to children.
 */
enum LearnModel {
    /** In the style of ACT-R: each meeting leaves a trace that fades by a power law, faster if the fact was fresh. */
    ACTIVATION {
        @Override
        Trace trace(double ease, boolean known, Random random) {
            return new Activation(ease, known);
        }
    },
    /** Recall halves with each half-life, which grows most when a fact is recalled with effort. */
    HALF_LIFE {
        @Override
        Trace trace(double ease, boolean known, Random random) {
            return new HalfLife(ease, known);
        }
    },
    /** A fact is unknown, held for a few days, or learned for good, and each meeting may move it up. */
    ALL_OR_NONE {
        @Override
        Trace trace(double ease, boolean known, Random random) {
            return new AllOrNone(ease, known, random);
        }
    };

    /** One child's memory of one fact. Time is in days. */
    interface Trace {
        double chance(double now);

        /** The child was asked, and then saw the answer. */
        void meet(double now, boolean right);
    }

    /**
     * Starts a memory.
     *
     * @param ease about 1, and more for a fact that is quicker to learn
     * @param known whether the child knew the fact before the first day
     */
    abstract Trace trace(double ease, boolean known, Random random);

    private static final class Activation implements Trace {
        /** Time away from practice interferes less, so a day counts as this many seconds. */
        private static final double DAY = 2160;

        private record Meeting(double day, double decay) {}

        private final List<Meeting> meetings = new ArrayList<>();
        private final double boost;

        Activation(double ease, boolean known) {
            boost = 0.5 * Math.log(ease);
            for (int i = 0; known && i < 15; i++) {
                meetings.add(new Meeting(-10 - 10 * i, 0.2));
            }
        }

        @Override
        public double chance(double now) {
            return 1 / (1 + Math.exp((-0.7 - boost - Math.log(strength(now))) / 0.25));
        }

        @Override
        public void meet(double now, boolean right) {
            meetings.add(new Meeting(now, 0.18 + 0.22 * strength(now)));
        }

        private double strength(double now) {
            double sum = 0;
            for (Meeting meeting : meetings) {
                double days = now - meeting.day();
                double seconds = Math.min(days * 86_400, 200 + days * DAY);
                sum += Math.pow(Math.max(seconds, 1), -meeting.decay());
            }
            return sum;
        }
    }

    private static final class HalfLife implements Trace {
        private final double ease;
        private double halfLife;
        private double met;

        HalfLife(double ease, boolean known) {
            this.ease = ease;
            halfLife = known ? 365 : 0;
        }

        @Override
        public double chance(double now) {
            return halfLife == 0 ? 0 : Math.pow(2, (met - now) / halfLife);
        }

        @Override
        public void meet(double now, boolean right) {
            double effort = 1 - chance(now);
            halfLife = right ? halfLife * (1 + 4 * ease * effort) : 0.7 * halfLife + 2 * ease * effort;
            met = now;
        }
    }

    private static final class AllOrNone implements Trace {
        private final double ease;
        private final Random random;
        private boolean learned;
        private double heldUntil = -1;

        AllOrNone(double ease, boolean known, Random random) {
            this.ease = ease;
            this.random = random;
            learned = known;
        }

        @Override
        public double chance(double now) {
            return learned ? 0.98 : now < heldUntil ? 0.8 : 0.02;
        }

        @Override
        public void meet(double now, boolean right) {
            // A fact that is still held takes less effort, and so teaches less.
            learned |= random.nextDouble() < (now < heldUntil ? 0.1 : 0.25) * ease;
            heldUntil = Math.max(heldUntil, now - ease * Math.log(1 - random.nextDouble()));
        }
    }
}
