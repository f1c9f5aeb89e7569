package dev.parlor.school.work;

import dev.parlor.api.Mark;
import dev.parlor.api.Text;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.util.Optional;

/** What makes an assignment done. */
public record Target(Kind kind, int amount) {

    private static final int MOST = 1_000_000;

    /** The store keeps these names. */
    public enum Kind {
        /** So many finished matches. */
        TIMES,
        MINUTES,
        /** So many points in one finished match. */
        SCORE,
        /** One try, at a paper that is the same for all, of which nothing reaches a pupil until the marks are released. */
        TEST
    }

    public Target {
        amount = kind == Kind.TEST ? 1 : amount;
        if (amount < 1 || amount > MOST) {
            throw new BadInput("work.badTarget", MOST);
        }
    }

    /** Returns how much of the amount a pupil has. */
    public int reached(Work work) {
        int done = switch (kind) {
            case TIMES, TEST -> work.finished();
            case MINUTES -> (int) work.busy().toMinutes();
            case SCORE -> work.best();
        };
        return Math.max(0, Math.min(amount, done));
    }

    public Work.Status status(Work work) {
        return reached(work) == amount
                ? Work.Status.DONE
                : work.matches() > 0 ? Work.Status.STARTED : Work.Status.NOT_STARTED;
    }

    /** Returns a pupil's mark, wherever one is shown. A test has none until it is handed in. */
    public Optional<Mark> mark(Work work) {
        return Optional.of(work.mark()).filter(mark -> kind == Kind.TEST ? work.finished() > 0 : mark.asked() > 0);
    }

    public Text inWords() {
        return Wording.text("work.target." + kind, amount);
    }
}
