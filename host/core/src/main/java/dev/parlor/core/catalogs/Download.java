package dev.parlor.core.catalogs;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.google.common.io.ByteStreams;
import com.google.common.io.CountingOutputStream;
import dev.parlor.api.Text;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Fetches files from one catalog, each within a size, and all within a time. */
final class Download {
    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final int OK = 200;

    private final URI catalog;
    private final Duration patience;
    private final long started = System.nanoTime();
    private final Supplier<HttpClient> client;

    Download(URI catalog, Duration patience) {
        this.catalog = catalog;
        this.patience = patience;
        // NORMAL never leaves HTTPS, but it would follow plain HTTP away from this computer.
        this.client = Suppliers.memoize(() -> HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(TO_CONNECT)
                .followRedirects(isPlain(catalog) ? HttpClient.Redirect.NEVER : HttpClient.Redirect.NORMAL)
                .build());
    }

    /** Returns whether nobody on the way could change what comes from an address. */
    static boolean isSafe(URI address) {
        String host = address.getHost();
        return host == null
                ? isFolder(address)
                : "https".equalsIgnoreCase(address.getScheme())
                        || (isPlain(address) && LOOPBACK.matcher(host).matches());
    }

    static boolean isFolder(URI address) {
        return "file".equals(address.getScheme());
    }

    /** Writes one of the catalog's files to a path, or throws a {@link CatalogFailure} and may leave a part of it there. */
    void fetch(String name, Path to, int most) {
        try (OutputStream out = Files.newOutputStream(to)) {
            if (isFolder(catalog)) {
                try (InputStream in = Files.newInputStream(Path.of(catalog).resolve(name))) {
                    ByteStreams.limit(in, most + 1L).transferTo(out);
                }
            } else {
                get(catalog.resolve(name), new CountingOutputStream(out), most);
            }
            if (Files.size(to) > most) {
                throw new CatalogFailure(Wording.text("catalog.tooLarge", name, most / 1024), null);
            }
        } catch (TimeoutException e) {
            throw new CatalogFailure(Wording.text("catalog.tooSlow", patience.toSeconds()), e);
        } catch (IOException | ExecutionException | InterruptedException e) {
            Throwable cause = e instanceof ExecutionException ? requireNonNullElse(e.getCause(), e) : e;
            throw new CatalogFailure(
                    cause instanceof ConnectException
                            ? Wording.text("catalog.noAnswer")
                            : cause instanceof NoSuchFileException
                                    ? Wording.text("catalog.noFile", name)
                                    : Text.literal(SafeText.cut(cause.toString(), 200)),
                    cause);
        }
    }

    /** Returns when the file is whole, or has passed its size. */
    private void get(URI address, CountingOutputStream out, int most)
            throws ExecutionException, InterruptedException, TimeoutException, NoSuchFileException {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        CompletableFuture<HttpResponse<Void>> exchange = client.get()
                .sendAsync(HttpRequest.newBuilder(address).build(), head -> {
                    if (head.statusCode() != OK) {
                        status.complete(head.statusCode());
                    }
                    return HttpResponse.BodySubscribers.ofByteArrayConsumer(part -> {
                        try {
                            if (part.isPresent() && !status.isDone()) {
                                out.write(part.get());
                            }
                            if (out.getCount() > most) {
                                status.complete(OK);
                            }
                        } catch (IOException e) {
                            status.completeExceptionally(e);
                        }
                    });
                });
        try {
            Object first = CompletableFuture.anyOf(status, exchange)
                    .get(patience.toNanos() - (System.nanoTime() - started), TimeUnit.NANOSECONDS);
            int code = first instanceof HttpResponse<?> response ? response.statusCode() : (Integer) first;
            if (code == HttpURLConnection.HTTP_NOT_FOUND) {
                throw new NoSuchFileException(address.toString());
            }
            if (code != OK) {
                throw new CatalogFailure(Wording.text("catalog.status", "" + code), null);
            }
        } finally {
            exchange.cancel(true);
        }
    }

    private static boolean isPlain(URI address) {
        return "http".equalsIgnoreCase(address.getScheme());
    }
}
