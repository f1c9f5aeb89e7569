package dev.parlor.launcher.assembly;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.core.PrivateFiles;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.wording.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says that a server is running on a home. The system drops a lock with its process, so a kill leaves nothing stale. */
public final class ServerLock implements AutoCloseable {

    private static final int PATIENCE_MILLIS = 60_000;

    private final Home home;
    private @Nullable FileChannel channel;

    public ServerLock(Home home) {
        this.home = home;
    }

    /** Takes it, and returns false if another process has it. Where nothing can be locked, nobody else has it either. */
    public boolean take() {
        try {
            if (channel == null) {
                channel = FileChannel.open(
                        PrivateFiles.folder(home.folder()).resolve("server.lock"),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
            }
            boolean held = channel.tryLock() != null;
            if (held) {
                Files.deleteIfExists(announcement());
            }
            return held;
        } catch (IOException e) {
            return true;
        }
    }

    /** Takes it, or returns what the server that has it has announced. It waits for one that is starting. */
    public Optional<List<String>> takeOrFind() throws InterruptedException {
        for (int waited = 0; !take(); waited += 100) {
            try {
                return Optional.of(Files.readAllLines(announcement()));
            } catch (IOException notYet) {
                if (waited > PATIENCE_MILLIS) {
                    throw new BadInput("serve.second", "?");
                }
                Thread.sleep(100);
            }
        }
        return Optional.empty();
    }

    /** Returns where staff could sign in when a server last ran. */
    public String staffAddress() {
        try {
            return Files.readAllLines(announcement()).get(1);
        } catch (IOException | IndexOutOfBoundsException never) {
            return "http://127.0.0.1:8080";
        }
    }

    /** Takes the pupils' address, the staff's, and the owner's link, whose key may be left off. */
    public void announce(String... lines) {
        try {
            AtomicFile.write(announcement(), String.join("\n", lines).getBytes(UTF_8));
        } catch (IOException e) {
            Log.warn("A second start will not find this server", e);
        }
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }

    public boolean isTaken() {
        try (ServerLock trial = this) {
            return !trial.take();
        } catch (IOException e) {
            return true;
        }
    }

    private Path announcement() {
        return home.cache().resolve("server");
    }
}
