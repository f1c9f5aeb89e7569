package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlor.school.staff.Rank;
import dev.parlor.web.http.Role;
import dev.parlor.web.http.Route;
import dev.parlor.web.http.Router;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** Takes the routes from the server itself, so a new one is tried without being listed here. */
class RolesTest extends AtSchool {
    private static final List<String> OPEN_TO_ALL = List.of(
            "/",
            "/name",
            "/language",
            "/class",
            "/class/leave",
            "/class/pupils/{id}",
            "/card",
            "/lead",
            "/next",
            "/join",
            "/health",
            "/staff",
            "/staff/welcome",
            "/staff/out",
            "/stage/{code}",
            "/stage/{code}/picture/{hash}",
            "/stage/{code}/events",
            "/parlor.css",
            "/parlor.js",
            "/icon.svg",
            "/assets/{name}",
            "/assets/{folder}/{name}",
            "/games/{game}/icon");

    @Test
    void eachRouteRefusesEachKindOfPersonThatItIsNotFor() {
        Map<Rank, Device> adults = Map.of(
                Rank.LEADER,
                leader(),
                Rank.TEACHER,
                colleague("Tess", "teacher", "class=1"),
                Rank.HEAD,
                colleague("Hugh", "head", ""),
                Rank.ADMIN,
                colleague("Ada", "admin", ""));
        Device sniffed = colleague("Sid", "admin", "").from("192.0.2.7");
        Device ownerElsewhere = teacher().from("192.0.2.7");
        List<Device> children = List.of(signedIn(1), tablet(1), device());

        assertThat(routes()).hasSizeGreaterThan(100).allSatisfy(route -> {
            Role role = route.caller();
            if (role.rank().isPresent()) {
                assertThat(statuses(route, children.stream())).as(route.path()).containsOnly(401);
                assertThat(statuses(
                                route,
                                Stream.concat(
                                        Stream.of(sniffed, ownerElsewhere),
                                        adults.keySet().stream()
                                                .filter(rank -> !rank.isAtLeast(
                                                        role.rank().get()))
                                                .map(adults::get))))
                        .as(route.path())
                        .containsOnly(403);
            } else if (role == Role.PUPIL || role == Role.PLAYER) {
                assertThat(statuses(
                                route, Stream.of(teacher, adults.get(Rank.ADMIN), children.get(1), children.get(2))))
                        .as(route.path())
                        .containsOnly(401);
            } else {
                assertThat(OPEN_TO_ALL).contains(route.path());
            }
        });
    }

    @Test
    void noRouteGivesATeacherOrALeaderAnotherClassItsSetsOrItsRooms() {
        fill4B();
        teacher.post("/teacher/new/word/live", "set=1&title=Homework");
        Device leader = leader();
        Device outsider = colleague("Tess", "teacher", "class=2");
        outsider.post("/teacher/list", form("name", "Own", "pasted", "a = b"));
        outsider.post("/teacher/assign/word/study", "class=2&set=2");

        assertThat(routes())
                .filteredOn(route -> route.path().startsWith("/teacher"))
                .allSatisfy(route -> {
                    HttpResponse<String> page = call(outsider, route, "1", "");
                    assertThat(page.body())
                            .as(route.path())
                            .doesNotContain("Zelda", "4B", "Animals", "Homework", "chien");
                    if (route.path().matches(".*\\{(id|match)}.*")) {
                        assertThat(List.of(
                                        page.statusCode(),
                                        call(leader, route, "1", "").statusCode()))
                                .as(route.path())
                                .isSubsetOf(403, 404);
                    }
                    String own = route.path().contains("/pupils/") ? "3" : "2";
                    assertThat(Stream.of("class", "also", "pupil", "into", "set", "room")
                                    .map(field -> call(outsider, route, own, field + "=1")
                                            .statusCode()))
                            .as(route.path())
                            .isSubsetOf(403, 404);
                });
        assertThat(text(outsider.get("/teacher/pupils/3"))).contains("5C").doesNotContain("Zelda", "4B");
        assertThat(text(outsider.get("/teacher/assignments/2"))).contains("Own").doesNotContain("4B");
        assertThat(text(colleague("Hugh", "head", "").get("/teacher/assignments/1")))
                .contains("Zelda");
    }

    @Test
    void aRouteCannotBeAddedWithoutARule() {
        Router routes = host.get(Routes.class).site();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> routes.get("/teacher/notes/{id}", request -> {}, Role.TEACHER));
        assertThatIllegalArgumentException().isThrownBy(() -> routes.get("/teacher/notes", request -> {}, Role.ANYONE));
    }

    @Test
    void noRouteShowsAPupilAnotherClassItsWorkOrItsAnswers() {
        fill4B();
        Device outsider = signedIn(3);

        // Those that sign a child out are left out.
        assertThat(routes())
                .filteredOn(route -> !route.path().matches("/next|/name|/card|/class|/class/pupils.*|/events"))
                .allSatisfy(route -> {
                    HttpResponse<String> page = call(outsider, route, "1", "");
                    assertThat(page.body())
                            .as(route.path())
                            .doesNotContain("Zelda", "4B", "Animals", "Homework", "chien");
                    if (route.path().contains("{id}")) {
                        assertThat(page.statusCode()).as(route.path()).isIn(403, 404);
                    }
                });
        assertThat(outsider.get("/class/pupils/1").statusCode()).isEqualTo(404);
        assertThat(signedIn(2).get("/match/1").statusCode()).isEqualTo(404);
        assertThat(signedIn(2).get("/progress").body()).doesNotContain("chien");
    }

    private void fill4B() {
        teacher.post("/teacher/pupils/1/change", "name=Zelda");
        assign("word/study", "set=1&title=Homework");
        Device zelda = signedIn(1);
        animals(zelda, zelda.post("/work/1", ""), "chat", "chien");
        zelda.post(path(zelda.post("/play/math/classic", ONES + "&any-seed=")), "n=0&text=1");
        IntStream.range(1, 6).forEach(number -> zelda.post("/match/2", "n=" + number + "&text=1"));
        assertThat(zelda.get("/scores").body()).contains("Zelda");
    }

    /** Returns a device on the plain network that leads a new room. */
    private Device leader() {
        String room = path(teacher.post("/teacher/new/math/race", ""));
        Document shown = Jsoup.parse(teacher.post(room + "/lead", "").body());
        String code = "code=" + shown.select("#lead-code").text();
        assertThat(shown.select("#main").attr("data-events"))
                .as("no refresh takes the code away")
                .isEmpty();
        Device leader = device().from("192.0.2.8");
        assertThat(leader.post("/lead", code).body()).contains("id=\"start\"");
        assertThat(device().post("/lead", code).statusCode()).isEqualTo(400);
        assertThat(path(leader.get(room))).isEqualTo(room + "/projector");
        return leader;
    }

    private static List<Integer> statuses(Route route, Stream<Device> devices) {
        return devices.map(device -> call(device, route, "1", "").statusCode()).toList();
    }

    private static HttpResponse<String> call(Device device, Route route, String id, String fields) {
        String path = route.path()
                .replace("{game}", "word")
                .replace("{mode}", "study")
                .replaceAll("\\{\\w+}", id);
        return route.method().equals("GET") ? device.get(path + "?" + fields) : device.post(path, fields);
    }
}
