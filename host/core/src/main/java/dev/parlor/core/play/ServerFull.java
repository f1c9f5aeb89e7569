package dev.parlor.core.play;

import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;

/** No more matches can be held in memory just now. */
public final class ServerFull extends Failure {
    private static final long serialVersionUID = 1;

    ServerFull() {
        super(Wording.text("play.full"));
    }
}
