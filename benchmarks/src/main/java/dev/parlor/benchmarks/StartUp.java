package dev.parlor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Start-up as a ratio to a hello-world jar. The terminal comes from util-linux's {@code script}. */
public final class StartUp {
    private StartUp() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Product product = new Product()) {
            List<String> hello =
                    List.of(Product.JAVA, "-jar", hello(product.home).toString());
            for (List<String> launcher : List.of(Product.SCRIPT, Product.JAVA_JAR)) {
                double[] millis = Timing.medians(
                        new Timing.Timed(product.command(hello), "Hello"),
                        new Timing.Timed(product.command(launcher, "list"), "word"),
                        new Timing.Timed(product.command(launcher, "play", "math"), "limit: "),
                        new Timing.Timed(product.onTerminal(launcher), "quit"),
                        new Timing.Timed(product.onTerminal(launcher, "play", "math"), "limit: "));
                Timing.report(
                        "%s: hello %.0f ms; list %.1f; play math %.1f; on a terminal, menu %.1f and play math %.1f",
                        launcher.size() == 1 ? "./parlor" : "java -jar",
                        millis[0],
                        millis[1] / millis[0],
                        millis[2] / millis[0],
                        millis[3] / millis[0],
                        millis[4] / millis[0]);
            }
        }
    }

    private static Path hello(Path folder) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.println(\"Hello\"); } }");
        Path jar = folder.resolve("hello.jar");
        Product.tool("javac", source.toString());
        Product.tool("jar", "cfe", jar.toString(), "Hello", "-C", folder.toString(), "Hello.class");
        return jar;
    }
}
