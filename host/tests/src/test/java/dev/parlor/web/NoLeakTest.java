package dev.parlor.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.parlor.api.Answer;
import dev.parlor.api.Mark;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.data.Control;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.progress.Memories;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.skill.Recall;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.work.AssignmentStore;
import dev.parlor.wording.Wording;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** Sits each test twice, all right and all wrong, and compares all that its pupil can reach until the marks are released. */
class NoLeakTest extends AtSchool {
    private static final long SEED = 26;
    private static final int MOST_REPLIES = 30;
    private static final List<String> SETS = List.of(
            "cat = minou\ndog = toutou\nbird = oiseau\nfish = poisson",
            "rhythm - Clap the rhythm on a yacht.\nyacht - A yacht sails.\nqueue",
            "Which is French? {=fromage ~cheddar ~gouda}\n\nWhich is a river? {=Danube ~Everest}");

    /** What a pupil was sent, by its address, and the paper. */
    private record Seen(Map<String, String> pages, Recall recall, Paper paper) {}

    /** Every mode of the bundled games that can be a test, on each kind of set, and a stranger's that talks too much. */
    @Test
    void nothingThatAPupilCanReachTellsHowATestWentOrWhatItsAnswersAre() {
        Random random = new Random(SEED);
        List<String> sat = new ArrayList<>();
        Map<String, String> usual = new TreeMap<>();
        crawl(signedIn(2), usual);
        String known =
                (String.join(" ", usual.values()) + Wording.bundle().file("").values()).toLowerCase(Locale.ROOT);
        renew();
        for (InstalledGame game : host.get(GameCatalog.class).all().games()) {
            for (ModeInfo mode : game.modes()) {
                for (int set = 1; set <= (mode.setOption().isPresent() ? SETS.size() + 1 : 1); set++) {
                    String way = game.id() + "/" + mode.id();
                    String fields = "kind=test&seed=" + random.nextInt(1 << 30) + (set > 1 ? "&set=" + set : "");
                    Optional<Seen> right = sit(way, fields, true);
                    if (right.isPresent()) {
                        Seen wrong = sit(way, fields, false).orElseThrow();
                        assertThat(wrong)
                                .as(way + " " + fields)
                                .usingRecursiveComparison()
                                .comparingOnlyFields("pages", "recall")
                                .isEqualTo(right.get());
                        assertNoAnswer(wrong, known);
                        sat.add(way);
                    }
                }
            }
        }
        assertThat(sat)
                .contains(
                        "chatty/main",
                        "math/classic",
                        "math/check",
                        "math/sprint",
                        "math/practice",
                        "word/classic",
                        "word/show",
                        "word/study",
                        "word/spell");
    }

    /** Each try has a school of its own, so that every id is the same. */
    private void renew() {
        stop();
        serveFromMemory();
        openSchool();
        SETS.forEach(list -> teacher.post("/teacher/list", form("name", "List", "pasted", list)));
        assertThat(host.get(Sets.class).all()).hasSize(SETS.size() + 1);
        host.games.install("chatty", match -> {
            for (Question question : match.player()
                    .deck(List.of(
                            Question.of("France?", Answer.words("Paris")),
                            Question.of("Peru?", Answer.words("Lima"))))) {
                match.player().say(match.player().ask(question).isRight() ? "Correct!" : "No.");
                match.player().draw(Screen.empty().withText("It is " + question.answer()));
            }
        });
    }

    /** Returns nothing if the mode cannot be a test. */
    private Optional<Seen> sit(String way, String fields, boolean right) {
        if (assign(way, fields).statusCode() != 200) {
            return Optional.empty();
        }
        Paper paper = paper(1);
        Device ana = signedIn(1);
        Map<String, String> pages = new TreeMap<>();
        HttpResponse<String> page = asked(ana, ana.post("/work/1", ""));
        for (int place = 0; place < Math.min(MOST_REPLIES, paper.items().size()); place++) {
            pages.put("question " + place, page.body());
            Paper.Item item = paper.items().get(place);
            host.clock.passSeconds(1);
            page = answer(ana, page, reply(item, right));
        }
        ana.post("/test/1", "hand-in=");
        crawl(ana, pages);
        Mark mark = host.get(AssignmentStore.class)
                .work(host.get(AssignmentStore.class).find(1).orElseThrow())
                .get(1L)
                .mark();
        assertThat(mark.asked()).isPositive();
        assertThat(mark.right()).as(way).isEqualTo(right ? mark.asked() : 0);
        Seen seen = new Seen(pages, host.get(Memories.class).recall(stored(1), paper.game()), paper);

        renew();
        return Optional.of(seen);
    }

    private static String reply(Paper.Item item, boolean right) {
        List<String> accepted = item.key().answer().accepted();
        if (item.key().answer().kind() == Answer.Kind.ORDER) {
            return (right ? accepted : Lists.reverse(accepted))
                    .stream()
                            .map(each -> ((Control.Choice) item.control())
                                    .keys()
                                    .get(item.choices().indexOf(each)))
                            .collect(joining(" "));
        }
        return right
                ? item.answer()
                : item.choices().stream()
                        .filter(choice -> !accepted.contains(choice))
                        .findFirst()
                        .orElse("-1");
    }

    /** Follows every link, from every address that the site has. */
    private void crawl(Device pupil, Map<String, String> pages) {
        Deque<String> left = new ArrayDeque<>();
        routes().stream()
                .filter(route -> route.method().equals("GET")
                        && !route.path().matches("/teacher.*|.*(events|icon|css|js|svg|\\{name})"))
                .forEach(route -> left.add(route.path()
                        .replace("{game}", "math")
                        .replace("{mode}", "learn")
                        .replaceAll("\\{\\w+}", "1")));
        while (!left.isEmpty()) {
            String path = left.remove();
            if (!pages.containsKey(path)) {
                HttpResponse<String> page = pupil.get(path);
                pages.put(path, page.statusCode() + page.body().replaceAll("value=\"[A-Z0-9]{6}\"|code=\\w+", ""));
                left.addAll(Jsoup.parse(page.body())
                        .select("a[href^=/]:not([href*=code])")
                        .eachAttr("href"));
            }
        }
        pages.put("daily", pupil.post("/daily/math", "").body());
    }

    /** A word may be one that Parlor's own pages use or that a question offers, and a number may be in any question. */
    private void assertNoAnswer(Seen seen, String known) {
        String all = String.join(" ", seen.pages().values()).toLowerCase(Locale.ROOT);
        String asked = seen.paper().items().stream()
                .filter(item -> item.dictation().isEmpty())
                .map(item -> item.text() + item.choices())
                .collect(joining(" "))
                .toLowerCase(Locale.ROOT);
        for (int place = 0; place < Math.min(MOST_REPLIES, seen.paper().items().size()); place++) {
            Paper.Item item = seen.paper().items().get(place);
            String answer = item.answer().toLowerCase(Locale.ROOT);
            String whole = "\\b" + Pattern.quote(answer) + "\\b";
            if (answer.matches("\\d+")) {
                Document page = Jsoup.parse(seen.pages().get("question " + place));
                assertThat(page.select("#stage > :not(#words, .said), #verdict, #text")
                                .outerHtml())
                        .doesNotContainPattern("[>\"]" + answer + "[<\"]");
            } else if (!known.contains(answer) && !asked.contains(answer)) {
                assertThat(all).doesNotContainPattern(whole);
            }
        }
    }
}
