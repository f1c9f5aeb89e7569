package dev.parlor.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.history.History;
import dev.parlor.core.players.Particulars;
import dev.parlor.core.players.Players;
import dev.parlor.school.classes.Classes;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** The roll, what is set for each child, and a term's work. */
class SchoolYearTest extends AtSchool {
    private static final String HEADER = "Admission No,Forename,Surname,Reg Group,Year,DOB\n";

    @Test
    void nextYearsRollMovesChildrenUpWithTheirWorkAndListsTheLeavers() {
        importRoll(
                "07,Kit,Ash,1A,1,01/02/2020\n8,Kit,Ash,1B,1,03/04/2020\n9,Uma,Yew,1B,1,05/06/2020\n10,Ivo,Oak,1B,1,07/08/2020\n11,Bo,,4B,4,");
        Device kit = signedIn(4);
        kit.post(path(kit.post("/play/math/classic", ONES)), "n=0&text=1");

        String done = importRoll("7,Kit,Ash,2A,2,\n8,Kit,Ash,2A,2,\n9,Uma,Box,1A,2,\n12,Zia,Fig,1A,1,\n11,Bo,,5B,5,");

        assertThat(done).contains("New: 1. Moved: 4. Renamed: 1. Unchanged: 0. Not on the roll: 1.", "Ivo Oak (1B)");
        assertThat(host.get(Players.class).all())
                .extracting(entry -> entry.pupil().id() + " " + entry.fullName())
                .containsExactlyInAnyOrder(
                        "1 Ana@4B",
                        "2 Bo@5B",
                        "3 Ana@5C",
                        "4 Kit Ash@2A",
                        "5 Kit Ash (2)@2A",
                        "6 Uma Box@1A",
                        "7 Ivo Oak@1B",
                        "8 Zia Fig@1A");
        assertThat(host.get(History.class).latest(Optional.of(stored(4)), 9)).hasSize(1);
        assertThat(host.get(Players.class).particulars(stored(4))).isEqualTo(Particulars.NONE.onRoll("7", "2"));
        assertThat(importRoll("7,Kit,Ash,2A,2,\n8,Kit,Ash,2A,2,"))
                .contains("New: 0. Moved: 0. Renamed: 0. Unchanged: 2.");
    }

    @Test
    void aClassThatWouldBeTooLargeIsNamedBeforeAnythingIsApplied() {
        String pupils =
                IntStream.range(0, 199).mapToObj(n -> (100 + n) + ",Kit,Ash,4B").collect(joining("\n"));
        assertThat(preview(pupils)).as("Ana and Bo would stay in it").contains("'4B': A class has at most 200 pupils.");
    }

    @Test
    void namesakesWithoutIdsGoWhereTheirClassmatesDoOrAreNamed() {
        teacher.post("/teacher/register", form("name", "3A", "pasted", "Kit Ash\nUma Yew"));
        teacher.post("/teacher/register", form("name", "4A", "pasted", "Kit Ash\nIvo Oak"));
        assertThat(preview("101,Kit,Ash,4A\n201,Kit,Ash,5A")).contains("no id here yet: Kit Ash (");
        assertThat(preview("101,Kit,Ash,4A\n102,Uma,Yew,4B"))
                .as("the older Kit may have left")
                .contains("no id here yet: Kit Ash (");

        String summer = "101,Kit,Ash,4A\n102,Uma,Yew,4A\n201,Kit,Ash,5A\n202,Ivo,Oak,5A";
        assertThat(preview(summer)).contains("3A is left empty").doesNotContain("4A is left empty");
        assertThat(importRoll(summer)).contains("New: 0. Moved: 4.");
        assertThat(Stream.of(4L, 6L)
                        .map(id ->
                                host.get(Players.class).particulars(stored(id)).schoolId()))
                .containsExactly("101", "201");
    }

