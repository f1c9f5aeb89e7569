package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Kills the launcher 100 times at random moments, and counts the acknowledged replies that the store then lacks. */
public final class Kills {
    private static final int KILLS = 100;
    private static final Pattern ACKNOWLEDGED = Pattern.compile("The word (W\\d+X\\d+) is");

    private Kills() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Random random = new Random(1);
        Set<String> acknowledged = new HashSet<>();
        try (Product product = new Product()) {
            for (int kill = 0; kill < KILLS; kill++) {
                ProcessBuilder command =
                        kill % 4 == 3 ? product.command("resume") : product.command("play", "boggle", "--seed", "1");
                Path input = Files.writeString(product.home.resolve("input"), words(kill));
                Path output = product.home.resolve("output");
                Process process = command.redirectInput(input.toFile())
                        .redirectOutput(output.toFile())
                        .start();
                // The moments cover the start and the opening of the store as well as play.
                Thread.sleep(100 + random.nextInt(900));
                process.destroyForcibly().waitFor();
                ACKNOWLEDGED
                        .matcher(Files.readString(output))
                        .results()
                        .forEach(word -> acknowledged.add(word.group(1)));
            }
            int total = acknowledged.size();
            String export = new String(
                    product.command("export").start().getInputStream().readAllBytes(), UTF_8);
            Pattern.compile("W\\d+X\\d+").matcher(export).results().forEach(word -> acknowledged.remove(word.group()));
            Timing.report("%d kills: %d replies acknowledged, %d lost", KILLS, total, acknowledged.size());
        }
    }

    private static String words(int kill) {
        return IntStream.range(0, 20_000)
                .mapToObj(i -> "W" + kill + "X" + i + "\n")
                .collect(joining());
    }
}
