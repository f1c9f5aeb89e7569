package dev.parlor.web.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.staff.Viewer;
import dev.parlor.web.view.Page;
import dev.parlor.wording.Language;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A request as a page sees it: who has sent what, and the ways to answer. */
public record Request(Context context, Pages pages) {
    private static final Pattern ID = Pattern.compile("\\d{1,18}");

    /** Returns the caller of a route for pupils. */
    public Pupil pupil() {
        return knownPupil().orElseThrow();
    }

    /** Returns the pupil that {@link Gate#visitor} found, without asking the store. */
    Optional<Pupil> knownPupil() {
        return Optional.ofNullable(context.attribute(Role.PUPIL.name()));
    }

    /** Returns the caller of a route for adults. */
    public Viewer viewer() {
        return knownViewer().orElseThrow();
    }

    public Optional<Viewer> knownViewer() {
        return Optional.ofNullable(context.attribute(Viewer.class.getName()));
    }

    /** Returns whether it was let in as an adult's. */
    public boolean isTeacher() {
        return knownViewer().isPresent();
    }

    /** One that has not passed the gate counts as a stranger's. */
    public Arrival arrival() {
        return requireNonNullElseGet(
                context.attribute(Arrival.class.getName()), () -> new Arrival("", "", false, false));
    }

    /** Returns whether a script sent it, which wants a page's body and follows a redirect itself. */
    public boolean isFromScript() {
        return context.header("HX-Request") != null;
    }

    public boolean isGet() {
        return context.req().getMethod().equals("GET");
    }

    public String ip() {
        return arrival().ip();
    }

    public Language reader() {
        return Languages.of(this);
    }

    public String path(String name) {
        return context.pathParam(name);
    }

    /** Returns a number in the path. */
    public long id(String name) {
        if (!ID.matcher(path(name)).matches()) {
            throw Refusal.notFound();
        }
        return Long.parseLong(path(name));
    }

    /** Returns what the path names by its id. */
    public <T> T find(LongFunction<Optional<T>> byId) {
        return byId.apply(id("id")).orElseThrow(Refusal::notFound);
    }

    /** Returns the game that the path names. */
    public InstalledGame game(GameCatalog games) {
        return games.find(path("game")).orElseThrow(() -> new Refusal(404, "web.noGame"));
    }

    /** Returns whether its form has a field, be it empty. */
    public boolean has(String field) {
        return context.formParam(field) != null;
    }

    public String field(String name) {
        return requireNonNullElse(context.formParam(name), "");
    }

    public FormValues sent() {
        Map<String, List<String>> fields = new HashMap<>(context.queryParamMap());
        if (!isGet()) {
            fields.putAll(context.formParamMap());
        }
        return new FormValues(fields);
    }

    /** Returns its address and the ids of the pupils that it names, for the school's log. */
    public String inBrief() {
        return context.path()
                + Stream.of("pupil", "into")
                        .flatMap(field -> sent().numbers(field).stream().map(id -> ", " + field + "=" + id))
                        .collect(joining());
    }

    /** Sets the status of the answer to a form that is shown again, and returns the reason in words. */
    public String refuse(int status, Exception why) {
        context.status(status);
        return reader().words(why);
    }

    public void show(Page page) {
        pages.show(this, page);
    }

    public void show(int status, Page page) {
        context.status(status);
        show(page);
    }

    /** Answers with the page that the form was on, as it is now. A script gets it without leaving it. */
    public void back(String otherwise) {
        String site = arrival().origin();
        String from = requireNonNullElse(context.header("Referer"), "");
        context.redirect(from.startsWith(site + "/") ? from : otherwise, HttpStatus.SEE_OTHER);
    }

    public void redirect(String path) {
        if (isFromScript()) {
            context.header("HX-Redirect", path);
        } else {
            context.redirect(path, HttpStatus.SEE_OTHER);
        }
    }
}
