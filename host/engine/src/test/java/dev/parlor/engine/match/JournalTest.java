package dev.parlor.engine.match;

import static dev.parlor.engine.match.Fixtures.MODE;
import static dev.parlor.engine.match.Fixtures.reply;
import static dev.parlor.engine.match.Fixtures.start;
import static dev.parlor.engine.match.Fixtures.text;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Game;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Tile;
import dev.parlor.api.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    private static Game rules(String greeting, boolean right, Prompt prompt) {
        return match -> {
            match.say(greeting);
            match.player().ask(prompt);
            match.player().record(Attempt.of(right));
        };
    }

    @Test
    void otherPointsOrLimitsAreChangedRulesButOtherWordsAreNot() {
        Prompt any = Prompt.number("? ");
        Session session = start(rules("Hello", true, any));
        session.make(reply("7", Duration.ofSeconds(5)));
        List<Game> changed = List.of(
                rules("Hello", false, any),
                rules("Hello", true, Prompt.number("? ", 1, 6)),
                rules("Hello", true, any.until(Duration.ofSeconds(5))));
        assertThat(changed)
                .allSatisfy(other -> assertThatThrownBy(
                                () -> Session.replay(Fixtures.settings(other), session.journal(), event -> {}))
                        .isInstanceOf(RulesChanged.class));

        List<Event> events = new ArrayList<>();
        Session.replay(
                Fixtures.settings(rules("Hi", true, Prompt.number("How many? "))), session.journal(), events::add);
        assertThat(text(events)).isEqualTo("Hi\nHow many? 7\n");
    }

    @Test
    void aChoiceAndAnAlternateAreKeptByTheirPlaceSoThatTheirWordsMayChange() {
        Function<List<String>, Game> worded = words -> match -> {
            Player player = match.player();
            int choice = player.ask(Prompt.choice("? ", words)).choice();
            player.draw(Screen.empty().withBoard(Board.of(2, 2, cell -> Tile.of("x"))));
            Reply reply = player.ask(Prompt.cell("? ", Cell.all(2, 2)).withAlternate(words.get(0)));
            player.say(choice + " " + reply.cell() + " " + reply.isAlternate());
        };
        Session session = start(worded.apply(List.of("flag", "dig")));
        session.make(reply("dig", ZERO));
        session.make(reply("b2 flag", ZERO));

        Session replay = Session.replay(
                Fixtures.settings(worded.apply(List.of("Fahne", "graben"))), session.journal(), event -> {});
        assertThat(text(replay.step())).endsWith("1 b2 true\n");
    }

    @Test
    void aReplayTakesEachVerdictFromTheJournalAndNotFromTheJudge() {
        Function<String, Game> wanting = answer -> match -> {
            Question question = Question.of("A pet?", Answer.words(answer));
            match.player().ask(question);
            match.say(""
                    + match.judge(match.player().ask(Prompt.text("Again: ")).text(), question)
                            .kind());
        };
        Session session = start(wanting.apply("kitten"));
        session.make(reply("kitten", ZERO));
        session.make(reply("kiten", ZERO));
        assertThat(session.moves())
                .flatExtracting(Move::verdicts)
                .containsExactly(Verdict.Kind.RIGHT, Verdict.Kind.LETTER_OFF);

        Session replay = Session.replay(Fixtures.settings(wanting.apply("puppy")), session.journal(), event -> {});
        assertThat(replay.result().standings().get(0).score()).isEqualTo(1);
        assertThat(text(replay.step())).endsWith("LETTER_OFF\n");
    }

    /** Every save and share code depends on this value. */
    @Test
    void aStreamsSeedNeverChanges() {
        assertThat(Seeds.derive(7, "questions")).isEqualTo(0x902BD635E02ACE5AL);
    }

    @Test
    void promptsAreNumberedAndTakeAThousandCharacters() {
        Session session = start(
                match -> Stream.of("a", "b").forEach(name -> match.player().ask(Prompt.text(name))));
        assertThat(session.make(reply("😀".repeat(1000), ZERO)).question().number())
                .isEqualTo(1);
        assertThat(session.step().finished()).isFalse();
    }

    @Test
    void anotherThreadCannotReachThePlayer() {
        Step step = start(match -> CompletableFuture.runAsync(() -> match.say("Boo"), task -> new Thread(task).start())
                        .join())
                .step();
        assertThat(step.failure()).hasMessageContaining("only on the thread that runs play");
        assertThat(step.events()).isEmpty();
    }

    @Test
    void setUpQuestionsOfEachKindAreAskedUntilTheyFit() {
        Option<Boolean> easy = Option.flag("easy", "").askedAs("Easy? ");
        Option<Integer> word = Option.text("word", "", input -> {
                    if (input.text().length() < 3) {
                        throw new InputException("Longer, please.");
                    }
                    return input.text().length();
                })
                .askedAs("Word: ");
        Session session = start(
                MODE.withOptions(easy, word).askingSeed("Seed: "),
                match -> match.say(match.seed() + " " + match.option(easy) + " " + match.option(word)));
        session.make(reply("42", ZERO));
        session.make(reply("yes", ZERO));
        assertThat(text(session.make(reply("ab", ZERO)))).endsWith("Longer, please.\n");
        assertThat(text(session.make(reply("abcd", ZERO)))).endsWith("42 true 4\n");
        assertThat(session.result().seedTyped()).isTrue();
        assertThat(session.result().seed()).isEqualTo(42);
    }

    @Test
    void aFileMayHaveTwentyMegabytesAndNoMore(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("big"), new byte[OptionValue.LARGEST_FILE]);
        assertThat(OptionValue.read(file, false).bytes()).hasSize(OptionValue.LARGEST_FILE);
        Files.write(file, new byte[1], StandardOpenOption.APPEND);
        assertThatThrownBy(() -> OptionValue.read(file, false)).hasMessageContaining("larger than 20 MB");
        assertThatThrownBy(() -> OptionValue.read(folder, false)).hasMessageContaining("is a folder");
    }
}
