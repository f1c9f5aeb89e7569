package dev.parlor.engine.seal;

import dev.parlor.api.Text;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;

/**
 * A sealed game has reached for something that it may not use. It is a {@link SecurityException}, since many libraries
 * expect one and do without. Its static methods are all that a sealed class can call of the host's own.
 */
public final class Forbidden extends SecurityException {
    private static final long serialVersionUID = 1;

    /** The advice for a class that is nowhere. */
    static final String MISSING = "missing";

    private final transient Text text;

    public Forbidden(String where, String member, String advice) {
        this(Wording.text("seal.refused", where, member, Wording.text("seal.use." + advice)));
    }

    private Forbidden(Text text) {
        super(Language.ROOT.words(text));
        this.text = text;
    }

    public Text text() {
        return text;
    }

    /** Stands where a library has something forbidden. */
    @SuppressWarnings("DoNotCallSuggester") // only rewritten classes call it
    public static void reach(String where, String member, String advice) {
        if (advice.equals(MISSING)) {
            throw new NoClassDefFoundError(member);
        }
        throw new Forbidden(where, member, advice);
    }

    /** Stands before a call that is told whether to make its stream parallel. */
    public static boolean sequential(boolean parallel, String where) {
        if (parallel) {
            reach(where, "java.util.stream.StreamSupport(parallel)", "threads");
        }
        return false;
    }
}
