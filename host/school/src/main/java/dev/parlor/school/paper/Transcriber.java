package dev.parlor.school.paper;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.match.AnswerKey;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes the events of a dry run down as the items of a paper. What a game shows from an answer until its next progress
 * or question may give that answer away, and is left out.
 */
final class Transcriber {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    private final GameWords words;
    /** Those of a game that judges for itself, by what was shown before the reply. */
    private final Map<List<Object>, String> answers;

    private final List<Paper.Item> items = new ArrayList<>();
    private final List<String> said = new ArrayList<>();
    private Optional<List<String>> intro = Optional.empty();
    private Duration pause = Duration.ZERO;
    private Panel drawn = Panel.EMPTY;
    private Optional<Event.Posed> posed = Optional.empty();
    private Optional<AnswerKey> key = Optional.empty();
    private @Nullable Asked asked;
    private Optional<Duration> deadline = Optional.empty();
    private boolean afterAnswer;
    private boolean leftOut;
    private boolean ranOutOfTime;
    private Optional<Worksheet.Puzzle> puzzle = Optional.empty();
    private Optional<Text> flaw = Optional.empty();

    /** A prompt, with all that was shown for it. */
    private record Asked(
            OpenPrompt prompt, Paper.Lead lead, Optional<Text> question, Panel panel, Optional<AnswerKey> key) {
        List<Object> shown() {
            return List.of(prompt.prompt().words(), prompt.prompt().control(), lead.lines(), printable(panel));
        }
    }

    Transcriber(GameWords words, Map<List<Object>, String> answers) {
        this.words = words;
        this.answers = answers;
    }

    List<Paper.Item> items() {
        return items;
    }

    boolean ranOutOfTime() {
        return ranOutOfTime;
    }

    Optional<Worksheet.Puzzle> puzzle() {
        return puzzle;
    }

    Optional<Text> flaw() {
        if (items.stream().anyMatch(Transcriber::isIllTimed)) {
            return Optional.of(Wording.text("paper.flaw.time", LONGEST_PAUSE.toSeconds()));
        }
        if (puzzle.isPresent()) {
            return Optional.of(Wording.text("paper.flaw.puzzle"));
        }
        return items.stream().anyMatch(item -> item.entry().isPresent())
                ? flaw
                : Optional.of(Wording.text("paper.flaw.unasked"));
    }

    /** Returns the blocks that can be put on paper. */
    static List<Block> printable(Panel panel) {
        return panel.blocks().stream()
                .filter(block -> block instanceof Block.Image || block instanceof Block.Preformatted)
                .toList();
    }

    /** Takes the next prompt, and returns its answer as far as that is known. */
    String ask(OpenPrompt prompt) {
        if (prompt.prompt().control() instanceof Control.Next) {
            // A paper has no such step, and so would lack what was to be looked at first.
            leftOut |= !afterAnswer;
            return "";
        }
        Panel panel = withoutBlanks(
                words.shown(posed.map(question -> question.panel().over(drawn)).orElse(drawn)));
        asked = new Asked(
                prompt, new Paper.Lead(pause, intro, List.copyOf(said)), posed.map(Event.Posed::text), panel, key);
        key = Optional.empty();
        if (posed.isEmpty()) {
            said.clear();
        }
        return asked.key().isPresent()
                ? asked.key().get().reply(prompt.prompt().control())
                : answers.getOrDefault(asked.shown(), "");
    }

    void take(Event event) {
        if (event instanceof Event.Said line && line.tone() == Tone.PLAIN) {
            String text = words.shown(line.text());
            leftOut |= afterAnswer && !text.isBlank();
            if (!afterAnswer && !text.isBlank()) {
                said.add(text);
            }
        } else if (event instanceof Event.Said && posed.isEmpty() && !items.isEmpty()) {
            said.clear();
        } else if (event instanceof Event.Drew drew) {
            leftOut |= afterAnswer
                    && !drew.panel().equals(drawn)
                    && !drew.panel().blocks().isEmpty();
            drawn = afterAnswer && !drew.panel().blocks().isEmpty() ? drawn : drew.panel();
        } else if (event instanceof Event.Paused paused) {
            pause = pause.plus(paused.duration());
        } else if (event instanceof Event.AwaitedReady) {
            intro = Optional.of(List.copyOf(said));
            said.clear();
            pause = Duration.ZERO;
        } else if (event instanceof Event.Progressed) {
            leftOut &= !afterAnswer;
            afterAnswer = false;
            if (!items.isEmpty()) {
                said.clear();
            }
        } else if (event instanceof Event.Posed question) {
            posed = Optional.of(question);
            afterAnswer = false;
        } else if (event instanceof Event.Keyed keyed) {
            key = Optional.of(keyed.key());
        } else if (event instanceof Event.Printed printed) {
            puzzle = Optional.of(new Worksheet.Puzzle(words.shown(printed.puzzle()), words.shown(printed.key())));
        } else if (event instanceof Event.Bookmarked) {
            flaw = Optional.of(Wording.text("paper.flaw.personal"));
        } else if (asked != null) {
            takeResult(asked, event);
        }
    }

