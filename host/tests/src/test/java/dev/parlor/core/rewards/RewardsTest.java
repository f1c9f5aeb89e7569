package dev.parlor.core.rewards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Prompt;
import dev.parlor.api.Skill;
import dev.parlor.core.InMemory;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RewardsTest extends InMemory {
    private final Rewards rewards = host.get(Rewards.class);

    @BeforeEach
    void install() {
        host.games.install("row", match -> {
            for (int column = 1; column <= 5; column++) {
                boolean right = match.player().ask(Prompt.text("? ")).text().equals("yes");
                match.player()
                        .record(Attempt.of(right)
                                .withSkill(Skill.of("s" + column, "S").inGrid(2, column, 3, 5)));
            }
        });
    }

    @Test
    void effortEarnsBadgesOnceWhetherTheAnswersAreRightOrWrong() {
        assertThat(playRow("no")).isEmpty();
        assertThat(playRow("no")).containsExactly(new Badge(Badge.Kind.ANSWERS, 10, ""));
        assertThat(playRow("no")).isEmpty();
        assertThat(playRow("no")).containsExactly(new Badge(Badge.Kind.GOALS, 1, ""));

        host.clock.pass(Duration.ofDays(2));
        playRow("no");
        assertThat(rewards.profile(ana()).week().values())
                .map(Profile.Day::answers)
                .containsExactly(0, 0, 0, 0, 20, 0, 5);
    }

    @Test
    void aMasteredRowEarnsABadgeThatIsKeptAndUnlocksAnAvatar() {
        Badge row = new Badge(Badge.Kind.ROW, 2, "row");
        assertThat(playRow("yes")).containsExactly(row);
        rewards.choose(ana(), Avatar.LION);
        assertThatThrownBy(() -> rewards.choose(ana(), Avatar.TURTLE)).isInstanceOf(InputException.class);

        playRow("no");
        assertThat(rewards.profile(ana()).badges()).contains(row);
        assertThat(rewards.profile(ana()).animal().map(Animal::kind)).contains(Avatar.LION);
    }

    @Test
    void aHarderGoalTakesNoBadgeAway() {
        playRow("no");
        playRow("no");
        rewards.aimFor(ana(), 10);
        rewards.aimFor(ana(), 40);

        assertThat(rewards.profile(ana()).badges()).contains(new Badge(Badge.Kind.GOALS, 1, ""));
        assertThatThrownBy(() -> rewards.aimFor(ana(), 1)).isInstanceOf(InputException.class);
    }

    private List<Badge> playRow(String reply) {
        try (MatchDriver driver = start("row", "Ana")) {
            return ending(play(driver, reply, reply, reply, reply, reply)).badges();
        }
    }

    private Pupil ana() {
        return host.get(Players.class).alike(Pupil.NO_CLASS, "Ana").orElseThrow();
    }
}
