package dev.parlor.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.core.InMemory;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.History;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UndoTest extends InMemory {

    @BeforeEach
    void install() {
        host.games.install("add", mode -> mode.withUndo().withSeats(1, 2), match -> {
            Player player = match.player();
            while (player.score() < 100) {
                player.draw(Screen.empty().withText("Sum " + player.score()));
                player.award((int) player.ask(Prompt.number("? ")).number(), "");
            }
            player.finish(Outcome.won().withShare(List.of("🟩⬛")));
        });
    }

    @Test
    void aReplyIsTakenBackWithItsPointsAndTheMatchIsNotRanked() {
        MatchDriver driver = start("add", "Ana");
        assertThat(asked(driver.view(0)).question().prompt().actions()).isEmpty();
        assertThat(play(driver, "1", "20").ranking()).isEqualTo(Ranking.Kind.RANKED);
        SeatView back = play(driver, "<");
        assertThat(back.scene().score()).isEqualTo(1);
        assertThat(PlainScreen.lines(back.scene().panel(), Language.ROOT)).containsExactly("Sum 1");
        assertThat(host.get(History.class).seats(1).get(0).score()).isEqualTo(1);
        assertThat(ending(play(driver, "99")).ranking().kind()).isEqualTo(Ranking.Kind.UNDONE);
    }

    @Test
    void aDoubleTapTakesOneReplyBackAndTheSaveResumesThere() {
        MatchDriver driver = start("add", "Ana");
        int number = asked(play(driver, "1", "20", "<", "30", "40")).question().number();
        driver.reply(0, number, "<");
        driver.reply(0, number, "<");
        driver.close();

        MatchDriver resumed = host.get(Matches.class).resume(1).orElseThrow();
        assertThat(resumed.view(0).scene().score()).isEqualTo(31);
        assertThat(resumed.view(0).ranking()).isEqualTo(Ranking.Kind.UNDONE);
        assertThat(asked(resumed.view(0)).question().number()).isEqualTo(number + 1);
        assertThat(asked(play(resumed, "<", "<")).question().prompt().actions()).isEmpty();
        assertThat(resumed.view(0).scene().score()).isZero();
    }

    @Test
    void nobodyTakesBackAFriendsMove() {
        SeatView view = play(start("add", "Ana", "Bo"), "1");
        assertThat(asked(view).question().prompt().actions()).isEmpty();
        assertThat(view.ranking()).isEqualTo(Ranking.Kind.NONE);
    }

    @Test
    void theDailySharesTheGamesOwnLines() {
        Dailies dailies = host.get(Dailies.class);
        Matches matches = host.get(Matches.class);
        play(
                dailies.play(
                        host.get(GameCatalog.class).game("add"),
                        player("Ana"),
                        Map.of(),
                        plan -> matches.start(plan, List.of(player("Ana"))),
                        id -> matches.resume(id).orElseThrow()),
                "100");
        assertThat(dailies.result("add", player("Ana")).orElseThrow().lines())
                .map(Language.ROOT::words)
                .hasSize(4)
                .element(1)
                .isEqualTo("🟩⬛");
    }
}
