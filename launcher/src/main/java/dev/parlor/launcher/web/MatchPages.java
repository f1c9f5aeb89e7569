package dev.parlor.launcher.web;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Tone;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Question;
import dev.parlor.launcher.store.History;
import dev.parlor.launcher.store.Origin;
import dev.parlor.launcher.store.Pupils;
import dev.parlor.launcher.store.Store;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A match as one of its seats sees it. Nothing that the seat has not been shown is ever sent. */
final class MatchPages {
    private static final int RECENT_LINES = 24;
    private static final int EARLIER_LINES = 30;
    private static final String HELD = "The rest appears when everyone has finished, or your teacher closes the room.";

    private final Store store;
    private final Gate gate;
    private final Classroom classroom;

    MatchPages(Store store, Gate gate, Classroom classroom) {
        this.store = store;
        this.gate = gate;
        this.classroom = classroom;
    }

    /** Shows the match, after taking the reply if the request has one. */
    void play(Context request) {
        Pupils.Pupil pupil = gate.pupil(request);
        long id = Pages.id(request, "id");
        int seat = Math.toIntExact(
                store.pupils().seat(pupil.id(), id).orElseThrow(() -> new Refusal(404, "You are not in this match.")));
        Optional<LiveMatch> found = store.rooms().hasStopped(id) ? Optional.empty() : classroom.matches.find(id);
        if (found.isEmpty()) {
            Pages.show(request, "match", stored(id, seat).with("me", pupil.name()));
            return;
        }
        LiveMatch match = found.get();
        String refusal = request.req().getMethod().equals("POST") ? reply(request, match, seat) : "";
        if (match.isUnsaved()) {
            // The store has the truth, so the next request starts from there.
            classroom.matches.putAway(match);
            throw new Refusal(
                    409, "That reply could not be saved. The match may be open somewhere else; reload the page.");
        }
        if (request.req().getMethod().equals("POST") && refusal.isEmpty() && !Pages.isHtmx(request)) {
            Pages.redirect(request, "/match/" + id);
            return;
        }
        Pages.show(
                request,
                "match",
                live(match, match.view(seat)).with("refusal", refusal).with("me", pupil.name()));
    }

