package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.Home;
import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.school.classes.Classes;
import dev.parlor.testing.TestHost;
import dev.parlor.testing.Traces;
import dev.parlor.web.teacher.Computer;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeaverPagesTest extends AtSchool {
    @Test
    void aPupilIsDeletedInMidMatchAndIsInNoFile(@TempDir Path folder) {
        stop();
        serve(new TestHost(new Home(folder), new WebModule(Computer.NONE)));
        openSchool();
        teacher.post("/teacher/pupils/1/change", "name=Zebedee");
        Device zebedee = signedIn(1);
        Device bo = signedIn(2);
        assign("word/study", "set=1&pupil=1");
        animals(zebedee, zebedee.post("/work/1", ""), "quokka", "chien");
        teacher.post("/teacher/classes/1/help", "");
        String alone = path(zebedee.post("/play/math/sprint", ""));
        String code = code(teacher.post("/teacher/new/word/live", "set=1"));
        List.of(zebedee, bo).forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        String shared = path(bo.get("/room/1"));
        host.get(Snapshots.class).take(Snapshot.Reason.DAILY);

        assertThat(teacher.post("/teacher/leavers", "pupil=1&name=zebedee").statusCode())
                .isEqualTo(200);

        assertThat(Traces.of("zebedee", folder)).isEmpty();
        assertThat(Traces.of("quokka", folder)).isEmpty();
        assertThat(zebedee.post(alone, "n=0&text=1").statusCode()).isEqualTo(401);
        assertThat(List.of(
                        bo.get(shared),
                        bo.get("/room/1"),
                        teacher.get("/teacher/rooms/1"),
                        teacher.get("/teacher/rooms/1/projector")))
                .allSatisfy(page -> {
                    assertThat(page.statusCode()).as("%s", page.uri()).isEqualTo(200);
                    assertThat(page.body()).doesNotContain("Zebedee");
                });
    }

    @Test
    void thePageAsksForTheNameOrTheNumberAndOffersToArchive() {
        assertThat(text(teacher.get("/teacher/leavers?pupil=1"))).contains("Archive", "Ana", "elsewhere");
        assertThat(teacher.post("/teacher/leavers", "pupil=1&name=Bo").statusCode())
                .isEqualTo(400);
        Device ana = signedIn(1);

        teacher.post("/teacher/leavers", "pupil=1&archive=");
        assertThat(host.get(Classes.class)
                        .find(stored(1).schoolClass())
                        .orElseThrow()
                        .isInUse())
                .isFalse();
        assertThat(ana.get("/me").statusCode()).isEqualTo(401);

        teacher.post("/teacher/leavers", "pupil=2&pupil=3&name=2");
        assertThat(host.get(PlayerStore.class).all(false))
                .extracting(entry -> entry.pupil().id())
                .containsExactly(1L);
        assertThat(teacher.post("/teacher/leavers", "pupil=2&name=Bo").statusCode())
                .isEqualTo(404);
    }

    @Test
    void aClassesNextTeacherDoesNotReachThoseWhoLeftBefore() {
        Device earlier = colleague("Ada", "teacher", "class=1");
        earlier.post("/teacher/leavers", "pupil=1&archive=");
        teacher.post(
                "/teacher/staff/1/change", "role=teacher&class=" + stored(1).schoolClass());
        Device next = colleague("Gus", "teacher", "class=1");

        next.post("/teacher/leavers", "pupil=2&archive=");

        assertThat(List.of(earlier.get("/teacher/pupils/1"), next.get("/teacher/pupils/2")))
                .allMatch(page -> page.statusCode() == 200);
        assertThat(List.of(earlier.get("/teacher/pupils/2"), next.get("/teacher/pupils/1")))
                .allMatch(page -> page.statusCode() >= 403);
    }

    @Test
    void aRaceBetweenADeleteAndAnEditIsNeverAnError() {
        for (int id = 4; id < 16; id++) {
            teacher.post("/teacher/register?class=1", "pasted=Ana%0ABo%0ACy");
            teacher.post("/teacher/sets/1/duplicate", "");
            Device cy = signedIn(id);
            String match = path(cy.post("/play/math/sprint", ""));
            String pupil = "/teacher/pupils/" + id;
            String set = "/teacher/sets/" + (id - 2);
            String leaver = "pupil=" + id + "&name=Cy";
            List<Supplier<HttpResponse<String>>> requests = List.of(
                    () -> teacher.post(pupil + "/change", "name=CY"),
                    () -> teacher.post(pupil + "/password", ""),
                    () -> teacher.get(pupil),
                    () -> cy.post(match, "n=0&text=1"),
                    () -> cy.post("/play/word/study", ""),
                    () -> cy.get("/me"),
                    () -> teacher.post("/teacher/leavers", leaver),
                    () -> teacher.post(set + "/append", ""),
                    () -> teacher.post(set + "/give", "class=1"),
                    () -> teacher.get(set + "/export"),
                    () -> teacher.post(set + "/delete", ""));

            assertThat(requests.stream()
                            .map(request -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
                            .toList())
                    .allSatisfy(page -> assertThat(page.join().statusCode())
                            .as("%s: %s", page.join().uri(), text(page.join()))
                            .isLessThan(500));
            assertThat(host.get(Players.class).find(id)).isEmpty();
        }
    }
}