    @Test
    void oneChildWhoRepeatsAYearDoesNotSayWhereTheirClassGoes() {
        teacher.post("/teacher/register", form("name", "5A", "pasted", "Kit Ash\nUma Yew\nIvo Oak"));
        teacher.post(
                "/teacher/register",
                form("name", "6A", "pasted", "Kit Ash\nRex Elm\nZia Fig\nNoor Box\nEva Fir\nTom Bay"));
        String roll = "1,Kit,Ash,6A\n2,Rex,Elm,6A\n3,Uma,Yew,6A\n4,Ivo,Oak,";
        assertThat(preview(roll + "6B")).contains("no id here yet: Kit Ash (");
        assertThat(preview("1,Kit,Ash,6B\n2,Uma,Yew,6B\n3,Ivo,Oak,6B\n4,Kit,Ash,6A\n5,Rex,Elm,6A"))
                .as("the second Kit may be new")
                .contains("no id here yet: Kit Ash (");
        assertThat(preview(roll + "6A")).contains("Kit Ash in 5A becomes Kit Ash in 6A");
        assertThat(preview("1,Kit,Ash,6B\n2,Uma,Yew,6B\n3,Ivo,Oak,6B\n4,Kit,Ash,6A\n5,Rex,Elm,6A\n6,Zia,Fig,6A"))
                .as("half of a class of two years stays")
                .contains("Kit Ash in 5A becomes Kit Ash in 6B");
    }

    @Test
    void aClassNameThatIsUsedAgainDoesNotBringItsLeaversBack() {
        importRoll("1,Ali,Khan,6A\n2,Sam,,6A");
        teacher.post("/teacher/register", form("name", "3A", "pasted", "Kit Ash"));
        Classes classes = host.get(Classes.class);
        classes.all().stream()
                .filter(each -> each.name().matches("[36]A"))
                .forEach(each -> classes.archive(each, true));
        teacher.post("/teacher/register", form("name", "4A", "pasted", "Kit Ash"));
        assertThat(preview("1,Noor,Khan,6A\n2,Samira,Haddad,1A")).contains("belongs to Ali Khan", "belongs to Sam");
        assertThat(preview("7,Kit,Ash,5A\n8,Uma,Yew,3A")).contains("Kit Ash (", "3A", "4A");
    }

    @Test
    void noIdGivesOneChildAnothersWorkAndAChangedOneIsMendedByAMerge() {
        importRoll("1,Zoë,Müller,1A,1\n2,Ivo,Oak,1A,1");
        assertThat(preview("1,Zoe,Muller,1A\n2,Noor,Khan,1A")).contains("belongs to Ivo Oak in 1A", "Noor Khan");
        assertThat(preview("1,Zoe,Muller,1A\n1.23457E+11,Ivo,Oak,1A")).contains("spreadsheet has rounded");

        importRoll("1,Zoe,Muller,1A\n92,Ivo,Oak,1A");
        teacher.post("/teacher/pupils/6/merge", "into=5");

        assertThat(preview("1,Zoe,Muller,1A\n92,Ivo,Oak,1A")).contains("Unchanged: 2. Not on the roll: 0.");
        assertThat(host.get(Players.class).particulars(stored(4)).year()).isEqualTo("1");
    }

    @Test
    void aLeaverGivesNoIdToAnotherOfTheirSurnameAndIsListedIfTheirClassComesBack() {
        importRoll("1,Ali,Khan,6A,6\n2,山田太郎,,1A,1");
        teacher.post("/teacher/classes/3/archive", "");

        assertThat(preview("1,Noor,Khan,1A\n2,山田,太郎,2A"))
                .contains("belongs to Ali Khan")
                .doesNotContain("belongs to 山田");
        assertThat(preview("3,Noor,Khan,6A")).contains("Not on the roll: Ali Khan in 6A");
    }

    @Test
    void aRollThatCannotBePlacedIsRefusedAndAClassRegisterOfSeveralClassesIsQueried() {
        assertThat(List.of("1,Kit,Ash,1A\n1,Uma,Yew,1A", "1,Kit,Ash,1A\n,Uma,Yew,1A"))
                .allSatisfy(rows -> assertThat(text(teacher.post("/teacher/roll", form("pasted", HEADER + rows))))
                        .contains("row 3"));
        assertThat(text(teacher.post(
                        "/teacher/register", form("name", "All", "pasted", HEADER + "1,Kit,Ash,1A\n2,Uma,Yew,1B"))))
                .contains("several classes");
        assertThat(host.get(Players.class).all()).hasSize(3);
    }

