package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComputerPagesTest extends Served {
    @Test
    void aTeacherOnAnotherDeviceCanNeitherInstallNorRestoreNorQuit() {
        Device teacher = teacher();
        for (String path : List.of(
                "/teacher/games",
                "/teacher/games/installed",
                "/teacher/games/catalogs",
                "/teacher/restore",
                "/teacher/quit",
                "/teacher/tablets")) {
            HttpResponse<String> page = teacher.post(path, "trust=&remove=math", "X-Forwarded-For", "192.168.1.7");
            assertThat(page.statusCode()).as(path).isEqualTo(403);
            assertThat(page.body()).contains("only on the computer");
        }
    }

    @Test
    void aCatalogOverPlainHttpIsRefusedBesideItsField() {
        assertThat(teacher()
                        .post("/teacher/games/catalogs", "address=ftp://127.0.0.1/games")
                        .body())
                .containsSubsequence("id=\"address\"", "starts with https://");
    }

    @Test
    void aHiddenGameIsOfferedToNoPupilButCanStillBeRun() {
        Device teacher = teacher();
        Device ana = pupil("Ana");
        String begun = path(ana.post("/play/boggle/hunt", ""));
        teacher.post("/teacher/games/offer", "offered=word&offered=math");
        restart();
        assertThat(ana.get("/").body()).contains("/play/math").doesNotContain("/play/boggle", "/daily/boggle");
        assertThat(ana.post("/play/boggle/hunt", "").body()).contains("put this game away");
        assertThat(ana.get(begun).statusCode()).isEqualTo(200);
        assertThat(room(teacher, "boggle/hunt", "", "Ben").get(0).get("/room/1").body())
                .contains("id=\"board\"");
        teacher.post("/teacher/games/offer", "offered=boggle");
        assertThat(ana.get("/").body()).contains("/play/boggle").doesNotContain("/play/math");
    }
}
