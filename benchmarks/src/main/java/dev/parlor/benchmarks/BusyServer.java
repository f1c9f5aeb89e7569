package dev.parlor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A server on which a pupil plays an installed game, a class plays a live quiz, another pupil sits tests and a teacher edits a set, all without a pause. */
final class BusyServer {

    private static final Pattern ASKED = Pattern.compile("data-n=\"(\\d+)\"");
    private static final Pattern EDITED = Pattern.compile("Edit(\\d+)</textarea>");
    private static final String GAME = """
            import dev.parlor.api.*;
            public class Echo implements SimpleGame {
                public GameInfo info() { return GameInfo.of("echo", "Echo", Mode.of("main", Echo.class)); }
                public void play(Match match) { for (int i = 0; i < 300; i++) match.say(match.player().ask(Prompt.text("? ")).text()); }
            }""";

    private final Product product;
    private final Random random;
    private final String port;
    private final Tablet teacher;
    private final List<Tablet> pupils = new ArrayList<>();
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final AtomicInteger words = new AtomicInteger();
    private final AtomicInteger soloReplies = new AtomicInteger();
    private final AtomicInteger edits = new AtomicInteger();
    private final AtomicInteger lostEdits = new AtomicInteger();
    private final AtomicInteger failedMatches = new AtomicInteger();
    private volatile String solo = "";
    private volatile String room = "";
    private volatile String quiz = "";
    private volatile String test = "";
    private volatile boolean over;

    private interface Step {
        void run() throws IOException;
    }

    BusyServer(Product product, Random random) throws IOException {
        this.product = product;
        this.random = random;
        Files.writeString(Files.createDirectories(product.home.resolve("games")).resolve("Echo.java"), GAME);
        try (Served server = new Served(product)) {
            port = server.address.replaceFirst(".*:", "");
            teacher = server.teacher();
            teacher.post("/teacher/list", "name=Set&pasted=Edit0%09a%0Aother%09b");
            for (int number = 0; number < 5; number++) {
                pupils.add(new Tablet(server.address));
                pupils.get(number).post("/name", "name=Pupil" + number);
            }
        }
    }

    void killServer(int kills) throws IOException, InterruptedException, SQLException {
        List<Thread> users = use();
        int orphans = 0;
        for (int kill = 0; kill < kills; kill++) {
            Process server =
                    product.command(Product.SCRIPT, "serve", "--port", port).start();
            if (kill % 5 > 0) {
                admit(Served.link(server));
            }
            Thread.sleep(random.nextInt(2000));
            List<ProcessHandle> workers = server.children().toList();
            server.destroyForcibly().waitFor();
            for (ProcessHandle worker : workers) {
                orphans += worker.onExit()
                                .completeOnTimeout(worker, 10, TimeUnit.SECONDS)
                                .join()
                                .isAlive()
                        ? 1
                        : 0;
            }
        }
        report("server: " + kills + " kills, " + orphans + " workers outlived it", users);
    }

    void killWorker(int kills) throws IOException, InterruptedException, SQLException {
        List<Thread> users = use();
        try (Served server = new Served(product, port)) {
            admit(server.teacherPath);
            for (int killed = 0; killed < kills; ) {
                // Two deaths in one call would rightly be blamed on its match, so each worker answers first.

                int replies = soloReplies.get();
                while (soloReplies.get() < replies + 2) {
                    Thread.sleep(5);
                }
                Thread.sleep(random.nextInt(200));
                killed += (int) server.process
                        .children()
                        .filter(ProcessHandle::destroyForcibly)
                        .count();
            }
        }
        report("worker: " + kills + " kills", users);
    }

    /** The teacher's link is new at each start. */
    private void admit(String link) throws IOException {
        teacher.get(link.substring(link.indexOf("/teacher")));
    }

    private List<Thread> use() {
        return Stream.<Step>of(this::playAlone, this::playTogether, this::sitTest, this::edit)
                .map(step -> {
                    Thread user = new Thread(() -> {
                        while (!over) {
                            try {
                                step.run();
                            } catch (IOException down) {
                                // Like a browser, it tries again.
                            }
                            LockSupport.parkNanos(15_000_000);
                        }
                    });
                    user.start();
                    return user;
                })
                .toList();
    }

