package dev.parlor.web.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Visitor;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.staff.Viewer;
import dev.parlor.web.view.Page;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request as a page sees it: who has sent what, and the ways to answer. */
public final class Request {
    private static final Pattern ID = Pattern.compile("\\d{1,18}");

    private final org.eclipse.jetty.server.Request head;
    private final Route route;
    private final List<String> parts;
    private final Body body;
    private final Answer answer;
    private final Pages pages;

    // What the gate finds out. Until then a request counts as a stranger's.
    Arrival arrival = new Arrival("", "", false, false);

    @Nullable
    Visitor visitor;

    @Nullable
    Pupil pupil;

    @Nullable
    Viewer viewer;

    @Nullable
    String language;

    private boolean signedOut;

    Request(
            org.eclipse.jetty.server.Request head,
            Route route,
            List<String> parts,
            Body body,
            Answer answer,
            Pages pages) {
        this.head = head;
        this.route = route;
        this.parts = parts;
        this.body = body;
        this.answer = answer;
        this.pages = pages;
    }

    public Route route() {
        return route;
    }

    public Answer answer() {
        return answer;
    }

    org.eclipse.jetty.server.Request head() {
        return head;
    }

    /** Returns the empty string for one that was not sent. */
    String header(String name) {
        return requireNonNullElse(head.getHeaders().get(name), "");
    }

    /** Notes that whoever held this browser's name has just given it up. */
    public void signOut() {
        signedOut = true;
    }

    public boolean hasSignedOut() {
        return signedOut;
    }

    /** Returns the caller of a route for pupils. */
    public Pupil pupil() {
        return knownPupil().orElseThrow();
    }

    /** Returns the pupil that {@link Gate#visitor} found, without asking the store. */
    Optional<Pupil> knownPupil() {
        return Optional.ofNullable(pupil);
    }

    /** Returns the caller of a route for adults. */
    public Viewer viewer() {
        return knownViewer().orElseThrow();
    }

    public Optional<Viewer> knownViewer() {
        return Optional.ofNullable(viewer);
    }

    /** Returns whether it was let in as an adult's. */
    public boolean isTeacher() {
        return knownViewer().isPresent();
    }

    public Arrival arrival() {
        return arrival;
    }

    /** Returns whether a script sent it, which wants a page's body and follows a redirect itself. */
    public boolean isFromScript() {
        return head.getHeaders().contains("HX-Request");
    }

    public boolean isGet() {
        return head.getMethod().equals("GET") || head.getMethod().equals("HEAD");
    }

    public String ip() {
        return arrival().ip();
    }

    public Language reader() {
        return Languages.of(this);
    }

    public String path() {
        return "/" + String.join("/", parts);
    }

    /** Returns a named part of the path, which is empty if the route has none. */
    public String path(String name) {
        int at = route.parts().indexOf("{" + name + "}");
        return at < 0 ? "" : parts.get(at);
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
        return body.fields().has(field);
    }

    public String field(String name) {
        return body.fields().get(name);
    }

    /** Returns the file in a field. Only an adult can send one. */
    public Optional<Upload> upload(String field) {
        return isTeacher() ? body.upload(field) : Optional.empty();
    }

    public FormValues sent() {
        Map<String, List<String>> fields = query();
        if (!isGet()) {
            fields.putAll(body.fields().fields());
        }
        return new FormValues(fields);
    }

    Map<String, List<String>> query() {
        return Body.decode(requireNonNullElse(head.getHttpURI().getQuery(), ""));
    }

    /** Returns its address and the ids of the pupils that it names, for the school's log. */
    public String inBrief() {
        return path()
                + Stream.of("pupil", "into", "number")
                        .flatMap(field -> sent().numbers(field).stream().map(id -> ", " + field + "=" + id))
                        .collect(joining());
    }

    /** Sets the status of the answer to a form that is shown again, and returns the reason in words. */
    public String refuse(int status, Exception why) {
        answer.status(status);
        return reader().words(why);
    }

    public void show(Page page) {
        pages.show(this, page);
    }

    public void show(int status, Page page) {
        answer.status(status);
        show(page);
    }

    /** Answers with the page that the form was on, as it is now. A script gets it without leaving it. */
    public void back(String otherwise) {
        String site = arrival().origin();
        String from = header("Referer");
        answer.redirect(from.startsWith(site + "/") ? from : otherwise, false);
    }

    public void redirect(String path) {
        answer.redirect(path, isFromScript());
    }
}
