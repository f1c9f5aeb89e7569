package dev.parlor.engine.match;

import static dev.parlor.engine.match.Fixtures.MODE;
import static dev.parlor.engine.match.Fixtures.reply;
import static dev.parlor.engine.match.Fixtures.start;
import static dev.parlor.engine.match.Fixtures.text;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Canvas;
import dev.parlor.api.Deck;
import dev.parlor.api.Picture;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Skill;
import dev.parlor.api.data.Control;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionsTest {
    private static final Question PET =
            Question.of("A young cat?", Answer.words("kitten", "chaton")).withExplanation("It grows up.");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kitten! | 1 | Correct!
            chaton  | 1 | Correct!
            dog     | 0 | Not quite. The answer was kitten./It grows up.
            kiten   | 0 | You wrote kit[_]en/One letter is off. The answer was kitten./It grows up.
            châton  | 0 | Only an accent is off. The answer was kitten./It grows up.
            """)
    void theHostShowsJudgesScoresAndExplains(String typed, int points, String told) {
        Session session = start(match -> match.player().ask(PET));
        assertThat(text(session.step())).isEqualTo("A young cat?\n");

        Step step = session.make(reply(typed, ofSeconds(3)));

        assertThat(text(step)).isEqualTo("Your answer: " + typed + "\n" + told.replace('/', '\n') + "\n");
        assertThat(attempts(step))
                .singleElement()
                .extracting(Attempt::question, Attempt::reply, Attempt::expected, Attempt::time)
                .containsExactly("A young cat?", typed, "kitten", ofSeconds(3));
        assertThat(session.result().standings().get(0).score()).isEqualTo(points);
    }

    @Test
    void aWordWithoutAQuestionIsDictatedAndMustBeSpelledRight() {
        Question word = Question.of("", Answer.words("ice-cream")).withExplanation("I like ice-cream.");
        Session session = start(match -> match.player().ask(word));
        Event.Posed posed = (Event.Posed) session.step().events().get(0);

        assertThat(posed.text()).hasToString("I like ____.");
        assertThat(posed.panel().speech().orElseThrow().words()).hasToString("ice-cream. I like ice-cream. ice-cream.");
        assertThat(attempts(session.make(reply("ice cream", ZERO))))
                .extracting(Attempt::isRight)
                .containsExactly(false);
    }

    @Test
    void aReportNamesAPictureAndADictationInPlaceOfThePrompt() {
        Question word = Question.of("", Answer.words("dot"));
        Picture dot = new Canvas(9, 9).circle(4, 4, 3).picture();
        Session session = start(match -> List.of(word, word.withPicture(dot), word.withPicture(dot, "A circle"))
                .forEach(match.player()::ask));

        assertThat(Stream.generate(() -> session.make(reply("dot", ZERO)))
                        .limit(3)
                        .flatMap(step -> attempts(step).stream()))
                .extracting(Attempt::question)
                .containsExactly("[spoken word]", "[picture]", "A circle");
    }

    @Test
    void choicesAreShuffledAlikeForEverySeatUnlessTheirOrderIsKept() {
        List<String> letters = List.of("a", "b", "c", "d", "e", "f", "g", "h");
        Question question = Question.of("Which?", Answer.words("a")).withChoices(letters);
        Function<Question, List<List<String>>> offered = asked ->
                start(MODE.withSeats(2), match -> match.askAll(player -> Prompt.question(asked))).step().open().stream()
                        .map(open -> open.prompt()
                                .as(Control.Choice.class)
                                .orElseThrow()
                                .choices())
                        .distinct()
                        .toList();

        assertThat(offered.apply(question)).singleElement().isNotEqualTo(letters);
        assertThat(offered.apply(question.inOrder())).containsExactly(letters);
    }

    @Test
    void choicesKeepTheirPlacesWhenTheirQuestionIsReworded() {
        Function<String, Control> offered = words -> start(match -> match.player()
                        .ask(Question.of(words, Answer.words("a")).withChoices(List.of("a", "b", "c", "d", "e", "f"))))
                .step()
                .question()
                .prompt()
                .control();
        assertThat(offered.apply("Which one?")).isEqualTo(offered.apply("Which?"));
    }

    @Test
    void aDeckTellsMessagesWithOneKeyAndOneAnswerApart() {
        List<Question> sums = IntStream.range(1, 5)
                .mapToObj(n -> Question.of(Wording.text("count.of", n, 5 - n), Answer.number(5)))
                .toList();
        assertThat(text(start(match -> match.say("" + match.player().deck(sums).size()))
                        .step()))
                .isEqualTo("4\n");
    }

    @Test
    void aHintKeepsTheQuestionAndItsTime() {
        Session session = start(match -> {
            for (int hints = 0;
                    match.player()
                            .ask(Prompt.question(PET.withHints(hints)).withAction("?", "Hint"))
                            .is("?");
                    hints++) {}
        });

        assertThat(text(session.make(reply("?", ofSeconds(2))))).isEqualTo("Your answer: ?\n");
        assertThat(attempts(session.make(reply("kitten", ofSeconds(3)))))
                .singleElement()
                .extracting(Attempt::hints, Attempt::time)
                .containsExactly(1, ofSeconds(5));
    }

    @Test
    void aTimeOutIsAMissUnlessTheQuestionIsDroppedAndAWarmUpIsNeverRecorded() {
        Prompt timed = Prompt.question(PET).until(ofSeconds(5));
        Function<Prompt, Step> late =
                prompt -> start(match -> match.player().ask(prompt)).make(Move.timeOut(0));

        assertThat(attempts(late.apply(timed))).extracting(Attempt::isRight).containsExactly(false);
        assertThat(late.apply(timed.forPractice().openToAppeal()))
                .satisfies(step -> assertThat(attempts(step)).isEmpty())
                .extracting(Fixtures::text)
                .asString()
                .contains("No answer.");
        assertThat(late.apply(timed.dropIfLate()))
                .satisfies(step -> assertThat(attempts(step)).isEmpty())
                .extracting(Fixtures::text)
                .isEqualTo("Your answer: \n");
    }

    @Test
    void aSecondTryIsOneThatFollowsARecordedMiss() {
        Function<Consumer<Player>, Boolean> isRetryAfter = first -> {
            Session session = start(match -> {
                first.accept(match.player());
                match.player().ask(PET.withHints(1));
            });
            while (attempts(session.make(Move.reply(0, "x", ZERO))).stream().noneMatch(each -> each.hints() == 1)) {}
            return attempts(session.step()).get(0).isRetry();
        };

        assertThat(isRetryAfter.apply(player -> player.ask(PET))).isTrue();
        assertThat(isRetryAfter.apply(player -> player.reveal(PET))).isTrue();
        assertThat(isRetryAfter.apply(player -> player.ask(Prompt.question(PET).forPractice())))
                .isFalse();
        assertThat(isRetryAfter.apply(player -> player.ask(Prompt.question(PET).openToAppeal())
                        .verdict()
                        .accept()))
                .isFalse();
    }

    @Test
    void undoTakesBackABookmarkButNoAnswerThatIsMarked() {
        Session session = start(MODE.withUndo(), match -> {
            match.player()
                    .keepBookmark(match.player().ask(Prompt.text("Where? ")).text());
            match.player().ask(PET);
            match.player().ask(Prompt.text("And? "));
        });
        session.make(Move.reply(0, "hen", ZERO));
        assertThat(session.make(Move.reply(0, "<", ZERO)).events()).contains(new Event.Bookmarked(0, ""));

        session.make(Move.reply(0, "egg", ZERO));
        Step marked = session.make(Move.reply(0, "x", ZERO));

        assertThat(marked.open().get(0).prompt().actions()).isEmpty();
        assertThatThrownBy(() -> session.make(Move.reply(0, "<", ZERO))).hasMessageContaining("cannot be taken back");
    }

    @Test
    void theKeyOfAnOrderThatHasAWordTwiceIsAReplyThatFits() {
        Control.Choice words = Control.Choice.of(List.of("cat", "the", "saw", "the"), true, Control.Choice.Picks.ORDER);

        assertThat(Picked.of(words, Answer.order("the", "cat", "saw", "the")).typed())
                .isEqualTo("2 1 3 4");
    }

    @Test
    void whenAllAreAskedNoVerdictComesBeforeTheLastReplyAndAMissCanStillBeAccepted() {
        Session session = start(MODE.withSeats(2), match -> {
            Map<Player, Reply> replies =
                    match.askAll(player -> Prompt.question(PET).openToAppeal());
            match.stage().ask(Prompt.next("Next"));
            replies.get(match.player()).verdict().accept();
        });

        assertThat(session.make(Move.reply(0, "kitty", ZERO)).events()).hasOnlyElementsOfType(Event.Answered.class);
        assertThat(text(session.make(Move.reply(1, "puppy", ZERO)))).containsSubsequence("Not quite.", "Not quite.");
        assertThat(attempts(session.make(reply("", ZERO))))
                .extracting(Attempt::reply, Attempt::isRight)
                .containsExactly(tuple("kitty", true), tuple("puppy", false));
    }

    @Test
    void aMissThatWasRecordedCannotBeAccepted() {
        Session session = start(match -> match.player().ask(PET).accept());
        assertThat(session.make(reply("dog", ZERO)).failure()).hasMessageContaining("open to appeal");
    }

    @Test
    void aDeckDealsWhatIsDueFirstAndWhatIsKnownLastAndBringsAMissBackTwice() {
        List<Question> six = IntStream.rangeClosed(1, 6)
                .mapToObj(n -> Question.of("" + n, Answer.number(n)).withSkill(Skill.of("" + n, "")))
                .toList();
        Recall recall = new Recall(List.of("6", "5", "4"), List.of("2", "1"), Set.of(), "");
        Function<UnaryOperator<Deck>, String> dealt = style -> {
            Session session = Session.start(
                    Fixtures.settings(
                            match -> style.apply(match.player().deck(six)).forEach(match.player()::ask)),
                    new Setup(7, true, List.of("Ana"), ScoringChoice.OWN, List.of(recall)));
            StringBuilder order = new StringBuilder();
            for (OpenPrompt open; (open = session.step().question()) != null; ) {
                String asked = open.prompt().words().toString().strip();
                order.append(asked);
                session.make(reply(asked.equals("6") ? "0" : asked, ZERO));
            }
            return order.toString();
        };

        assertThat(dealt.apply(deck -> deck)).isEqualTo("65436216");
        assertThat(dealt.apply(deck -> deck.limit(2))).isEqualTo("6566");
        assertThat(dealt.apply(Deck::once)).isEqualTo("654321");
        assertThat(dealt.apply(deck -> deck.endless().limit(20))).hasSize(20).startsWith("635426");
    }

    private static List<Attempt> attempts(Step step) {
        return step.events().stream()
                .filter(Event.Scored.class::isInstance)
                .map(event -> ((Event.Scored) event).attempt())
                .toList();
    }
}