    private static String reply(Context request, LiveMatch match, int seat) {
        String number = Pages.field(request, "n");
        try {
            match.reply(
                    seat,
                    number.matches("\\d{1,9}") ? Long.parseLong(number) : -1,
                    requireNonNullElse(request.formParam("pick"), Pages.field(request, "text")));
            return "";
        } catch (InputException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private Model stored(long id, int seat) {
        History.Entry entry = store.history().seats(id).get(seat);
        if (classroom.isPlaying(entry.origin()) && entry.finished()) {
            return heading(entry.title(), entry.game(), entry.mode(), entry.origin())
                    .with("score", entry.score())
                    .with("over", true)
                    .with("closing", List.of(HELD));
        }
        List<Model> lines = store.history()
                .transcript(id, seat)
                .lines()
                .map(line -> line(Tone.PLAIN, line))
                .toList();
        return heading(entry.title(), entry.game(), entry.mode(), entry.origin())
                .with("score", entry.score())
                .with("over", true)
                .with("earlier", last(lines, EARLIER_LINES))
                .with("hasEarlier", true)
                .with(
                        "closing",
                        List.of(
                                entry.open()
                                        ? "The teacher has stopped this match."
                                        : entry.finished() ? "This match is over." : LiveMatch.apology(entry.title())));
    }

    private static Model heading(String title, String game, String mode, Origin origin) {
        boolean room = origin.kind() == Origin.Kind.ROOM;
        return Model.of("title", title)
                .with("game", game)
                .with("mode", mode)
                .with("inRoom", room)
                .with("events", room ? "/events" : "");
    }

    private Model live(LiveMatch match, LiveMatch.View view) {
        List<Model> earlier = new ArrayList<>();
        List<Model> recent = new ArrayList<>();
        Screen panel = Screen.empty();
        int score = 0;
        boolean held = view.over() && classroom.isPlaying(match.origin);
        // What was said since the last attempt is the feedback and the next question, even after a hint.
        for (Event event : held ? withoutLastWords(view.events()) : view.events()) {
            if (event instanceof Event.Said said && said.text().codePoints().anyMatch(Character::isLetterOrDigit)) {
                recent.add(line(said.tone(), said.text()));
            } else if (event instanceof Event.Drew drew) {
                panel = drew.screen();
            } else if (event instanceof Event.Scored scored) {
                score = scored.total();
                earlier.addAll(recent);
                recent.clear();
            }
        }
        Question question = view.question();
        Prompt.Kind kind =
                question == null ? Prompt.Kind.TEXT : question.prompt().kind();
        GameInfo game = match.settings.game().info();
        return heading(game.title(), game.id(), match.settings.mode().id(), match.origin)
                .with("id", match.id)
                .with("score", score)
                .with("earlier", last(earlier, EARLIER_LINES))
                .with("hasEarlier", !earlier.isEmpty())
                .with("recent", last(recent, RECENT_LINES))
                .with("blocks", Blocks.of(panel, kind == Prompt.Kind.TILES || kind == Prompt.Kind.TILES_WITH_DIAGONALS))
                .with("prompt", question == null ? null : prompt(question))
                .with("millis", view.millis() < 0 ? "" : Long.toString(view.millis()))
                .with("timed", question != null && view.millis() >= 0)
                .with("waitingFor", view.waitingFor())
                .with("over", view.over())
                .with(
                        "closing",
                        held
                                ? List.of(HELD)
                                : view.closingLines().stream()
                                        .filter(line -> !line.isEmpty())
                                        .toList());
    }

    /** A game's last words may list its answers, so all that follows the last reply goes, except the verdict. */
    private static List<Event> withoutLastWords(List<Event> events) {
        int end = events.size();
        while (end > 0 && !(events.get(end - 1) instanceof Event.Answered)) {
            end--;
        }
        List<Event> kept = new ArrayList<>(events.subList(0, end));
        for (Event event : events.subList(end, events.size())) {
            if (event instanceof Event.Scored || (event instanceof Event.Said said && said.tone() != Tone.PLAIN)) {
                kept.add(event);
            }
        }
        return kept;
    }

    private static Model prompt(Question question) {
        Prompt prompt = question.prompt();
        List<String> keys = question.keys();
        return Model.of("n", question.number())
                .with("words", prompt.text().strip())
                .with("typed", keys.isEmpty())
                .with("secret", prompt.isSecret())
                .with("number", prompt.kind() == Prompt.Kind.NUMBER)
                .with("signed", prompt.min() < 0)
                .with("diagonals", prompt.kind() == Prompt.Kind.TILES_WITH_DIAGONALS)
                .with(
                        "choices",
                        IntStream.range(0, keys.size())
                                .mapToObj(i -> Model.of("key", keys.get(i))
                                        .with(
                                                "value",
                                                prompt.kind() == Prompt.Kind.CHOICE
                                                        ? prompt.choices().get(i)
                                                        : keys.get(i))
                                        .with("label", prompt.choices().get(i)))
                                .toList())
                .with(
                        "actions",
                        prompt.actions().entrySet().stream()
                                .map(action ->
                                        Model.of("value", action.getKey()).with("label", action.getValue()))
                                .toList());
    }

    /** The rules of dashes that set off a heading in line mode would only wrap here. */
    private static Model line(Tone tone, String text) {
        return Model.of("tone", tone.name().toLowerCase(Locale.ROOT))
                .with("text", text.replaceFirst("^-+(.*?)-{4,}$", "$1"));
    }

    private static List<Model> last(List<Model> lines, int most) {
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }
}
