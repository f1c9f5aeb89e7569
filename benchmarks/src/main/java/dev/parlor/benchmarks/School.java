package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.parlor.benchmarks.Crowd.Answer;
import dev.parlor.benchmarks.Crowd.Browser;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A school on loopback, against a newly started server: rooms of 33 play round after round of math sprints, with live
 * standings and a projector in each. Arguments: the seconds to run (600), the milliseconds between a pupil's replies
 * (2000), and the number of pupils (1000).
 */
public final class School {
    private static final int ROOM = 33;
    private static final long ROUND = SECONDS.toNanos(100);
    private static final long BETWEEN_ROOMS = MILLISECONDS.toNanos(300);
    private static final long RETRY = SECONDS.toNanos(10);

    /** Each holds two sockets, and a process may be allowed no more than 20,000. The rest connect for each request. */
    private static final int MOST_CONNECTED = 8000;

    private static final Pattern SUM = Pattern.compile("class=\"sum\">(\\d+)\\D+(\\d+)");

    private final Crowd crowd;
    private final Served server;
    private final long gap;
    private final long end;
    private final Random random = new Random(1);
    private final DoubleStream.Builder millis = DoubleStream.builder();
    private final DoubleStream.Builder refusals = DoubleStream.builder();
    private int replies;
    private int errors;
    private int teaching;
    private int playing;
    private int mostPlaying;
    private int repliesBefore;
    private Duration processorBefore = Duration.ZERO;

    private School(Served server, int seconds, int gapMillis) throws IOException {
        this.server = server;
        crowd = new Crowd(server.address);
        gap = MILLISECONDS.toNanos(gapMillis);
        end = SECONDS.toNanos(seconds);
    }

