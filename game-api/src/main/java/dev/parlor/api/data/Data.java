package dev.parlor.api.data;

/** Opens what a game has built. */
public final class Data {
    private Data() {}

    public static <T> T of(Built<T> built) {
        return built.data;
    }
}
