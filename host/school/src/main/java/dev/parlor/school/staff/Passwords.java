package dev.parlor.school.staff;

import com.password4j.Argon2Function;
import com.password4j.types.Argon2;
import dev.parlor.api.InputException;
import dev.parlor.core.players.Names;
import dev.parlor.wording.BadInput;
import java.text.Normalizer;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Hashes and checks passwords, one at a time, so that a flood of sign-ins leaves a processor for the pupils. */
final class Passwords {
    static final int SHORTEST = 12;
    static final int LONGEST = 128;

    /** OWASP's first choice: 19 MiB, two passes and one lane. */
    private static final Argon2Function ARGON = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);

    private static final int FEWEST_LETTERS = 6;
    private static final int MOST_WAITING = 20;
    private static final Semaphore WAITING = new Semaphore(MOST_WAITING);
    private static final Pattern OBVIOUS = Pattern.compile(".*(passwor[dt]|123456|qwert[yz]|azerty|abcdef).*");

    private Passwords() {}

    /** Throws an {@link InputException} for one that is too easy to guess. */
    static String hash(String password, Account account) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw new BadInput("staff.password.length", SHORTEST, LONGEST);
        }
        String rest = Names.fold(password).replace(Names.fold(account.name()), "");
        if (OBVIOUS.matcher(rest).matches() || rest.codePoints().distinct().count() < FEWEST_LETTERS) {
            throw new BadInput("staff.password.easy");
        }
        return inTurn(() -> ARGON.hash(normal(password)).getResult());
    }

    /** Takes as long without a hash, so that the time does not say which names exist. */
    static boolean matches(String password, String hash) {
        if (hash.isEmpty()) {
            return inTurn(() -> ARGON.hash(normal(password)).getResult().isEmpty());
        }
        return inTurn(() -> Argon2Function.getInstanceFromHash(hash).check(normal(password), hash));
    }

    /** Keyboards differ in how they send an accent. */
    private static String normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    private static <T> T inTurn(Supplier<T> work) {
        if (!WAITING.tryAcquire()) {
            throw new BadInput("staff.busy");
        }
        try {
            synchronized (Passwords.class) {
                return work.get();
            }
        } finally {
            WAITING.release();
        }
    }
}
