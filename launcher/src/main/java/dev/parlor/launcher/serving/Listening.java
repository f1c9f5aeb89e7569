package dev.parlor.launcher.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.engine.load.AtomicFile;
import java.io.IOException;
import java.io.Reader;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/**
 * Where a server listens.
 *
 * @param lan whether other devices may connect
 * @param address the name or number that pupils are given, or empty for the best that is found
 */
public record Listening(int port, boolean lan, String address) {

    public static final Listening USUAL = new Listening(8080, false, "");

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

    private static Path file(Home home) {
        return home.folder().resolve("server.properties");
    }
}
