package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * 200 pupils in one live quiz on loopback. Like a browser, each loads its page whenever the server says that it has
 * changed. It ends with a kill in mid-question. Argument: the number of questions (20).
 */
public final class LiveQuiz {
    private static final int PUPILS = 200;
    private static final Pattern ASKED = Pattern.compile("data-n=\"(\\d+)\"");

    private final List<Double> millis = Collections.synchronizedList(new ArrayList<>());
    private final Semaphore shown = new Semaphore(0);
    private final Map<Tablet, String> prompts = new ConcurrentHashMap<>();
    private volatile long pressed;

    private LiveQuiz() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("http.maxConnections", Integer.toString(PUPILS));
        try (Product product = new Product()) {
            new LiveQuiz().run(product, args.length > 0 ? Integer.parseInt(args[0]) : 20);
        }
    }

    private void run(Product product, int questions) throws IOException, InterruptedException {
        Tablet teacher;
        String projector;
        String port;
        List<Tablet> pupils;
        Set<Tablet> acknowledged = ConcurrentHashMap.newKeySet();
        try (Served server = new Served(product)) {
            port = server.address.replaceFirst(".*:", "");
            teacher = server.teacher();
            String room = teacher.post(
                            "/teacher/new/word/live", "option-seconds=600&option-questions=" + (questions + 1))
                    .next();
            projector = room + "/projector";
            pupils = server.join(teacher, room, "Pupil", PUPILS);
            teacher.post(room + "/start", "");
            // The count of three.
            Thread.sleep(3000);
            for (Tablet pupil : pupils) {
                follow(pupil);
            }
            awaitQuestion();
            millis.clear();
            for (int question = 0; question < questions; question++) {
                for (Tablet pupil : pupils) {
                    answer(pupil);
                }
                // The class reads the chart.
                Thread.sleep(2000);
                String next = "pick=&n=" + asked(teacher.get(projector).text()).orElseThrow();
                pressed = System.nanoTime();
                teacher.post(projector, next);
                awaitQuestion();
            }
            double[] times = millis.stream().mapToDouble(Double::doubleValue).toArray();
            Timing.report(
                    "%,d questions shown after Next: median %.0f ms, 99th percentile %.0f ms, slowest %.0f ms",
                    times.length,
                    Timing.percentile(times, 50),
                    Timing.percentile(times, 99),
                    Timing.percentile(times, 100));

            pupils.parallelStream().forEach(pupil -> {
                try {
                    answer(pupil);
                    acknowledged.add(pupil);
                } catch (IOException e) {
                    // The kill came first.
                }
                if (acknowledged.size() >= PUPILS / 2) {
                    server.process.destroyForcibly();
                }
            });
        }
        try (Served again = new Served(product, port)) {
            int lost = 0;
            for (Tablet pupil : acknowledged) {
                lost += pupil.get("/match/1").text().contains("placeholder=\"kept\"") ? 0 : 1;
            }
            Timing.report(
                    "Killed after %d acknowledged answers: %d lost; the stage reads %s",
                    acknowledged.size(),
                    lost,
                    again.teacher().get(projector).text().replaceFirst("(?s).*?(\\d+ of \\d+ answered).*", "$1"));
        }
    }

    private void follow(Tablet pupil) throws IOException {
        BufferedReader events = new BufferedReader(new InputStreamReader(pupil.listen("/events"), UTF_8));
        Thread browser = new Thread(() -> {
            try (events) {
                for (String line = events.readLine(); line != null; line = events.readLine()) {
                    if (line.equals("event: refresh")) {
                        asked(pupil.get("/match/1").text())
                                .filter(number -> !number.equals(prompts.put(pupil, number)))
                                .ifPresent(number -> {
                                    millis.add((System.nanoTime() - pressed) / 1e6);
                                    shown.release();
                                });
                    }
                }
            } catch (IOException e) {
                // The server was killed. Any earlier failure shows as a question that never comes.
            }
        });
        browser.setDaemon(true);
        browser.start();
    }

    private void awaitQuestion() throws IOException, InterruptedException {
        if (!shown.tryAcquire(PUPILS, 60, TimeUnit.SECONDS)) {
            throw new IOException("Only " + shown.availablePermits() + " pupils got the question");
        }
    }

    private void answer(Tablet pupil) throws IOException {
        pupil.post("/match/1", "text=kept&n=" + prompts.get(pupil));
    }

    private static Optional<String> asked(String page) {
        return ASKED.matcher(page).results().map(found -> found.group(1)).findFirst();
    }
}
