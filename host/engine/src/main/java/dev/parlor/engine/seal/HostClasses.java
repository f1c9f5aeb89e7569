package dev.parlor.engine.seal;

import dev.parlor.api.GamePlugin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes that a game gets from outside its jar: the JDK's, and those of the packages that the host shares. */
public final class HostClasses {
    private static final List<String> SHARED = List.of(
            "dev.parlor.api.",
            "com.google.inject.",
            "jakarta.inject.",
            "org.aopalliance.",
            "org.slf4j.",
            "dev.parlor.engine.seal.Forbidden");

    private HostClasses() {}

    /** Returns the class of this name, without initialising it. An extension of Guice that the host lacks is none. */
    public static @Nullable Class<?> find(String name) {
        ClassLoader loader = ClassLoader.getPlatformClassLoader();
        for (String prefix : SHARED) {
            loader = name.startsWith(prefix) ? GamePlugin.class.getClassLoader() : loader;
        }
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
}
