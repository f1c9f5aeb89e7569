package dev.parlor.engine.match;

import dev.parlor.api.Verdict;
import dev.parlor.questions.judge.Judge;
import java.time.Duration;

/** The engine's {@link Verdict}. It lives on the game's thread. */
final class Ruling extends Verdict {
    private final Judge.Finding finding;
    private final TakenReply reply;
    private final Duration time;
    private boolean right;
    private int points;
    private Runnable appeal = Ruling::noAppeal;

    Ruling(Judge.Finding finding, boolean lenient, TakenReply reply, Duration time) {
        this.finding = finding;
        this.reply = reply;
        this.time = time;
        this.right = finding.kind() == Kind.RIGHT || (lenient && isRightLetters());
    }

    @Override
    public Kind kind() {
        return finding.kind();
    }

    @Override
    public boolean isRight() {
        return right;
    }

    @Override
    public String marked() {
        return finding.marked();
    }

    @Override
    public String typed() {
        return reply.text();
    }

    @Override
    public boolean timedOut() {
        return reply.timedOut();
    }

    @Override
    public Duration time() {
        return time;
    }

    @Override
    public int points() {
        return points;
    }

    @Override
    public void accept() {
        appeal.run();
    }

    /** Lets the game accept it, after which this is done. */
    void openAppeal(Runnable then) {
        appeal = () -> {
            right = true;
            then.run();
        };
    }

    void recorded(int gained) {
        points = gained;
        appeal = Ruling::noAppeal;
    }

    private static void noAppeal() {
        throw new IllegalStateException("Only a miss that is still open to appeal can be accepted");
    }
}
