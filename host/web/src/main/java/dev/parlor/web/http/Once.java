package dev.parlor.web.http;

import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Lets a form that makes something do so once, however often it is sent. Each form carries a random mark. */
@Singleton
public final class Once {
    private static final int REMEMBERED = 100;

    private final Map<String, String> done = new LinkedHashMap<>();

    /** Does the work, which returns where to go next, unless this form has done it already. */
    public synchronized void run(Request request, Supplier<String> work) {
        String mark = request.field("once");
        request.redirect(mark.isEmpty() ? work.get() : done.computeIfAbsent(mark, any -> work.get()));
        if (done.size() > REMEMBERED) {
            done.remove(done.keySet().iterator().next());
        }
    }
}
