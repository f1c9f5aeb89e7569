package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testing.FakeVoice;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;

/** How requests are read and answered, whatever their route. */
class RouterTest extends Served {
    @Test
    void headIsAnsweredAsGetIsWithoutTheBody() {
        HttpResponse<String> head = device().ask("HEAD", "/health");
        assertThat(head.statusCode()).isEqualTo(200);
        assertThat(head.headers().firstValue("Content-Length")).contains("3");
        assertThat(head.body()).isEmpty();
        assertThat(device().ask("HEAD", "/teacher").statusCode()).isEqualTo(403);
        assertThat(device().ask("DELETE", "/").statusCode()).isEqualTo(404);
    }

    @Test
    void aSoundCanBeAskedForInParts() {
        Device teacher = teacher();
        String path = "/teacher/sound?language=en&words=friend";
        teacher.upload(path, "file", "friend.wav", FakeVoice.wave("friend"));
        String size = teacher.get(path).headers().firstValue("Content-Length").orElseThrow();

        HttpResponse<String> part = teacher.ask("GET", path, "Range", "bytes=8-11");
        assertThat(part.statusCode()).isEqualTo(206);
        assertThat(part.body()).isEqualTo("WAVE");
        assertThat(part.headers().firstValue("Content-Range")).contains("bytes 8-11/" + size);
        assertThat(teacher.ask("GET", path, "Range", "bytes=0-99999999")
                        .headers()
                        .firstValue("Content-Length"))
                .contains(size);
    }

    @Test
    void aBrokenFormIsRefusedAndAStrayPercentSignIsText() {
        Device teacher = teacher();
        HttpResponse<String> broken = teacher.send("/teacher/list", "multipart/form-data; boundary=cut", "no parts");
        assertThat(broken.statusCode()).isEqualTo(400);
        assertThat(broken.headers().firstValue("Connection")).contains("close");
        assertThat(broken.body()).contains("id=\"problem\"");
        assertThat(teacher.post("/teacher/list", "name=Halves+50%&pasted=a+%3D+b")
                        .body())
                .contains("Halves 50%");
    }

    @Test
    void noAddressLeavesTheFolderOfTheAssets() {
        assertThat(device().get("/assets/../jte/match.jte").statusCode()).isEqualTo(404);
        assertThat(device().get("/assets/..%2Fassets%2Fparlor.css").statusCode())
                .isEqualTo(400);
    }
}
