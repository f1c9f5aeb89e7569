package dev.parlor.engine.match;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Bar;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.Verdict;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Asking;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import dev.parlor.questions.judge.Judge;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks one seat its questions: shows each, has its reply judged, records that and gives the verdict. */
final class Examiner {
    private static final Judge.Finding NO_ANSWER = new Judge.Finding(Verdict.Kind.WRONG, "");

    /** The question that is in view and unanswered, and the play time since when. */
    private record InHand(Question given, Duration since) {}

    private record Marked(Asking asking, Question given, Question question, Ruling ruling) {}

    private final Table table;
    private final Seat seat;
    /** By identity, since equal words may stand under another board or passage. */
    private final Set<Question> missed = Collections.newSetFromMap(new IdentityHashMap<>());

    private @Nullable Question justMissed;
    private @Nullable InHand inHand;
    private @Nullable Marked onAppeal;

    Examiner(Table table, Seat seat) {
        this.table = table;
        this.seat = seat;
    }

    /** Shows a question unless it is in view and unanswered, and returns the play time at which it was shown. */
    Duration pose(Question given) {
        closeAppeal();
        if (inHand == null || !inHand.given().equals(given)) {
            inHand = new InHand(given, table.time());
            Question question = asAsked(given);
            boolean onStage = seat.index() == Event.STAGE;
            Panel panel = panel(question, onStage);
            table.emit(
                    new Event.Posed(seat.index(), question.words(), isSum(question) && !onStage, panel),
                    panel.with(new Block.Note(question.words())));
        }
        return inHand.since();
    }

    Desk.Offer offer(Asking asking, Question given) {
        Duration since = pose(given);
        Question question = asTried(given);
        Ask ask = asking.ask().with(label(question, asking.ask().words()), control(question));
        boolean lenient = asking.rules().contains(Asking.Rule.LENIENT);
        AnswerKey key = new AnswerKey(question.expected(), table.verdicts().language(), lenient);
        table.emit(new Event.Keyed(seat.index(), key));
        return new Desk.Offer(ask, true, reply -> {
            boolean action = reply.kind() == TakenReply.Kind.ACTION;
            return seat.take(ask, reply, action ? null : judge(asking, given, question, reply, since));
        });
    }

    private Question asTried(Question given) {
        boolean again = missed.contains(given)
                || (given.hints() > 0
                        && justMissed != null
                        && justMissed.withHints(given.hints()).equals(given));
        return asAsked(again ? given.asRetry() : given);
    }

    private static Text label(Question question, Text given) {
        if (isSum(question)) {
            return Wording.text("question.sum", question.words());
        }
        if (question.expected().kind().isList()) {
            return Wording.text("question.label." + question.expected().kind());
        }
        return given.key().isEmpty() ? Wording.text("question.label") : given;
    }

    Verdict reveal(Question given) {
        Duration time = table.time().minus(pose(given));
        Question question = asTried(given);
        Ruling ruling = new Ruling(NO_ANSWER, false, TakenReply.text("", time), time);
        inHand = null;
        record(given, question, ruling);
        tell(question, ruling, Tone.NOTE, VerdictWords.answer(question), "");
        return ruling;
    }

    /** Shows the stage the answer to its question, and the explanation. */
    void showAnswer(Question given) {
        Question question = asAsked(given);
        List<String> options = question.expected().kind() == Answer.Kind.ORDER
                ? question.answers()
                : question.choices().isEmpty() ? List.of(question.answer()) : question.choices();
        List<String> labels = Control.Choice.lettered(options);
        List<Bar> bars = IntStream.range(0, options.size())
                .mapToObj(at -> Bar.of(labels.get(at)).right(question.answers().contains(options.get(at))))
                .toList();
        Screen screen = picture(question).withChart(bars, 1);
        Panel panel = Data.of(question.reason().key().isEmpty() ? screen : screen.withText(question.reason()));
        inHand = null;
        table.emit(new Event.Judged(seat.index(), Tone.PLAIN, "", "", Optional.of(panel)), panel);
    }

    /** Records a miss that could still be accepted, if there is one. */
    void closeAppeal() {
        Marked pending = onAppeal;
        onAppeal = null;
        if (pending != null) {
            record(pending);
        }
    }

    /** Takes the question in hand away without a verdict. */
    private void drop() {
        table.emit(new Event.Judged(seat.index(), Tone.PLAIN, "", "", Optional.empty()));
    }

    private Verdict judge(Asking asking, Question given, Question question, TakenReply reply, Duration since) {
        Judge.Finding finding = reply.timedOut() ? NO_ANSWER : table.verdicts().find(reply.text(), question);
        boolean lenient = asking.rules().contains(Asking.Rule.LENIENT);
        Ruling ruling = new Ruling(finding, lenient, reply, table.time().minus(since));
        inHand = null;
        table.verdicts().give(() -> settle(new Marked(asking, given, question, ruling)));
        return ruling;
    }