    public static void main(String[] args) throws IOException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 600;
        int gap = args.length > 1 ? Integer.parseInt(args[1]) : 2000;
        int pupils = args.length > 2 ? Integer.parseInt(args[2]) : 1000;
        try (Product product = new Product();
                Served server = new Served(product)) {
            new School(server, seconds, gap).run(pupils);
            Timing.report(
                    "%,d stored",
                    product.command("export").start().inputReader(UTF_8).lines().count() - 1);
        }
    }

    private void run(int pupils) throws IOException {
        for (int first = 0; first < pupils; first += ROOM) {
            // Classes do not all begin in the same second.
            crowd.at(BETWEEN_ROOMS * teaching++, new Lesson(first, Math.min(pupils, first + ROOM))::arrive);
        }
        long allIn = BETWEEN_ROOMS * teaching + gap;
        crowd.at(allIn, () -> {
            processorBefore = server.processorTime();
            repliesBefore = replies;
        });
        crowd.runUntil(() -> teaching == 0 || crowd.now() > end + SECONDS.toNanos(30));
        double[] times = millis.build().toArray();
        Timing.report(
                "%,d pupils at once, %,d replies, %d errors, %d rooms unfinished, %,d KB of notices",
                mostPlaying, replies, errors, teaching, crowd.noticeBytes / 1024);
        Timing.report(
                "Median %.1f ms, 99th percentile %.1f ms (%.1f once all are in), slowest %.0f ms; %d MB resident at most",
                Timing.percentile(times, 50),
                Timing.percentile(times, 99),
                Timing.percentile(Arrays.copyOfRange(times, Math.min(repliesBefore, replies - 1), replies), 99),
                Timing.percentile(times, 100),
                server.mostResident() >> 20);
        Timing.report(
                "Processor time an answer: %.2f ms once all are in (%.0f a second), %.2f ms with starting and joining",
                server.processorTime().minus(processorBefore).toNanos() / 1e6 / (replies - repliesBefore),
                (replies - repliesBefore) * 1e9 / (end - allIn),
                server.processorTime().toNanos() / 1e6 / replies);
        double[] refused = refusals.build().toArray();
        if (refused.length > 0) {
            Timing.report(
                    "%,d times a match was refused: median %.1f ms, 99th percentile %.1f ms",
                    refused.length, Timing.percentile(refused, 50), Timing.percentile(refused, 99));
        }
    }

    /** The other digits can stand for letters, and a few numbers would be refused as rude. */
    private static String nameOf(int number) {
        return "Pupil"
                + Integer.toString(number, 4)
                        .replace('0', '6')
                        .replace('1', '8')
                        .replace('3', '9');
    }

    private final class Lesson {
        private final Browser teacher = crowd.new Browser(true);
        private final int first;
        private final List<Browser> pupils = new ArrayList<>();
        private String page = "";
        private String lobby = "";
        private long until;
        private int busy;

        Lesson(int first, int last) {
            this.first = first;
            IntStream.range(first, last).forEach(number -> pupils.add(crowd.new Browser(number < MOST_CONNECTED)));
        }

        void arrive() {
            BiConsumer<Integer, Runnable> name =
                    (index, next) -> pupils.get(index).post("/name", "name=" + nameOf(first + index), named -> {
                        pupils.get(index).listen("/events");
                        next.run();
                    });
            teacher.get(server.teacherPath, admitted -> inTurn(0, name, this::open));
        }

        private void open() {
            if (crowd.now() + gap > end) {
                teaching--;
                return;
            }
            teacher.post("/teacher/new/math/sprint", "option-ops=mul&option-seconds=600", opened -> {
                page = opened.next();
                teacher.get(page, room -> join(room.text().replaceFirst("(?s).*big-code\">(\\w+).*", "$1")));
            });
        }

        private void join(String code) {
            BiConsumer<Integer, Runnable> join =
                    (index, next) -> pupils.get(index).post("/join", "code=" + code, joined -> {
                        lobby = joined.next();
                        next.run();
                    });
            inTurn(0, join, this::begin);
        }

        /** A server that is full refuses the teacher too, who tries again. */
        private void begin() {
            long asked = crowd.now();
            teacher.post(page + "/start", "", started -> {
                if (started.status() == 503) {
                    retry(asked, end, this::begin, () -> teaching--);
                } else {
                    start();
                }
            });
        }

        private void retry(long asked, long latest, Runnable request, Runnable giveUp) {
            refusals.add((crowd.now() - asked) / 1e6);
            long again = crowd.now() + RETRY / 2 + random.nextLong(RETRY);
            crowd.at(Math.min(again, latest), again < latest ? request : giveUp);
        }

        private void start() {
            until = Math.min(end, crowd.now() + ROUND);
            busy = pupils.size() + 1;
            pupils.forEach(this::enter);
            project();
        }

        private void project() {
            if (crowd.now() < until) {
                teacher.get(page + "/projector", shown -> crowd.at(crowd.now() + SECONDS.toNanos(1), this::project));
            } else {
                done();
            }
        }

        private void enter(Browser pupil) {
            long asked = crowd.now();
            pupil.get(lobby, entered -> {
                if (entered.status() == 503) {
                    retry(asked, until, () -> enter(pupil), this::done);
                } else if (entered.next().isEmpty()) {
                    errors++;
                    System.err.println("No match was given: "
                            + entered.text().lines().findFirst().orElse(""));
                    done();
                } else {
                    mostPlaying = Math.max(mostPlaying, ++playing);
                    String match = entered.next();
                    pupil.get(match, shown -> answer(pupil, match, shown, 0, crowd.now() + random.nextLong(gap)));
                }
            });
        }

        /** A reply is timed from when it was due, so that a slow server cannot hide behind fewer requests. */
        private void answer(Browser pupil, String match, Answer shown, int n, long due) {
            Matcher sum = SUM.matcher(shown.text());
            boolean asked = sum.find() && shown.text().contains("data-n=\"" + n + "\"");
            if (!asked && errors++ == 0) {
                System.err.println("Prompt " + n + " did not come: " + shown.text());
            }
            if (!asked || due >= until || crowd.now() >= end) {
                playing--;
                done();
                return;
            }
            int typed = Integer.parseInt(sum.group(1)) * Integer.parseInt(sum.group(2)) + random.nextInt(5) / 4;
            Consumer<Answer> goOn = next -> answer(pupil, match, next, n + 1, due + gap);
            crowd.at(
                    due,
                    () -> pupil.post(match, "n=" + n + "&text=" + typed, judged -> {
                        replies++;
                        millis.add((crowd.now() - due) / 1e6);
                        if (judged.text().contains("data-turn=\"missed\"")) {
                            pupil.post(match, "next=", goOn);
                        } else {
                            goOn.accept(judged);
                        }
                    }));
        }

        private void done() {
            if (--busy == 0) {
                teacher.post(page + "/close", "", closed -> open());
            }
        }

        /** Has the pupils from this one on do something, each when the one before has finished. */
        private void inTurn(int index, BiConsumer<Integer, Runnable> step, Runnable then) {
            if (index == pupils.size()) {
                then.run();
            } else {
                step.accept(index, () -> inTurn(index + 1, step, then));
            }
        }
    }
}
