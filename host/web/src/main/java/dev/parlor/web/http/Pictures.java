package dev.parlor.web.http;

import dev.parlor.api.Picture;
import dev.parlor.core.view.SeatView;
import java.util.Base64;
import java.util.Optional;

/** Sends games' pictures. A page knows one only by its content, so no name gives an answer away. */
public final class Pictures {
    /** A picture up to this size comes with its page, and so shows at the same moment. */
    private static final int SMALL = 8 * 1024;

    private Pictures() {}

    /** Returns where the page at a path finds a picture. */
    public static String address(String path, Picture picture) {
        return picture.size() <= SMALL ? inline(picture) : path + "/picture/" + picture.hash();
    }

    /** Returns an address that holds the picture itself. */
    public static String inline(Picture picture) {
        return "data:" + picture.type() + ";base64," + Base64.getEncoder().encodeToString(picture.bytes());
    }

    /** Sends the picture that the path names, if it is on this seat's panel. */
    public static void send(Request request, Optional<SeatView> view) {
        Picture picture = view.stream()
                .flatMap(seat -> seat.scene().panel().pictures())
                .filter(shown -> shown.hash().equals(request.path("hash")))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        send(
                request.answer().header("Cache-Control", "private, max-age=86400, immutable"),
                picture.type(),
                picture.bytes());
    }

    /** A stranger's SVG may hold a script, which would run if the picture were opened by itself. */
    public static void send(Answer answer, String type, byte[] content) {
        answer.header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
                .send(type, content);
    }
}
