package dev.parlor.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;
import io.javalin.http.sse.SseClient;
import java.io.IOException;
import java.util.function.BiConsumer;

/** Adds routes to a site. None can be added without saying who may call it. */
public record Router(RoutesConfig routes, Pages pages) {
    /** What a route does. */
    public interface Action {
        void take(Request request) throws IOException;
    }

    public void get(String path, Action action, Role caller) {
        Guard.requireRule(path, caller);
        routes.get(path, handler(action), caller);
    }

    public void post(String path, Action action, Role caller) {
        Guard.requireRule(path, caller);
        routes.post(path, handler(action), caller);
    }

    public void sse(String path, BiConsumer<Request, SseClient> listen, Role caller) {
        Guard.requireRule(path, caller);
        routes.sse(path, client -> listen.accept(new Request(client.ctx(), pages), client), caller);
    }

    public Handler handler(Action action) {
        return context -> action.take(new Request(context, pages));
    }
}
