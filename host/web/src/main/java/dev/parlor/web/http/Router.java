package dev.parlor.web.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** A site: it gives each request to the first route that takes it. No route can be added without saying who may call it. */
public final class Router extends Handler.Abstract {
    /** What a route does. */
    public interface Action {
        void take(Request request) throws IOException;
    }

    private final Pages pages;
    private final BiConsumer<Exception, Request> explain;
    private final List<Route> routes = new ArrayList<>();
    private final List<Action> before = new ArrayList<>();
    private final List<Action> after = new ArrayList<>();
    private final Route unknown;

    /** Takes what answers a request that has failed, and the refusal of an address that no route takes. */
    public Router(Pages pages, BiConsumer<Exception, Request> explain, Supplier<Refusal> otherwise) {
        this.pages = pages;
        this.explain = explain;
        this.unknown = new Route("", "", Role.ASSET, request -> {
            throw otherwise.get();
        });
    }

    public void get(String path, Action action, Role caller) {
        add(new Route("GET", path, caller, action));
    }

    public void post(String path, Action action, Role caller) {
        add(new Route("POST", path, caller, action));
    }

    /** Adds a check of every request. One that answers or throws is the last to see it. */
    public void before(Action check) {
        before.add(check);
    }

    /** Adds what is done with every request that its route has answered. */
    public void after(Action action) {
        after.add(action);
    }

    public List<Route> all() {
        return List.copyOf(routes);
    }

    @Override
    public boolean handle(org.eclipse.jetty.server.Request head, Response response, Callback done) {
        // A request that waits its turn is not idle, and its body must still be there afterwards.
        head.addIdleTimeoutListener(timeout -> false);
        String method = head.getMethod().equals("HEAD") ? "GET" : head.getMethod();
        List<String> parts = Route.partsOf(requireNonNullElse(head.getHttpURI().getDecodedPath(), ""));
        Answer answer = new Answer(response, done);
        try (Body body = new Body(head, answer)) {
            Request request = new Request(head, find(method, parts), parts, body, answer, pages);
            try {
                run(request);
            } catch (IOException | RuntimeException e) {
                if (!answer.isStream()) {
                    explain.accept(e, request);
                }
            }
        }
        answer.finish();
        return true;
    }

    private void add(Route route) {
        Guard.requireRule(route.path(), route.caller());
        routes.add(route);
    }

    private Route find(String method, List<String> parts) {
        for (Route route : routes) {
            if (route.takes(method, parts)) {
                return route;
            }
        }
        return unknown;
    }

    private void run(Request request) throws IOException {
        for (Action check : before) {
            check.take(request);
            if (request.answer().isGiven()) {
                return;
            }
        }
        request.route().action().take(request);
        for (Action action : after) {
            action.take(request);
        }
    }
}
