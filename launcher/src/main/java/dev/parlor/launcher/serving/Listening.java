package dev.parlor.launcher.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.engine.load.AtomicFile;
import java.io.IOException;
import java.io.Reader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.IntStream;

/**
 * Where a server listens.
 *
 * @param lan whether other devices may connect
 * @param address the name or number that pupils are given, or empty for the best that is found
 */
public record Listening(int port, boolean lan, String address) {

    public static final Listening USUAL = new Listening(8080, false, "");

    private static final int PORTS_TRIED = 20;

    /** Returns how a double-click listened last. A file that cannot be read counts as none. */
    public static Listening remembered(Home home) {
        Properties saved = new Properties();
        try (Reader in = Files.newBufferedReader(file(home))) {
            saved.load(in);
            String address = saved.getProperty("address", "");
            // A laptop gets other numbers on other days.
            boolean gone = address.matches("[\\d.]+")
                    && NetworkInterface.getByInetAddress(InetAddress.getByName(address)) == null;
            return new Listening(
                    Integer.parseInt(saved.getProperty("port")) & 0xFFFF,
                    Boolean.parseBoolean(saved.getProperty("tablets")),
                    gone ? "" : address);
        } catch (IOException | IllegalArgumentException e) {
            return USUAL;
        }
    }

    void remember(Home home) {
        String lines = "port=" + port + "\ntablets=" + lan + "\naddress=" + address + "\n";
        try {
            AtomicFile.write(file(home), lines.getBytes(UTF_8));
        } catch (IOException e) {
            Log.warn("The port cannot be remembered", e);
        }
    }

    /** Returns the first free one from its own, or 0. Both addresses are tried, since some systems let a program take a port that another has on one address alone. */
    int freePort() {
        return IntStream.range(port, Math.min(65_536, port + PORTS_TRIED))
                .filter(each -> isFree("127.0.0.1", each) && (!lan || isFree("0.0.0.0", each)))
                .findFirst()
                .orElse(0);
    }

    private static boolean isFree(String address, int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(address, port));
            return true;
        } catch (IOException busy) {
            return false;
        }
    }

    private static Path file(Home home) {
        return home.folder().resolve("server.properties");
    }
}
