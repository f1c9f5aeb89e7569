package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;

import com.google.inject.Binder;
import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.ProvisionException;
import com.google.inject.matcher.Matchers;
import com.google.inject.spi.ConstructorBinding;
import com.google.inject.spi.Message;
import com.google.inject.spi.ProvisionListener;
import dev.parlor.api.GamePlugin;
import dev.parlor.engine.seal.Forbidden;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.util.Collection;

/** A game's injector, with Guice's long reports cut to one line. */
final class GameInjector {
    private final Injector injector;

    /** A fresh injector, since a child one keeps its class loader alive and shares singletons with its siblings. */
    GameInjector(GamePlugin plugin) {
        try {
            injector = Guice.createInjector(requireNonNull(plugin.module(), "module() returned null"), binder -> {
                if (plugin.getClass().getClassLoader() instanceof JarLoader loader && loader.isSealed()) {
                    seal(binder, loader);
                }
            });
        } catch (CreationException e) {
            throw explain(e.getErrorMessages(), e);
        }
    }

    /** Guice would call any constructor on the game's behalf, and turn a string into any class of the host's. */
    private static void seal(Binder binder, ClassLoader loader) {
        binder.bindListener(Matchers.any(), new ProvisionListener() {
            @Override
            public <T> void onProvision(ProvisionInvocation<T> provision) {
                if (provision.getBinding() instanceof ConstructorBinding<T> binding) {
                    Class<?> built = binding.getConstructor().getMember().getDeclaringClass();
                    if (!loader.equals(built.getClassLoader())) {
                        throw new Forbidden("Guice", "new " + built.getName(), "guice");
                    }
                }
            }
        });
        binder.convertToTypes(type -> type.getRawType() == Class.class, (name, type) -> {
            throw new Forbidden("Guice", "java.lang.Class.forName", "reflection");
        });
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
        Message first = messages.stream()
                .filter(message -> message.getCause() instanceof Forbidden)
                .findFirst()
                .orElse(messages.iterator().next());
        if (first.getCause() != null) {
            return GameFailure.of(first.getCause());
        }
        String line = first.getMessage().strip().lines().findFirst().orElse("");
        return new GameFailure(Wording.text("fault.wiring", SafeText.line(line)), report);
    }
}
