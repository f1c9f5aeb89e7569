package dev.parlor.core.catalogs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
    @TempDir
    Path folder;

    private HttpServer server;
    private URI catalog;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            for (int i = 0; i < 100_000; i++) {
                exchange.getResponseBody().write(new byte[4096]);
            }
        });
        server.createContext("/stalls", exchange -> exchange.sendResponseHeaders(200, 9));
        server.createContext("/moved", exchange -> {
            exchange.getResponseHeaders().add("Location", catalog + "endless");
            exchange.sendResponseHeaders(302, -1);
        });
        server.start();
        catalog = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aDownloadStopsAtItsSize() {
        assertThatThrownBy(() -> fetch("endless", Duration.ofMinutes(1))).hasMessage("endless is larger than 8 KB");
        assertThat(folder.resolve("file").toFile().length()).isLessThan(1_000_000);
    }

    @Test
    void aDownloadStopsAtItsTime() {
        assertThatThrownBy(() -> fetch("stalls", Duration.ofMillis(300))).hasMessageContaining("took longer");
    }

    @Test
    void plainHttpFollowsNoRedirect() {
        assertThatThrownBy(() -> fetch("moved", Duration.ofMinutes(1))).hasMessageContaining("status 302");
    }

    /** Only the text is judged, and nothing is contacted. */
    @ParameterizedTest
    @CsvSource({
        "https://games.example/, true",
        "http://localhost:8000/, true",
        "http://127.0.0.1/, true",
        "http://[::1]/, true",
        "file:///games/, true",
        "http://games.example/, false",
        "http://127.0.0.1.example/, false",
        "http://localhost.example/, false",
        "ftp://localhost/, false",
        "file://server/games/, false",
        "games/, false"
    })
    void onlyThisComputerDoesWithoutHttps(URI address, boolean safe) {
        assertThat(Download.isSafe(address)).isEqualTo(safe);
    }

    private void fetch(String name, Duration patience) {
        new Download(catalog, patience).fetch(name, folder.resolve("file"), 8192);
    }
}
