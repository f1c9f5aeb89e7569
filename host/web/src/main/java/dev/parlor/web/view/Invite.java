package dev.parlor.web.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.nayuki.qrcodegen.QrCode;
import java.util.Base64;

/**
 * The way in to a page, to be typed or scanned.
 *
 * @param loopback whether no other device can reach the address
 */
public record Invite(String address, String path, boolean loopback) {
    private static final int MARGIN = 3;

    /** A projector asks for the same one every second. */
    private static final Cache<String, String> PICTURES =
            CacheBuilder.newBuilder().maximumSize(500).build();

    /** Returns an address that holds the picture of its QR code. */
    public String qr() {
        return PICTURES.asMap()
                .computeIfAbsent(
                        address + path,
                        link -> "data:image/svg+xml;base64,"
                                + Base64.getEncoder().encodeToString(svg().getBytes(UTF_8)));
    }

    public String svg() {
        QrCode code = QrCode.encodeText(address + path, QrCode.Ecc.MEDIUM);
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < code.size * code.size; i++) {
            if (code.getModule(i % code.size, i / code.size)) {
                path.append("M" + (i % code.size + MARGIN) + " " + (i / code.size + MARGIN) + "h1v1h-1z");
            }
        }
        int side = code.size + 2 * MARGIN;
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + side + " " + side
                + "' shape-rendering='crispEdges'><rect width='100%' height='100%' fill='#fff'/><path d='" + path
                + "'/></svg>";
    }
}
