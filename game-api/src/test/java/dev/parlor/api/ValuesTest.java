package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Data;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    private static final Mode MODE = Mode.of("classic", Game.class);

    @ParameterizedTest
    @ValueSource(strings = {"", "Word", "two words", "9lives", "-x", "../up", "café", "{x"})
    void anIdMustBeSafeToTypeAndToPutInAnAddress(String id) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameInfo.of(id, "Title", MODE))
                .withMessageContaining("not an id");
    }

    @Test
    void aSimpleGameIsNamedAfterItsClass() {
        class OddOneOut2 implements SimpleGame {
            @Override
            public void play(Match match) {}
        }
        GameInfo info = new OddOneOut2().info();
        assertThat(List.of(info.id(), info.title(), info.modes().get(0).id()))
                .containsExactly("odd-one-out2", "Odd one out2", "classic");
    }

    @Test
    void namesAreUnique() {
        Option<Boolean> flag = Option.flag("easy", "");
        assertThatThrownBy(() -> GameInfo.of("game", "Title", MODE, MODE)).hasMessage("Two modes are called 'classic'");
        assertThatThrownBy(() -> MODE.withOptions(flag, flag)).hasMessage("Two options are called 'easy'");
    }

    @Test
    void theDailyModeIsTheDefaultUnlessAnotherIsNamed() {
        Mode hard = Mode.of("hard", Game.class);
        GameInfo info = GameInfo.of("game", "Title", MODE, hard);
        assertThat(info.daily()).isSameAs(MODE);
        assertThat(info.withDaily("hard").withRevision(2).daily()).isSameAs(hard);
        assertThatThrownBy(() -> info.withDaily("easy")).hasMessageContaining("'easy' is not a mode");
    }

    @Test
    void aChangeLeavesTheOriginalAsItWasAndKeepsTheRest() {
        Prompt plain = Prompt.number("How many? ", 1, 9);
        Ask changed = Data.of(plain.withAction("?", "Hint")
                        .until(Duration.ofSeconds(5))
                        .secretly()
                        .withAction("", "Stop"))
                .ask();
        assertThat(Data.of(plain).ask()).isEqualTo(Ask.of(Text.literal("How many? "), new Control.WholeNumber(1, 9)));
        assertThat(changed.actions().keySet()).containsExactly("?", "");
        assertThat(changed.deadline()).contains(Duration.ofSeconds(5));
        assertThat(changed.secret()).isTrue();
        assertThat(changed.control()).isEqualTo(new Control.WholeNumber(1, 9));
    }

    @Test
    void aScreenRefusesWhatCannotBeDrawn() {
        Screen screen = Screen.empty();
        assertThatThrownBy(() -> screen.withGrid(List.of(List.of("A", "B"), List.of("C")), List.of()))
                .hasMessage("A row has 1 cells where 2 belong");
        assertThatThrownBy(() -> screen.withGrid(List.of(List.of("A")), List.of(1)))
                .hasMessage("The cell a2 is not on the board");
        assertThatThrownBy(() -> screen.withMeter("Found", 3, 2)).hasMessage("A meter cannot show 3 out of 2");
    }

    @Test
    void choicesThatCollideAreOfferedOnce() {
        assertThat(Question.of("2 + 2?", List.of("4"))
                        .withChoices(List.of("4", "5", "5", "4"))
                        .choices())
                .containsExactly("4", "5");
    }
}
