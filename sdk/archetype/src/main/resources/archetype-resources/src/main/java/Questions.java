package ${package};

import dev.parlor.api.Question;
import java.util.Random;

/** Where questions come from. */
interface Questions {
    /** Makes a question. All chance comes from {@code random}, so that a match can be replayed. */
    Question next(Random random);
}