    private void playAlone() throws IOException {
        if (solo.isEmpty()) {
            solo = pupils.get(0).post("/play/echo/main", "").next();
        }
        String page = answer(pupils.get(0), solo);
        soloReplies.incrementAndGet();
        if (page.contains("id=\"end\"")) {
            failedMatches.addAndGet(page.contains("Sorry!") ? 1 : 0);
            solo = "";
        }
    }

    private void playTogether() throws IOException {
        List<Tablet> players = pupils.subList(1, 4);
        if (quiz.isEmpty()) {
            room = teacher.post("/teacher/new/word/live", "option-seconds=0&option-questions=50")
                    .next();
            String code = teacher.get(room).text().replaceFirst("(?s).*big-code\">(\\w+).*", "$1");
            String lobby = "";
            for (Tablet pupil : players) {
                lobby = pupil.post("/join", "code=" + code).next();
            }
            teacher.post(room + "/start", "");
            quiz = players.get(0).get(lobby).next();
        }
        for (Tablet pupil : players) {
            answer(pupil, quiz);
        }
        String stage = teacher.get(room + "/projector").text();
        Optional<String> next = asked(stage);
        if (next.isPresent()) {
            teacher.post(room + "/projector", "pick=&n=" + next.get());
        } else if (stage.contains("id=\"finale\"")) {
            quiz = "";
        }
    }

    private void sitTest() throws IOException {
        if (test.isEmpty()) {
            String work = teacher.post("/teacher/assign/word/study", "class=0&pupil=5&kind=test&option-questions=50")
                    .next();
            test = pupils.get(4)
                    .post(work.replace("teacher/assignments", "work"), "")
                    .next();
        }
        if (answer(pupils.get(4), test).isEmpty()) {
            test = "";
        }
    }

    private void edit() throws IOException {
        int stored =
                Integer.parseInt(EDITED.matcher(teacher.get("/teacher/sets/1").text())
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
        lostEdits.addAndGet(stored < edits.get() ? 1 : 0);
        String page = teacher.post(
                        "/teacher/sets/1/questions/1",
                        "part=TEXT&ANSWERS=a&was=Edit" + stored + "&typed=Edit" + (stored + 1))
                .text();
        edits.set(page.contains("Edit" + (stored + 1) + "<") ? stored + 1 : stored);
    }

    /** A reply is acknowledged when the page that answers it has moved on. Returns the latest page. */
    private String answer(Tablet pupil, String match) throws IOException {
        String page = pupil.get(match).text();
        Optional<String> number = asked(page);
        if (number.isPresent()) {
            String word = "word" + words.incrementAndGet();
            page = pupil.post(match, "n=" + number.get() + "&text=" + word).text();
            if (!asked(page).equals(number)) {
                acknowledged.add(word);
            }
        } else if (page.contains("name=\"next\"")) {
            pupil.post(match, "next=");
        }
        return page;
    }

    private static Optional<String> asked(String page) {
        return ASKED.matcher(page).results().map(found -> found.group(1)).findFirst();
    }

    private void report(String kills, List<Thread> users) throws InterruptedException, SQLException {
        over = true;
        for (Thread user : users) {
            user.join();
        }
        Path store = product.home.resolve("parlor.db");
        int total = acknowledged.size();
        int live = Kills.column(store, "SELECT typed FROM move JOIN match ON match = id WHERE mode = 'live'")
                .size();
        Set<String> inTests =
                Kills.column(store, "SELECT reply FROM attempt JOIN match ON match = id WHERE origin = 'TEST'");
        acknowledged.removeAll(inTests);
        acknowledged.removeAll(Kills.column(store, "SELECT typed FROM move"));
        Timing.report(
                "%s; %,d replies acknowledged (about %,d in live quizzes and %,d in tests), %d lost; %,d edits, %d lost; %d matches failed",
                kills,
                total,
                live,
                inTests.size(),
                acknowledged.size(),
                edits.get(),
                lostEdits.get(),
                failedMatches.get());
    }
}
