package dev.parlor.math;

import dev.parlor.api.Text;

/** One lesson at a level of the course. */
interface Lesson {
    /** Takes all the steps that the tutor has left. */
    void teach();

    /** Returns what the next lesson at this level needs to know, as one word. */
    String notes();

    boolean isPassed();

    /** Returns how far the player is through a level that they have not passed. */
    Text standing();
}
