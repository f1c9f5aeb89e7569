package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Prompt;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Players;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.school.classes.Classes;
import dev.parlor.web.http.Route;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** In the pseudo-locale every word from a bundle has accents, and these users write Greek, so a plain word is a leak. */
class PseudoLocaleTest extends Served {

    private static final String PSEUDO = "en-XA";
    private static final List<String> SPOKEN = List.of(
            "aria-label",
            "placeholder",
            "alt",
            "title",
            "data-ask",
            "data-done",
            "data-offline",
            "data-saved",
            "data-saving",
            "data-stop",
            "data-failed",
            "data-denied",
            "data-speech");

    private final Set<String> leaks = new TreeSet<>();
    private final Set<String> templates = new TreeSet<>();

    @Test
    void noPageHasEnglishOfItsOwn() {
        Device teacher = device().reading(PSEUDO);
        teacher.get(teacherPath());
        read(teacher.post("/teacher/register", AtSchool.form("name", "Δ1", "pasted", "Άννα\nΝίκος")));
        read(teacher.post(
                "/teacher/list", AtSchool.form("name", "Ζώα", "pasted", "γάτα = кот\nσκύλος = пёс\nάλογο =")));
        read(teacher.post("/teacher/list", AtSchool.form("name", "Ζώα", "pasted", "γάτα = кот\nσκύλος = пёс")));
        read(teacher.post("/teacher/assign/word/study", "class=1&set=1"));
        Device pupil = device().reading(PSEUDO);
        read(pupil.get(
                "/class?code=" + host.get(Classes.class).find(1).orElseThrow().code()));
        read(pupil.get("/class/pupils/1"));
        pupil.post(
                "/class/pupils/1",
                "picture="
                        + String.join(
                                "&picture=",
                                host.get(Classes.class)
                                        .password(
                                                host.get(Players.class).find(1).orElseThrow())
                                        .ids()));
        play(pupil, pupil.post("/work/1", ""));
        play(pupil, pupil.post("/sets/1/word/spell", ""));
        read(teacher.post("/teacher/assign/word/spell?preview", "class=1&set=1&kind=test"));
        read(teacher.post("/teacher/assign/word/spell", "class=1&set=1&kind=test&option-language=ru"));
        read(pupil.get("/work/2"));
        play(pupil, pupil.post("/work/2", ""));
        read(teacher.post("/teacher/assignments/2/close", ""));
        read(pupil.get("/work/2"));
        play(pupil, pupil.post("/daily/math", ""));
        play(pupil, pupil.post("/play/math/classic", ""));
        play(pupil, pupil.post("/play/math/learn", ""));
        read(pupil.post("/play/math/practice", "option-tables=13"));
        String code = code(teacher.post("/teacher/new/word/live", "set=1&option-teams=2&option-seconds=0"));
        read(pupil.post("/join", "code=" + code));
        read(teacher.get("/teacher/rooms/1/projector"));
        teacher.post("/teacher/rooms/1/start", "");
        read(pupil.post(path(pupil.get("/room/1")), "n=0&text=1"));
        for (InstalledGame game : host.get(GameCatalog.class).all().games()) {
            for (ModeInfo mode : game.modes()) {
                read(pupil.get("/play/" + game.id() + "/" + mode.id()));
                if (!game.id().equals("word")) {
                    // The word quiz's own clues are English.
                    read(pupil.post("/play/" + game.id() + "/" + mode.id(), ""));
                }
            }
        }
        for (Route route : routes()) {
            if (route.method().equals("GET")
                    && !route.path().matches(".*(events|csv|svg|css|js|icon|export|backup|health|\\{name})")) {
                String path = route.path()
                        .replace("{game}", "word")
                        .replace("{mode}", "study")
                        .replace("{code}", code)
                        .replaceAll("\\{\\w+}", "1");
                read((path.startsWith("/teacher")
                                ? teacher
                                : path.matches("/(name|card|class).*") ? device().reading(PSEUDO) : pupil)
                        .get(path + "?class=1" + (path.contains("word") ? "&set=1" : "")));
            }
        }

        assertThat(leaks).isEmpty();
        assertThat(templates).as("pages that were read").hasSizeGreaterThan(30);
    }

    @Test
    void aWordThatComesFromNoBundleIsFound() {
        host.games.install("plain", match -> match.player().ask(Prompt.text("Your guess")));
        read(pupil("Άννα").reading(PSEUDO).post("/play/plain/main", ""));
        assertThat(leaks).containsExactly("page-match: guess", "page-match: our");
    }

    /** Answers 1 to everything. */
    private void play(Device pupil, HttpResponse<String> start) {
        HttpResponse<String> page = start;
        for (int turn = 0; turn < 100 && read(page).selectFirst("#reply") != null; turn++) {
            String number = Jsoup.parse(page.body()).select("#n").val();
            page = pupil.post(path(start), number.isEmpty() ? "next=" : "n=" + number + "&text=1");
        }
    }

    private Document read(HttpResponse<String> response) {
        Document page = Jsoup.parse(response.body());
        String template = page.select("main").attr("class").split(" ", -1)[0];
        templates.add(template);
        page.select("code, .maker [translate=no], .words, #languages [lang], .languages [value~=.]")
                .remove();
        StringBuilder words = new StringBuilder(page.text());
        page.getAllElements()
                .forEach(element -> SPOKEN.forEach(name -> words.append(' ').append(element.attr(name))));
        Pattern.compile("[a-z]{3,}")
                .matcher(words.toString().replaceAll("http://\\S+|parlor serve --lan|\\{choice}", ""))
                .results()
                .forEach(word -> leaks.add(template + ": " + word.group()));
        return page;
    }
}
