package dev.parlor.web;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.parlor.core.history.History;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Room;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Drives a room of each shared mode with whatever people do, at random from a seed. {@code -Drooms=N} tries more seeds. */
class RoomSimulationTest extends InRooms {
    private static final int STEPS = 45;
    private static final int MOST_PUPILS = 5;

    private final Map<String, Device> pupils = new LinkedHashMap<>();
    private final Map<String, Long> deadlines = new HashMap<>();
    private final List<String> acknowledged = new ArrayList<>();
    private String code = "";

    static Stream<Arguments> rooms() {
        return IntStream.range(0, Integer.getInteger("rooms", 1))
                .boxed()
                .flatMap(seed -> Stream.of(
                        Arguments.of("word/live", "set=1&option-speed=true&option-teams=" + seed % 3, true, seed),
                        Arguments.of("word/live", "option-questions=3&option-seconds=" + seed % 2 * 20, false, seed),
                        Arguments.of("boggle/party", "option-board=PERS/LATG/SINE/TERS", seed % 2 == 0, seed),
                        Arguments.of("math/race", "option-ops=mul&option-questions=3", seed % 2 == 0, seed),
                        Arguments.of("math/race", "option-ops=mul&option-goal=8", seed % 2 == 1, seed)));
    }

    @ParameterizedTest
    @MethodSource("rooms")
    void aRoomHoldsTogether(String mode, String options, boolean taught, int seed) {
        Random random = new Random(31L * seed + options.hashCode());
        String[] names = {"P1", "P2", "P3"};
        List<Device> first = taught ? room(teacher, mode, options, names) : friends(mode, options, names);
        first.forEach(pupil -> pupils.put(names[pupils.size()], pupil));
        code = host.get(Classroom.class).find(1).orElseThrow().code();
        first.get(0).post("/room/1/start", "");

        for (int step = 0; step < STEPS; step++) {
            act(
                    random,
                    taught,
                    mode.startsWith("math")
                            ? "" + (1000 + step)
                            : "zq" + (char) ('a' + step / 26) + (char) ('a' + step % 26));
            check(List.copyOf(pupils.keySet()).get(random.nextInt(pupils.size())));
        }
        boolean closes = taught && random.nextBoolean();
        if (closes) {
            teacher.post("/teacher/rooms/1/close", "");
        } else {
            playToTheEnd(taught);
        }

        pupils.keySet().forEach(this::check);
        List<NamedCsvRecord> rows = csv();
        assertThat(rows)
                .extracting(row -> row.getField("player") + " " + row.getField("reply"))
                .containsAll(acknowledged);
        assertThat(host.get(History.class).seats(1))
                .allSatisfy(seat -> assertThat(rows.stream()
                                .filter(row -> row.getField("player").equals(seat.player()))
                                .mapToInt(row -> Integer.parseInt(row.getField("points")))
                                .sum())
                        .as(seat.player())
                        .isEqualTo(seat.score()));
        if (!closes) {
            goOnToTheNextGame(taught);
        }
    }

    private void act(Random random, boolean taught, String wrong) {
        int number = 1 + random.nextInt(pupils.size());
        Device pupil = requireNonNull(pupils.get("P" + number));
        int choice = random.nextInt(taught ? 40 : 32);
        if (choice < 16) {
            answer("P" + number, random.nextBoolean() ? Optional.of(wrong) : Optional.empty());
        } else if (choice < 22) {
            host.clock.pass(Duration.ofMillis(random.nextInt(9000)));
            host.get(LiveMatches.class).tick(Runnable::run);
        } else if (choice < 26) {
            goOn(taught ? teacher : pupil, taught ? page(teacher.get(PROJECTOR)) : look(pupil), "#next");
        } else if (choice < 29 && pupils.size() < MOST_PUPILS) {
            String name = "P" + (pupils.size() + 1);
            pupils.put(name, pupil(name));
            requireNonNull(pupils.get(name)).post("/join", "code=" + code);
        } else if (choice == 29) {
            pupil.post("/match/1", "resign=");
        } else if (choice == 30) {
            pupil.post("/room/1/leave", "");
        } else if (choice == 31) {
            restartAfter(Duration.ofMinutes(5));
            deadlines.clear();
        } else if (choice == 32 || choice == 33) {
            teacher.post("/teacher/rooms/1/remove/" + number, "");
        } else if (choice > 33 && choice < 37) {
            teacher.post("/teacher/rooms/1/readmit/" + number, "");
        } else if (choice == 37) {
            teacher.post(PROJECTOR, "pause=on");
            host.clock.passSeconds(40);
            teacher.post(PROJECTOR, "pause=off");
            deadlines.clear();
        } else if (choice > 37) {
            goOn(teacher, page(teacher.get(PROJECTOR)), choice == 38 ? "#skip" : "#move-on");
        }
    }

