package dev.parlor.launcher;

import dev.parlor.core.Home;
import dev.parlor.engine.worker.Worker;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.launcher.assembly.LogSetup;
import dev.parlor.launcher.startup.QuickStart;
import dev.parlor.terminal.io.Streams;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Starts the launcher. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String jar =
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString();
        if (jar.contains("!/")) {
            restartFrom(URI.create(jar.replace("!", "%21")).toURL(), args);
        }
        QuickStart.prepare();
        // A match must read the same on every computer, even where a game forgets to name a locale.
        Locale.setDefault(Locale.ROOT);
        if (args.length > 1 && args[0].equals(Host.WORKER)) {
            System.setProperty(LogSetup.TO_HOST, "true");
            Worker.main(Arrays.copyOfRange(args, 1, args.length));
        }
        Home home = Home.locate();
        System.exit(QuickStart.run(new Host(home, home.gameFolders(), Streams.takeOver()), whole(List.of(args))));
    }

    /** Java's own loader finds no resource in a jar under a folder whose name ends in "!", unless that is escaped. */
    private static void restartFrom(URL jar, String[] args) throws ReflectiveOperationException {
        ClassLoader loader = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        loader.loadClass(Main.class.getName()).getMethod("main", String[].class).invoke(null, (Object) args);
    }

    /** In the C locale Java loses the accents of its arguments, but Linux still has their bytes. */
    private static List<String> whole(List<String> arguments) {
        if (String.join("", arguments).indexOf('\uFFFD') < 0) {
            return arguments;
        }
        try {
            List<String> all =
                    List.of(Files.readString(Path.of("/proc/self/cmdline")).split("\0", -1));
            return all.subList(Math.max(0, all.size() - 1 - arguments.size()), all.size() - 1);
        } catch (IOException e) {
            return arguments;
        }
    }
}