    /** Such times come from mixing up seconds and milliseconds. */
    private static boolean isIllTimed(Paper.Item item) {
        return item.lead().pause().compareTo(LONGEST_PAUSE) > 0
                || item.clock().filter(clock -> clock.limit().toSeconds() == 0).isPresent();
    }

    /** Empty slots are there for hints, and would tell how long the answer is. */
    private static Panel withoutBlanks(Panel panel) {
        return new Panel(
                panel.blocks().stream()
                        .filter(block -> !(block instanceof Block.Slots slots)
                                || String.join("", slots.letters()).codePoints().anyMatch(Character::isLetterOrDigit))
                        .toList(),
                panel.speech());
    }

    private void takeResult(Asked latest, Event event) {
        if (event instanceof Event.Scored scored && !scored.attempt().isHint()) {
            Attempt attempt = scored.attempt();
            if (latest.key().isEmpty()) {
                flaw = Optional.of(Wording.text("paper.flaw.own"));
            }
            if (!attempt.expected().isEmpty()) {
                // Its results must show a game's question as it was asked, with that language's numbers and money.
                String shown = latest.question()
                        .filter(text -> !text.isLiteral() && !words.reader().isRoot())
                        .map(text -> words.shown(text).strip())
                        .orElse(scored.shownQuestion());
                Paper.Entry entry = new Paper.Entry(attempt.question(), shown, attempt.skill());
                add(latest, attempt, Optional.of(entry));
            }
        } else if (event instanceof Event.Answered answered
                && answered.echo().isEmpty()
                && latest.prompt().timeLeft().isPresent()) {
            ranOutOfTime = true;
        } else if (event instanceof Event.Judged && latest.key().isPresent() && !ranOutOfTime) {
            add(latest, Attempt.of(true), Optional.empty());
        }
    }

    private void add(Asked latest, Attempt attempt, Optional<Paper.Entry> entry) {
        Ask prompt = latest.prompt().shown(words);
        if (latest.key().isEmpty()) {
            answers.putIfAbsent(latest.shown(), attempt.expected());
        } else if (leftOut) {
            flaw = flaw.or(() -> Optional.of(Wording.text("paper.flaw.shown")));
        }
        Control control = latest.key().isPresent() ? onPaper(prompt.control()) : control(prompt, attempt.expected());
        items.add(new Paper.Item(
                latest.key().isPresent() ? latest.lead() : new Paper.Lead(pause, Optional.empty(), List.of()),
                text(latest, attempt),
                latest.panel(),
                control,
                latest.key().orElseGet(() -> new AnswerKey(Answer.words(attempt.expected()), Locale.ROOT, false)),
                clock(latest.prompt()),
                entry));
        deadline = prompt.deadline();
        asked = null;
        afterAnswer = latest.key().isPresent();
        leftOut = false;
        posed = Optional.empty();
        intro = Optional.empty();
        pause = Duration.ZERO;
        said.clear();
    }

    private Optional<Paper.Clock> clock(OpenPrompt open) {
        boolean shared = open.prompt().deadline().equals(deadline);
        return open.timeLeft()
                .map(left -> shared
                        ? items.get(items.size() - 1).clock().orElseThrow().limit()
                        : left)
                .map(limit -> new Paper.Clock(limit, shared, open.prompt().takesDraft()));
    }

    /** A paper's numbers are written in its own language, whoever reads them. */
    private Control onPaper(Control control) {
        return control instanceof Control.Quantity quantity
                ? new Control.Quantity(
                        quantity.decimalSign(),
                        quantity.worded() && words.reader().groupsWithPoints(),
                        quantity.thousands() && words.reader().hasDecimalComma(),
                        words.reader().hasDecimalComma())
                : control;
    }

    /** The answer that a game names for itself may be none that its own prompt takes. */
    private static Control control(Ask prompt, String expected) {
        boolean fits = prompt.as(Control.Choice.class)
                        .filter(choice -> choice.listed() && choice.choices().contains(expected))
                        .isPresent()
                || (prompt.control() instanceof Control.WholeNumber && expected.matches("-?\\d{1,18}"));
        return fits ? prompt.control() : new Control.Typing();
    }

    /** In a game that asks for itself, a prompt such as "Your answer: " only names the box, after the question was said. */
    private String text(Asked latest, Attempt attempt) {
        if (latest.question().isPresent()) {
            return words.shown(latest.question().get()).strip();
        }
        if (!attempt.question()
                .equals(latest.prompt().prompt().words().toString().strip())) {
            return attempt.question();
        }
        String prompt = words.shown(latest.prompt().source().words()).strip();
        return prompt.matches("(?s).*[:>]|[?\\s]*")
                ? String.join("\n", latest.lead().lines())
                : prompt;
    }
}