    private void answer(String name, Optional<String> wrong) {
        Device pupil = requireNonNull(pupils.get(name));
        Document page = look(pupil);
        if (!page.select("[data-turn=asked] #text").isEmpty()) {
            String typed = wrong.orElseGet(() -> answer(page));
            pupil.post(page.location(), "n=" + page.select("#n").val() + "&text=" + typed);
            acknowledged.add(name + " " + typed);
        } else {
            goOn(pupil, page, "#next[name=next]");
        }
    }

    /** Presses a button, if the page has it. */
    private static void goOn(Device device, Document page, String button) {
        page.select(button).stream()
                .limit(1)
                .forEach(each -> device.post(
                        page.location(), "n=" + page.select("#n").val() + "&" + each.attr("name") + "=" + each.val()));
    }

    /** A page's deadline stays where it was, its points are the store's, and it either asks or will be told more. */
    private void check(String name) {
        Document page = look(requireNonNull(pupils.get(name)));
        if (!page.select("[data-turn=asked][data-millis~=\\d]").isEmpty()) {
            long due = host.clock.uptime().toMillis() + millis(page);
            assertThat(deadlines.computeIfAbsent(page.select("#n").val(), prompt -> due))
                    .as("the deadline of " + name)
                    .isEqualTo(due);
        }
        for (Element points : page.select("#match:not([data-turn=missed]) #score, .final b")) {
            assertThat(host.get(History.class).seats(1))
                    .filteredOn(seat -> seat.player().equals(name))
                    .extracting(seat -> "" + seat.score())
                    .containsExactly(points.text());
        }
        assertThat(page.select("#match, #end, #lobby, #removed"))
                .as(page.text())
                .hasSize(1);
        assertThat(page.select("main").attr("data-events").isEmpty())
                .isEqualTo(host.get(Classroom.class).find(1).orElseThrow().state() == Room.State.CLOSED);
    }

    /** Uses only what the pages offer. */
    private void playToTheEnd(boolean taught) {
        for (int turn = 0;
                pupils.values().stream()
                        .anyMatch(pupil -> !look(pupil).select("#match").isEmpty());
                turn++) {
            assertThat(turn).as("turns to the end").isLessThan(40);
            if (taught) {
                goOn(teacher, page(teacher.get(PROJECTOR)), "[name=pick][value=skip], #next, #move-on");
            }
            pupils.values().forEach(pupil -> goOn(pupil, look(pupil), "[name=pick][value=skip], #next, #move-on"));
            // Without a clock, someone has to answer.
            pupils.keySet().stream()
                    .filter(name -> look(requireNonNull(pupils.get(name)))
                            .select("#timer")
                            .isEmpty())
                    .forEach(name -> answer(name, Optional.of("zq")));
            host.clock.passSeconds(31);
        }
    }

    private void goOnToTheNextGame(boolean taught) {
        if (taught) {
            teacher.post("/teacher/rooms/1/again?here", "");
        } else {
            List<Device> leaders = pupils.values().stream()
                    .filter(pupil -> !look(pupil).select("#rematch").isEmpty())
                    .toList();
            assertThat(leaders).isNotEmpty();
            leaders.get(leaders.size() - 1).post("/room/1/rematch", "");
        }
        assertThat(pupils.values())
                .allSatisfy(pupil -> assertThat(look(pupil).location()).isEqualTo("/room/2"));
    }
}
