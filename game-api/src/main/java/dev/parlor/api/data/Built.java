package dev.parlor.api.data;

/**
 * A value that a game builds, and that only a host takes apart.
 *
 * @param <T> the record that it holds
 */
public abstract class Built<T> {
    protected final T data;

    protected Built(T data) {
        this.data = data;
    }
}
