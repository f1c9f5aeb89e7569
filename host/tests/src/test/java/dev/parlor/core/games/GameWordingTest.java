package dev.parlor.core.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.SimpleGame;
import dev.parlor.api.Text;
import dev.parlor.core.InMemory;
import dev.parlor.core.history.AttemptRecord;
import dev.parlor.core.history.History;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.Event;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameWordingTest extends InMemory {
    private static final Option<String> SIZES = Option.text("sizes", "Which sizes.", Option.Input::text)
            .suggesting("1", "2", "3", "4")
            .withDefault("2-3");

    public static final class Times implements SimpleGame {
        @Override
        public GameInfo info() {
            return GameInfo.of(
                            "times",
                            "Times",
                            Mode.of("main", Times.class),
                            Mode.of("big-sums", Times.class).withOptions(SIZES))
                    .withFeatured("big-sums");
        }

        @Override
        public void play(Match match) {
            Player player = match.player();
            player.say(Text.of("rule"));
            player.ask(Prompt.number(Text.of("asked", Text.of("fact", 7, 1000))));
            player.record(Attempt.of(true));
            player.ask(Prompt.text("? "));
        }
    }

    @BeforeEach
    void install() {
        host.games.install(new Times());
    }

    @Test
    void aScreenGetsItsOwnWordingWhileLineModeAndTheStoreKeepTheRoot() {
        try (MatchDriver driver = start("times", "Ana")) {
            SeatView view = driver.view(0);
            GameWords words = view.match().words(Language.ROOT);
            assertThat(Line.shown(view.scene().lines(), words)).isEmpty();
            assertThat(Event.transcript(driver.transcript(0), words)).isEqualTo("-----\n");
            assertThat(asked(view).question().shown(words).words()).hasToString("What's 7 × 1000?");
            assertThat(asked(view).question().printed(words)).isEqualTo("What's 7 * 1000?");

            play(driver, "7000");
            List<AttemptRecord> stored = new ArrayList<>();
            host.get(History.class).attempts(Optional.empty(), Map.of(), stored::add);
            assertThat(stored).extracting(AttemptRecord::question).containsExactly("What's 7 * 1000?");
        }
    }

    @Test
    void menusLeadWithTheFeaturedModeAndTakeTheirLabelsFromTheBundle() {
        InstalledGame game = host.get(GameCatalog.class).game("times");
        ModeInfo mode = game.menu().get(0);
        OptionInfo sizes = mode.option("sizes");

        assertThat(game.modeIds()).containsExactly("main", "big-sums");
        assertThat(game.labels(Language.ROOT).name(mode.id())).isEqualTo("Big sums");
        assertThat(game.labels(Language.ROOT).label(mode, sizes)).isEqualTo("How big");
        assertThat(sizes.ticked("4, 2-3,9")).containsExactly("2", "3", "4");
    }
}
