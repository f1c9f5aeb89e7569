package dev.parlor.launcher.commands;

import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.text.SafeText;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.launcher.serving.Listening;
import dev.parlor.launcher.serving.Serving;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor serve}. */
@Command(name = "serve")
final class ServeCommand implements Callable<Integer> {

    @Option(names = "--port", paramLabel = "N", descriptionKey = "flag.port")
    @Nullable
    String port;

    @Option(names = "--lan", descriptionKey = "flag.lan")
    boolean lan;

    @Option(names = "--address", paramLabel = "HOST", descriptionKey = "flag.address")
    String address = "";

    @Option(names = "--open", descriptionKey = "flag.open")
    boolean open;

    @Option(names = "--url", paramLabel = "https://HOST", descriptionKey = "flag.url")
    String url = "";

    private final Host host;

    @Inject
    ServeCommand(Host host) {
        this.host = host;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!address.matches("([A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?|\\[[0-9A-Fa-f:]+])?")) {
            throw new BadInput("serve.badAddress", SafeText.quote(address));
        }
        String published = url.toLowerCase(Locale.ROOT).replaceFirst("(:443)?/?$", "");
        if (!url.isEmpty() && !published.matches("https://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\\d{1,5})?")) {
            throw new BadInput("serve.badUrl", SafeText.quote(url));
        }
        if (!url.isEmpty() && (lan || open || !address.isEmpty())) {
            throw new BadInput("serve.urlAlone");
        }
        Listening before = open ? Listening.remembered(host.home()) : Listening.USUAL;
        Listening listening = new Listening(
                port == null
                        ? before.port()
                        : UsageErrors.port(port, host.console().reader()),
                lan || before.lan() || !address.matches("|localhost|127\\..*"),
                address.isEmpty() ? before.address() : address);

        GuardedCall.preferVirtualThreads();
        return new Serving(host, listening, open, published).run() ? 0 : ExitStatus.FAILURE;
    }
}
