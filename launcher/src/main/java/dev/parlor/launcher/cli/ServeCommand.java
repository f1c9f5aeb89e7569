package dev.parlor.launcher.cli;

import dev.parlor.launcher.web.WebServer;
import java.util.List;
import java.util.concurrent.Semaphore;

/** {@code parlor serve}. */
final class ServeCommand implements Command {
    private static final Flag PORT = new Flag("port", "N", "The port (default 8080); 0 picks a free one.");
    private static final Flag LAN = new Flag("lan", "", "Let other devices on the network connect.");

    @Override
    public Syntax syntax() {
        return new Syntax("serve", List.of(), "Play every game in a browser, alone or as a class.", List.of(PORT, LAN));
    }

    @Override
    public int run(Host host, Arguments arguments) {
        int port = (int) arguments.number(PORT, 0, 65_535).orElse(8080);
        host.warmUp();
        WebServer server = new WebServer(host.home(), host.keeper(), arguments.has(LAN));
        server.start(port);
        Runtime.getRuntime().addShutdownHook(new Thread(host::close));
        host.streams()
                .print(List.of(
                        "Parlor is at " + server.address() + "/"
                                + (arguments.has(LAN) ? "" : " (on this computer only; --lan lets tablets in)"),
                        "The teacher's link, to keep private: " + server.teacherLink(),
                        "Press Ctrl-C to stop."));
        new Semaphore(0).acquireUninterruptibly();
        return 0;
    }
}