    private void settle(Marked marked) {
        Set<Asking.Rule> rules = marked.asking().rules();
        Ruling ruling = marked.ruling();
        if (ruling.timedOut()
                && (seat.hasLeft() || table.wasSkipped(seat.index()) || rules.contains(Asking.Rule.DROP_IF_LATE))) {
            drop();
            return;
        }

        if (!ruling.isRight() && rules.contains(Asking.Rule.OPEN_TO_APPEAL)) {
            onAppeal = marked;
            ruling.openAppeal(() -> {
                onAppeal = null;
                settle(marked);
            });
        } else {
            record(marked);
        }
        Optional<Text> own = marked.asking().feedback().map(feedback -> feedback.apply(ruling));
        tell(
                marked.question(),
                ruling,
                ruling.isRight() ? Tone.RIGHT : Tone.WRONG,
                own.orElseGet(() -> VerdictWords.of(marked.question(), ruling)),
                own.isPresent() || ruling.isRight() ? "" : ruling.marked());
    }

    private void record(Marked marked) {
        if (marked.asking().rules().contains(Asking.Rule.FOR_PRACTICE)) {
            marked.ruling().recorded(0);
        } else {
            record(marked.given(), marked.question(), marked.ruling());
        }
    }

    private void record(Question given, Question question, Ruling ruling) {
        table.barUndo();
        justMissed = ruling.isRight() ? null : given;
        if (ruling.isRight()) {
            missed.remove(given);
        } else {
            missed.add(given);
        }
        Attempt attempt = Attempt.of(ruling.isRight())
                .withReply(ruling.typed())
                .withExpected(question.answer())
                .withSize(question.size())
                .withHints(question.hints())
                .withTime(ruling.time());
        attempt = question.isRetry() ? attempt.asRetry() : attempt;
        ruling.recorded(seat.record(question.skill().map(attempt::withSkill).orElse(attempt), listed(question)));
    }

    private void tell(Question question, Ruling ruling, Tone tone, Text words, String slip) {
        if (seat.withholdsVerdicts()) {
            drop();
            return;
        }
        boolean right = ruling.isRight();
        table.emit(new Event.Judged(
                seat.index(), right ? Tone.RIGHT : Tone.WRONG, right ? "" : question.answer(), slip, Optional.empty()));
        seat.say(tone, words);
        if (!right && !question.reason().key().isEmpty()) {
            seat.say(Tone.NOTE, question.reason());
        }
    }

    private Question asAsked(Question given) {
        boolean silent = given.text().isBlank()
                && given.picture().isEmpty()
                && given.speech().isEmpty();
        Question question = silent
                ? given.dictated(table.verdicts().voice())
                : table.repeats().takingEitherAnswer(given);
        return question.choices().isEmpty() ? question : question.shuffled(table.shuffleOf(given));
    }

    private static boolean isSum(Question question) {
        return question.choices().isEmpty()
                && question.expected().kind() == Answer.Kind.NUMBER
                && !question.text().isBlank();
    }

    private Control control(Question question) {
        if (!question.choices().isEmpty()) {
            return Control.Choice.of(question.choices(), true, Control.Choice.Picks.of(question.expected()));
        }
        return question.expected().kind() == Answer.Kind.NUMBER
                ? new Control.WholeNumber(Long.MIN_VALUE, Long.MAX_VALUE)
                : new Judge(table.verdicts().language())
                        .keypadFor(question.expected())
                        .<Control>map(sign -> new Control.Quantity(
                                sign,
                                !question.words().isLiteral(),
                                question.answer().matches("[^\\d.,]*\\d{4,}[^.,]*"),
                                false))
                        .orElseGet(Control.Typing::new);
    }

    /** The stage has no prompt to list the choices, and a dictation there would show the word to everyone. */
    private static Panel panel(Question question, boolean onStage) {
        Screen screen = picture(question);
        if (!onStage) {
            return Data.of(screen).saying(question.speech());
        }
        List<String> choices = Control.Choice.lettered(question.choices());
        return Data.of(
                choices.isEmpty()
                        ? screen
                        : screen.withChart(choices.stream().map(Bar::of).toList(), 1));
    }

    private static Screen picture(Question question) {
        Text fallback = question.pictureWords().orElse(Wording.text("question.picture"));
        return question.picture()
                .map(picture -> Screen.empty().withPicture(picture, fallback))
                .orElse(Screen.empty());
    }

    /** Returns what reports call it. */
    private static Text listed(Question question) {
        if (question.pictureWords().isPresent()) {
            return VerdictWords.join(question.words(), question.pictureWords().get());
        }
        if (!question.text().isBlank()) {
            return question.words();
        }
        return question.picture().isPresent() ? Wording.text("questions.picture") : Wording.text("questions.dictated");
    }
}
