package dev.parlor.engine.load;

import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The threads that games never gave back. Java cannot kill one, so each is left to run and their number is capped. */
public final class StuckThreads {
    static final int MOST = 32;

    /** The edition of the game that each thread belongs to. */
    private static final Map<Thread, String> THREADS = new ConcurrentHashMap<>();

    private static volatile boolean any;

    private StuckThreads() {}

    /** Returns whether this process has ever had to leave a game's thread running. */
    public static boolean any() {
        return any;
    }

    /** Gives up on a thread, and returns the failure that says where it is stuck. */
    static GameFailure abandon(Thread thread, Duration patience) {
        Throwable stuck = new Throwable("The game's thread was here");
        stuck.setStackTrace(thread.getStackTrace());
        thread.interrupt();
        any = true;
        return new GameFailure(
                GameFailure.at(stuck, Wording.text("fault.hang", patience.toSeconds())), stuck, GameFailure.Kind.HANG);
    }

    /** Gives up on a match's thread, and switches its game off for as long as that thread runs. */
    public static GameFailure abandon(LoadedGame game, Thread thread, Duration patience) {
        THREADS.put(thread, game.edition());
        return abandon(thread, patience);
    }

    /** Throws if the game may not start another match. */
    public static void admit(LoadedGame game) {
        THREADS.keySet().removeIf(thread -> !thread.isAlive());
        if (THREADS.containsValue(game.edition())) {
            throw GameFailure.switchedOff(Wording.text("fault.switchedOff"));
        }
        if (THREADS.size() >= MOST) {
            throw GameFailure.switchedOff(Wording.text("fault.tooManyHangs"));
        }
    }
}
