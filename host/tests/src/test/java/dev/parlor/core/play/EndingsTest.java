package dev.parlor.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlor.api.Attempt;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.core.InMemory;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.scores.Scores;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.store.Database;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndingsTest extends InMemory {
    @Test
    void anEndingReadsTheSameWholeAfterAYearAndWithoutItsGame() {
        host.games.install("long", match -> {
            Player player = match.player();
            player.say("Go");
            player.record(Attempt.of(player.ask(Prompt.text("? ")).text().equals("a")));
            player.say(Tone.RIGHT, "Heading");
            IntStream.range(0, 100).forEach(line -> player.say("Miss " + line));
            player.draw(Screen.empty()
                    .withText("text")
                    .withSlots(List.of("a", ""))
                    .withGrid(List.of(List.of("A", "Qu")), List.of(1))
                    .withMeter("Found", 1, 3)
                    .withTable(List.of("H"), List.of(List.of("cell"))));
            player.finish(Outcome.outOf(24, 25));
        });
        SeatView live = play(daily("long"), "a");
        host.games.uninstall("long");
        host.clock.pass(Duration.ofDays(365));
        host.restart();
        SeatView stored = host.get(LiveMatches.class).view(1, 0, Language.ROOT);

        assertThat(stored.turn()).isEqualTo(live.turn());
        assertThat(stored.match())
                .usingRecursiveComparison()
                .ignoringFields("wording", "title")
                .isEqualTo(live.match());
        assertThat(Language.ROOT.words(stored.match().title()))
                .isEqualTo(Language.ROOT.words(live.match().title()))
                .isEqualTo("Test long");
        assertThat(stored.scene().lines()).hasSize(100).isEqualTo(live.scene().lines());
        assertThat(stored.scene().response()).hasSize(1).isEqualTo(live.scene().response());
        assertThat(texts(stored.scene().earlier())).containsExactly("Go");
        assertThat(PlainScreen.lines(stored.scene().panel(), Language.ROOT))
                .hasSize(8)
                .isEqualTo(PlainScreen.lines(live.scene().panel(), Language.ROOT));
        assertThat(ending(stored).daily().orElseThrow().lines())
                .map(Language.ROOT::words)
                .containsExactly("Parlor daily 2026-03-02: Test long", "✅ Score 1, 24 out of 25", "Streak: 1 day");
    }

    @Test
    void aMatchThatTheFirstReleaseEndedHasItsLastWordsAndItsCode(@TempDir Path folder) throws IOException {
        host.close();
        host = hostOn(
                Database.at(Files.copy(Path.of("../../releases/1.0/home/parlor.db"), folder.resolve("parlor.db"))));

        SeatView view = host.get(LiveMatches.class).view(2, 0, Language.ROOT);

        assertThat(texts(view.scene().lines()))
                .endsWith("Overall score: 0 out of 6 (0.000%)")
                .doesNotContain("2 * 9 = 6");
        assertThat(ending(view).outcome()).isEqualTo("0 out of 6");
        assertThat(ending(view).code()).contains("MATH-0GBC6JF98J867H8AWF0");
    }

    @Test
    void aRankedMatchKnowsTheBestBeforeIt() {
        assertThat(Stream.of("0 0", "2 4", "2 0").map(replies -> {
                    SeatView view = play(start("sums", "Ana"), replies.split(" "));
                    return ending(view)
                            .ranking()
                            .inWords("Ana", view.scene().score(), view.match().rules())
                            .map(Language.ROOT::words)
                            .orElseThrow();
                }))
                .containsExactly(
                        "New best for Ana: 0, as it is your first score.",
                        "New best for Ana: 2 (it was 0)!",
                        "Your best is 2.");
    }

    @Test
    void aCodeGivesTheSameMatchUnrankedAndSpoilsAnUnfinishedOneOnItsSeed() {
        host.games.install("seed", match -> match.player().ask(Prompt.text(match.seed() + "? ")));
        MatchDriver fresh = start("seed", "Ana");
        long seed = Long.parseLong(
                asked(fresh.view(0)).question().prompt().words().toString().replace("? ", ""));
        Matches matches = host.get(Matches.class);

        Ending chosen = ending(play(
                matches.start(
                        new Plan(plan("seed").prepared(), OptionalLong.of(seed), ScoringChoice.OWN, Origin.Own.CHOSEN),
                        List.of(player("Ana"))),
                "x"));
        MatchDriver shared = matches.start(
                host.get(ShareCodes.class).plan(ShareCode.parse(chosen.code().orElseThrow()), Map.of()),
                List.of(player("Bo")));

        assertThat(chosen.ranking().kind()).isEqualTo(Ranking.Kind.SEED_CHOSEN);
        assertThat(asked(shared.view(0)).question().prompt().words().toString()).isEqualTo(seed + "? ");
        assertThat(ending(play(shared, "x")).ranking().kind()).isEqualTo(Ranking.Kind.FROM_CODE);
        assertThat(ending(play(fresh, "x")).ranking().kind()).isEqualTo(Ranking.Kind.PLAYED_BEFORE);
    }

    @Test
    void aDailyIsResumedUntilItIsFinishedAndRankedOnce() {
        try (MatchDriver first = daily("sums")) {
            play(first, "2");
        }
        MatchDriver again = daily("sums");
        play(again, "0");

        Ending second = ending(play(daily("sums"), "2", "4"));
        assertThat(second.ranking().kind()).isEqualTo(Ranking.Kind.PLAYED_BEFORE);
        assertThat(second.daily().orElseThrow().marks()).containsExactly(AttemptKind.RIGHT, AttemptKind.WRONG);
    }

    @Test
    void aDailyThatFailedLeavesTheRankedTry() {
        host.games.install("sums", match -> {
            throw new IllegalStateException("boom");
        });
        Ending failed = ending(daily("sums").view(0));
        assertThat(failed.state()).isEqualTo(Ending.State.FAILED);
        String why = Language.ROOT.words(failed.failure());
        assertThat(why).contains("boom");
        assertThat(ending(host.get(LiveMatches.class).view(1, 0, Language.ROOT)))
                .isEqualTo(Ending.early(Ending.State.FAILED, Text.literal(why)));

        host.games.install("sums", InMemory::sums);
        assertThat(ending(play(daily("sums"), "2", "4")).ranking().kind()).isEqualTo(Ranking.Kind.RANKED);
    }

    @Test
    void aLongStreakIsCountedToItsFirstDay() {
        for (int day = 1; day <= 20; day++) {
            assertThat(ending(play(daily("sums"), "2", "4"))
                            .daily()
                            .orElseThrow()
                            .streak())
                    .isEqualTo(day);
            host.clock.pass(Duration.ofDays(1));
        }
    }

    @Test
    void aStreakGrowsEachDayAndADailysTableIsShownForAWeek() {
        List<Integer> streaks = new ArrayList<>();
        for (int gap : List.of(1, 1, 2, 4)) {
            streaks.add(
                    ending(play(daily("sums"), "2", "4")).daily().orElseThrow().streak());
            host.clock.pass(Duration.ofDays(gap));
        }

        assertThat(streaks).containsExactly(1, 2, 3, 1);
        assertThat(host.get(Scores.class).tables())
                .extracting(table -> table.category().daily())
                .containsExactly("2026-03-04", "2026-03-06");
    }

    @Test
    void skillsShapeOnlyAPersonalMatchWhichIsThenNeitherRankedNorShared() {
        host.games.install("drill", match -> {
            Player player = match.player();
            player.say("due " + player.dueSkills());
            player.keepBookmark("begun");
            player.record(
                    Attempt.of(player.ask(Prompt.number("? ")).isNumber(1)).withSkill(Skill.of("k", "K")));
        });
        SeatView first = play(start("drill", "Ana"), "0");
        start("drill", "Ana").close();
        SeatView daily = play(daily("drill"), "1");

        assertThat(ending(first).ranking().kind()).isEqualTo(Ranking.Kind.ADAPTIVE);
        assertThat(texts(daily.scene().earlier())).containsExactly("due []");
        assertThat(ending(daily).ranking().kind()).isEqualTo(Ranking.Kind.RANKED);
        SeatView resumed = play(host.get(Matches.class).resume(2).orElseThrow(), "1");
        assertThat(texts(resumed.scene().earlier())).containsExactly("due [k]");
        assertThat(ending(resumed).ranking().kind()).isEqualTo(Ranking.Kind.ADAPTIVE);
        assertThat(ending(resumed).code()).isEmpty();
        assertThat(host.get(Memories.class).progress(player("Ana")).get(0).skills())
                .extracting(SkillRecord::attempts, SkillRecord::right)
                .containsExactly(tuple(3, 2));
    }

    private MatchDriver daily(String game) {
        Matches matches = host.get(Matches.class);
        return host.get(Dailies.class)
                .play(
                        host.get(GameCatalog.class).game(game),
                        player("Ana"),
                        Map.of(),
                        plan -> matches.start(plan, List.of(player("Ana"))),
                        id -> matches.resume(id).orElseThrow());
    }
}
