package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;

import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.ProvisionException;
import com.google.inject.spi.Message;
import dev.parlor.api.GamePlugin;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.util.Collection;

/** A game's injector, with Guice's long reports cut to one line. */
final class GameInjector {
    private final Injector injector;

    /** A fresh injector, since a child one keeps its class loader alive and shares singletons with its siblings. */
    GameInjector(GamePlugin plugin) {
        try {
            injector = Guice.createInjector(requireNonNull(plugin.module(), "module() returned null"));
        } catch (CreationException e) {
            throw explain(e.getErrorMessages(), e);
        }
    }

    <T> T build(Class<T> type) {
        try {
            return injector.getInstance(type);
        } catch (ConfigurationException e) {
            throw explain(e.getErrorMessages(), e);
        } catch (ProvisionException e) {
            throw explain(e.getErrorMessages(), e);
        }
    }

    private static GameFailure explain(Collection<Message> messages, RuntimeException report) {
        Message first = messages.iterator().next();
        if (first.getCause() != null) {
            return GameFailure.of(first.getCause());
        }
        String line = first.getMessage().strip().lines().findFirst().orElse("");
        return new GameFailure(Wording.text("fault.wiring", SafeText.line(line)), report);
    }
}
