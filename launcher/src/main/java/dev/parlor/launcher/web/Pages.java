package dev.parlor.launcher.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Answers requests from Mustache templates, which escape every value. */
final class Pages {
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .defaultValue("")
            .emptyStringIsFalse(true)
            .withLoader(name -> new StringReader(source(name)));
    private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();

    private Pages() {}

    /** Sends a template inside the layout, or alone where htmx asked for it. The model has a {@code title}. */
    static void show(Context request, String template, Model model) {
        String body = render(template, model.values());
        if (!isHtmx(request)) {
            body = render(
                    "layout",
                    Map.of(
                            "title",
                            model.values().getOrDefault("title", ""),
                            "body",
                            body,
                            "page",
                            template,
                            "teacher",
                            request.path().startsWith("/teacher") && request.statusCode() != 403,
                            "me",
                            model.values().getOrDefault("me", ""),
                            "events",
                            model.values().getOrDefault("events", "")));
        }
        request.contentType("text/html; charset=utf-8").result(body.getBytes(UTF_8));
    }

    static void redirect(Context request, String path) {
        if (isHtmx(request)) {
            request.header("HX-Redirect", path);
        } else {
            request.redirect(path, HttpStatus.SEE_OTHER);
        }
    }

    static boolean isHtmx(Context request) {
        return request.header("HX-Request") != null;
    }

    /** Returns a number in the path. */
    static long id(Context request, String name) {
        String text = request.pathParam(name);
        if (!text.matches("\\d{1,18}")) {
            throw Refusal.notFound();
        }
        return Long.parseLong(text);
    }

    static String field(Context request, String name) {
        return requireNonNullElse(request.formParam(name), "");
    }

    static byte[] resource(String path) {
        try (InputStream in = requireNonNull(Pages.class.getResourceAsStream(path), path)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String render(String template, Map<String, Object> values) {
        return TEMPLATES
                .computeIfAbsent(template, name -> COMPILER.compile(source(name)))
                .execute(values);
    }

    private static String source(String template) {
        return new String(resource("templates/" + template + ".html"), UTF_8);
    }
}
