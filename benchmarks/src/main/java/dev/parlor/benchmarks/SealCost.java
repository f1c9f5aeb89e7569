package dev.parlor.benchmarks;

import dev.parlor.engine.load.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the seal adds to a start once its results are cached: the same jars in two homes, of which one trusts them. */
public final class SealCost {
    private SealCost() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Product sealed = new Product();
                Product trusted = new Product();
                Stream<Path> jars = Files.list(Path.of(System.getProperty("parlor.root"), "launcher/target/games"))) {
            List<String> hashes = new ArrayList<>();
            for (Path jar : jars.toList()) {
                hashes.add(Shelf.hash(jar));
            }
            Files.write(new Shelf(trusted.home).trustFile(), hashes);
            for (List<String> run : List.of(List.of("word", "list"), List.of("limit: ", "play", "math"))) {
                String[] command = run.subList(1, run.size()).toArray(String[]::new);
                double[] millis = Timing.medians(
                        new Timing.Timed(sealed.command(Product.SCRIPT, command), run.get(0)),
                        new Timing.Timed(trusted.command(Product.SCRIPT, command), run.get(0)));
                Timing.report("%s: sealed %.1f ms, trusted %.1f ms", String.join(" ", command), millis[0], millis[1]);
            }
        }
    }
}
