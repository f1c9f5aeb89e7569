package dev.parlor.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** How long a roll of 2,000 pupils in 70 classes takes to import and to move up a year, and what a head's pages then cost. */
public final class WholeSchool {
    private static final int PUPILS = 2000;
    private static final int CLASSES = 70;
    private static final int RUNS = 15;

    private WholeSchool() {}

    public static void main(String[] args) throws Exception {
        try (Product product = new Product()) {
            for (int year = 0; year < 2; year++) {
                Path roll = Files.writeString(product.home.resolve("roll.csv"), roll(year));
                Timing.report(
                        "Year %d is imported in %.1f s",
                        year + 1,
                        Timing.once(new Timing.Timed(
                                        product.command("classes", "import", roll.toString()), "is imported"))
                                / 1000);
            }
            try (Served server = new Served(product)) {
                String invitation = server.teacher()
                        .post("/teacher/staff", "name=Head&role=head")
                        .text()
                        .replaceFirst("(?s).*welcome\\?(key=\\w+).*", "$1");
                Tablet head = new Tablet(server.address);
                head.post("/staff/welcome", invitation + "&password=plum-otter-window");
                head.post(
                        "/teacher/assign/math/practice",
                        "class=20"
                                + IntStream.rangeClosed(21, CLASSES)
                                        .mapToObj(id -> "&also=" + id)
                                        .collect(joining()));
                for (String page : List.of(
                        "",
                        "/classes/20",
                        "/classes/20/pupils",
                        "/classes/20/markbook",
                        "/classes/20/reports",
                        "/classes/20/letters",
                        "/pupils/500",
                        "/assignments/1",
                        "/assign/math/practice?class=20",
                        "/sets",
                        "/log")) {
                    double[] millis = new double[RUNS];
                    for (int run = 0; run < RUNS; run++) {
                        long before = System.nanoTime();
                        head.get("/teacher" + page);
                        millis[run] = (System.nanoTime() - before) / 1e6;
                    }
                    Timing.report(
                            "median %5.1f ms, slowest %4.0f ms  /teacher%s",
                            Timing.percentile(millis, 50), Timing.percentile(millis, 100), page);
                }
            }
        }
    }

    /** Each year a seventh leaves, and the rest move up ten classes. */
    private static String roll(int year) {
        return IntStream.range(0, PUPILS)
                .mapToObj(place -> {
                    int id = PUPILS + place - year * PUPILS / 7;
                    String name = Integer.toString(id, 26)
                            .chars()
                            .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 26)))
                            .collect(joining());
                    return "%d,Child,S%s,C%d,%d\n"
                            .formatted(id, name, place * CLASSES / PUPILS, 1 + place * 7 / PUPILS);
                })
                .collect(joining("", "Admission No,Forename,Surname,Reg Group,Year\n", ""));
    }
}