    @Test
    void extraTimeStretchesPracticeAndTestsAndEveryonesClockInASharedQuiz() {
        teacher.post("/teacher/pupils/1/support", "extra=50");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        String sprint = path(asked(ana, ana.post("/play/math/sprint", "option-seconds=60")));
        host.clock.passSeconds(75);
        restart();
        assertThat(millis(answer(ana, ana.get(sprint), "0"))).isEqualTo(15_000);

        String code = code(teacher.post("/teacher/new/word/live", "set=1"));
        List.of(bo, ana).forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        countToThree(1);
        assertThat(Stream.of(ana.get("/room/1"), bo.get("/room/1"), teacher.get("/teacher/rooms/1/projector"))
                        .map(SchoolYearTest::millis))
                .containsOnly(30_000L);

        assign("math/sprint", "kind=test&option-seconds=60");
        assertThat(Stream.of(ana, bo).map(pupil -> millis(asked(pupil, pupil.post("/work/1", "")))))
                .containsExactly(90_000L, 60_000L);
    }

    @Test
    void withoutClocksNothingRunsOutAndASprintStillEndsUnranked() {
        teacher.post("/teacher/pupils/1/support", "untimed=&aloud=");
        Device ana = signedIn(1);
        HttpResponse<String> page = asked(ana, ana.post("/play/math/sprint", "option-seconds=20&option-ops=mul"));
        assertThat(page.body()).doesNotContain("id=\"timer\"").containsPattern("data-speech=\"[^\"]*[×÷]");

        for (int question = 0; question < 4; question++) {
            host.clock.passSeconds(300);
            page = answer(ana, page, "0");
        }
        host.clock.passSeconds(5);

        assertThat(host.get(History.class).marks(1)).hasSize(4);
        assertThat(ana.get(path(page)).body()).contains("id=\"end\"");
        assertThat(host.get(History.class).seats(1).get(0).ranked()).isFalse();
    }

    @Test
    void workStartsOnItsDayGoesToGroupsInOneColumnAndCanBeCopied() {
        teacher.post("/teacher/list", form("name", "Colours", "pasted", "red = rouge"));
        Map.of(1, "Red", 2, "Blue", 3, "Red")
                .forEach((pupil, group) -> teacher.post("/teacher/pupils/" + pupil + "/support", "group=" + group));
        assign("word/study", "set=1&group=Red&also=2&starts=2026-03-04");
        assign("word/study", "set=2&group=Blue&starts=2026-03-04");
        Device ana = signedIn(1);
        assertThat(ana.get("/").body()).doesNotContain("Animals");
        assertThat(ana.post("/work/1", "").statusCode()).isEqualTo(404);

        host.clock.pass(Duration.ofDays(2));
        animals(ana, ana.post("/work/1", ""), "chat", "x");

        assertThat(signedIn(2).get("/").body()).contains("Colours").doesNotContain("Animals");
        assertThat(signedIn(3).get("/").body()).contains("Animals");
        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1/markbook").body())
                        .select(".markbook tr")
                        .eachText())
                .satisfiesExactly(
                        head -> assertThat(head).contains("Animals", "Colours"),
                        row -> assertThat(row).contains("Ana", "50%"),
                        row -> assertThat(row).isEqualToIgnoringCase("Bo not started"));
        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1/markbook").body())
                        .select(".markbook thead th"))
                .hasSize(2);
        host.clock.pass(Duration.ofDays(365));
        assertThat(path(teacher.post("/teacher/assignments/1/copy", "also=2&due=2027-03-10")))
                .isEqualTo("/teacher/assignments/4");
        assertThat(signedIn(3).get("/").body()).contains("/work/4");
    }

    private String preview(String rows) {
        return text(teacher.post("/teacher/roll", form("pasted", HEADER + rows)));
    }

    private String importRoll(String rows) {
        String roll = form("pasted", HEADER + rows);
        int before = host.get(Players.class).all().size();
        String seen = Jsoup.parse(teacher.post("/teacher/roll", roll).body())
                .select("[name=seen]")
                .val();
        assertThat(host.get(Players.class).all()).hasSize(before);
        return text(teacher.post("/teacher/roll", roll + "&seen=" + seen));
    }

    private static long millis(HttpResponse<String> page) {
        return InRooms.millis(InRooms.page(page));
    }
}
