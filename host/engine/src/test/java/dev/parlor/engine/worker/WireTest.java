package dev.parlor.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Attempt;
import dev.parlor.api.Bar;
import dev.parlor.api.Board;
import dev.parlor.api.Canvas;
import dev.parlor.api.Cell;
import dev.parlor.api.InputException;
import dev.parlor.api.Item;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Skill;
import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Data;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OptionRefusal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.Bundle;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WireTest {

    private static final Text SAID = Wording.text("count.of", new BigDecimal("1.50"), "\uD83D \uFFFF");

    @Test
    void aScreenComesBackWithEveryBlockAndCanStillBeWordedInAnotherLanguage() {
        Screen screen = Screen.empty()
                .withText(SAID)
                .withText("\uFFFFplain")
                .withSlots(List.of("a", ""))
                .withGrid(List.of(List.of("A", "Qu")), List.of(1))
                .withMeter(SAID, 1, 2)
                .withTable(List.of("h"), List.of(List.of("c")))
                .withTable(List.of(List.of(SAID)))
                .withBoard(Board.of(
                                2,
                                4,
                                cell -> Tile.of("" + cell).in(Tile.Style.NEAR).marked(cell.row() == 1))
                        .inBoxes(1, 2))
                .withKeyboard(Map.of('é', Tile.Style.RIGHT, 'a', Tile.Style.ABSENT))
                .withPicture(new Canvas(9, 9).circle(4, 4, 3).picture(), SAID)
                .withChart(List.of(Bar.of(SAID, 3).right(true), Bar.of("open")), 5)
                .withPreformatted(" art")
                .withList(List.of(Item.of(SAID).done(true)))
                .withSpeech(Speech.of(Text.literal("chat")).in(Locale.FRENCH).orShow("chat"));
        Event.Drew drew = new Event.Drew(0, Data.of(screen));

        Event.Drew copy = copy(drew, Event.Drew.class);

        assertThat(copy).usingRecursiveComparison().isEqualTo(drew);
        assertThat(copy.lines(new GameWords(GameWording.NONE, Language.of("de").orElseThrow())))
                .contains("1,50 von \uD83D \uFFFF");
        assertThat(drew.panel().blocks().stream().map(Object::getClass).distinct())
                .hasSameSizeAs(Block.class.getPermittedSubclasses());
    }

    @Test
    void aPromptOfEveryKindComesBackTheSame() {
        List<Prompt> prompts = List.of(
                Prompt.text(SAID).secretly().withAction("?", SAID).withAction("", "Finish"),
                Prompt.number("n", -3, 7).until(Duration.ofMillis(1500)).takingDraft(),
                Prompt.choice("c", List.of("a", "b")).withLabels(List.of(SAID, Text.literal("B"))),
                Prompt.inlineChoice("i", List.of("a")).withLabels(List.of(SAID)),
                Prompt.tiles("t"),
                Prompt.tilesWithDiagonals("d"),
                Prompt.next(SAID),
                Prompt.line("l"),
                Prompt.direction("w"),
                Prompt.slider("s", -1, 9).withLabels(List.of(SAID, SAID)),
                Prompt.cell("c", Cell.all(1, 3)).byColumn().withAlternate(SAID),
                Prompt.cell("c", Cell.all(2, 2)).withValues(List.of("1", "2")));

        List<Ask> asks = Stream.concat(
                        prompts.stream().map(prompt -> Data.of(prompt).ask()),
                        Stream.of(Ask.of(SAID, new Control.Quantity(",", true, true, true))))
                .toList();
        assertThat(asks).allSatisfy(ask -> assertThat(copy(ask, Ask.class)).isEqualTo(ask));
        assertThat(asks.stream().map(ask -> ask.control().getClass()).distinct())
                .hasSameSizeAs(Control.class.getPermittedSubclasses());
    }

    @Test
    void anAttemptASetupAndAFileComeBackTheSame() {
        List<Object> values = List.of(
                Attempt.of(true)
                        .withQuestion("q")
                        .withReply("r")
                        .withExpected("e")
                        .withSize(4)
                        .withHints(1)
                        .withTime(Duration.ofNanos(7))
                        .withSkill(Skill.of("k", "l")
                                .shownAs(SAID)
                                .fluentWithin(Duration.ofSeconds(9))
                                .inGrid(1, 2, 3, 4)),
                Attempt.hint(),
                new Setup(
                        -1,
                        true,
                        List.of("Ana"),
                        ScoringChoice.STREAK,
                        List.of(new Recall(List.of("a"), List.of("b"), Set.of("b"), "x"))));
        OptionValue file =
                OptionValue.file("a.csv", new byte[] {1, 2}).withAsRead(OptionValue.file("set", new byte[] {3}));

        assertThat(values)
                .allSatisfy(value -> assertThat(copy(value, value.getClass()))
                        .usingRecursiveComparison()
                        .isEqualTo(value));
        assertThat(copy(file, OptionValue.class).identity(true)).isEqualTo(file.identity(true));
    }

    @Test
    void aRefusalKeepsItsFieldAndItsGamesTextAndAFailureItsLine() {
        Throwable thrown = new IllegalStateException("boom");
        thrown.setStackTrace(
                new StackTraceElement[] {new StackTraceElement("game", null, null, "Mines", "play", "Mines.java", 12)});

        GameWording game = new GameWording(
                new Bundle(file -> file.contains("_de") ? "big={0} ist zu groß." : "big={0} is too big."));
        InputException refusal = copy(
                        Message.Refused.of(OptionRefusal.of("size", Text.of("big", 1500), game)), Message.Refused.class)
                .exception(game);

        assertThat(refusal)
                .hasMessage("--size: 1500 is too big.")
                .isInstanceOfSatisfying(OptionRefusal.class, option -> {
                    assertThat(option.field()).isEqualTo("size");
                    assertThat(game.root(option.forForm())).isEqualTo("1500 is too big.");
                });
        assertThat(Language.of("de").orElseThrow().words(refusal)).isEqualTo("--size: 1.500 ist zu groß.");
        assertThat(copy(GameFailure.of(thrown), GameFailure.class).frames()).containsExactly(thrown.getStackTrace());
    }

    @Test
    void anyNumberInATextComesBackAsItIsWritten() {
        List<Number> odd =
                List.of(BigInteger.TEN.pow(1200), Double.NaN, 1e30, new BigDecimal("50.000"), new AtomicLong(7));
        assertThat(copy(Text.of("key", odd.toArray()), Text.class).arguments()).hasToString(odd.toString());
    }

    @Test
    void onlyADeclaredTypeCanBeRead() {
        byte[] forged = "{\"type\": \"java.lang.ProcessBuilder\"}".getBytes(UTF_8);
        assertThatThrownBy(() -> Wire.CODEC.read(forged, Event.class))
                .hasMessageContaining("Could not resolve type id");
    }

    private static <T> T copy(Object value, Class<T> type) {
        try {
            return Wire.CODEC.read(Wire.CODEC.write(value), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
