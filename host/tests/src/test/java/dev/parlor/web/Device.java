package dev.parlor.web;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One browser, with its own cookies and no scripts. */
final class Device {
    private final Supplier<String> address;
    /** Keeps a Secure cookie too, since the tests speak to the server where its proxy would. */
    private final CookieManager cookies = new CookieManager() {
        @Override
        public Map<String, List<String>> get(URI uri, Map<String, List<String>> sent) throws IOException {
            return super.get(URI.create("https://" + uri.getAuthority() + "/"), sent);
        }
    };

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(cookies)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    private String languages = "";
    private List<String> headers = List.of();

    Device(Supplier<String> address) {
        this.address = address;
    }

    /** Sets the browser's Accept-Language. */
    Device reading(String header) {
        languages = header;
        return this;
    }

    /** Has it seem to be another device, as a proxy would say. */
    Device from(String address) {
        headers = List.of("X-Forwarded-For", address);
        return this;
    }

    HttpResponse<String> get(String path) {
        return send(request(path));
    }

    HttpResponse<String> ask(String method, String path, String... headers) {
        HttpRequest.Builder request = request(path).method(method, HttpRequest.BodyPublishers.noBody());
        return send(headers.length > 0 ? request.headers(headers) : request);
    }

    HttpResponse<String> post(String path, String form, String... headers) {
        HttpRequest.Builder request = request(path).header("Content-Type", "application/x-www-form-urlencoded");
        return send((headers.length > 0 ? request.headers(headers) : request)
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    HttpResponse<String> send(String path, String type, String body) {
        return send(request(path).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** Sends one file, as a form with a file field does. */
    HttpResponse<String> upload(String path, String field, String name, byte[] content) {
        String head =
                "--cut\r\nContent-Disposition: form-data; name=\"" + field + "\"; filename=\"" + name + "\"\r\n\r\n";
        return send(request(path)
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(head),
                        HttpRequest.BodyPublishers.ofByteArray(content),
                        HttpRequest.BodyPublishers.ofString("\r\n--cut--\r\n"))));
    }

    /** Opens a stream of server-sent events, and returns its lines as they come. */
    Iterator<String> listen(String path) {
        return client.sendAsync(
                        request(path).header("Accept", "text/event-stream").build(),
                        HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()
                .iterator();
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address.get() + path));
        if (!headers.isEmpty()) {
            request.headers(headers.toArray(String[]::new));
        }
        return languages.isEmpty() ? request : request.header("Accept-Language", languages);
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
