package dev.parlor.school.sitting;

import dev.parlor.api.Answer;
import dev.parlor.api.InputException;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.AnswerKey;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.judge.Judge;
import dev.parlor.questions.judge.Looks;
import dev.parlor.questions.read.FileText;
import dev.parlor.school.paper.Paper;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Changes the answer to one question of a test, and marks every reply to it again. */
public record Remarking(SittingStore store, Papers papers) {
    @Inject
    public Remarking {}

    /**
     * Takes the question's place among those that count, and all that is right. Numbers are read as the typist's own replies would be.
     *
     * @throws InputException if no pupil could give that answer
     */
    public void rekey(long test, long number, List<String> typed, Language typist) {
        List<String> accepted = typed.stream()
                .map(FileText::clean)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
        papers.change(test, paper -> {
            List<Paper.Item> counted = paper.counted();
            Paper.Item old =
                    counted.stream().skip(number).findFirst().orElseThrow(() -> new BadInput("paper.noSuchQuestion"));
            Paper.Item changed = rekeyed(
                    old,
                    accepted.stream()
                            .map(text -> inRoot(old, text, typist))
                            .distinct()
                            .toList());
            List<Paper.Item> items = new ArrayList<>(paper.items());
            items.set(
                    IntStream.range(0, items.size())
                            .filter(at -> paper.number(at) > number)
                            .findFirst()
                            .orElseThrow(),
                    changed);
            store.given(test).stream()
                    .filter(given -> given.on(counted).orElse(-1) == number)
                    .forEach(given -> store.remark(given, changed, given.fits(changed)));
            return new Paper(paper.game(), paper.title(), paper.mode(), items, paper.endless(), paper.letters());
        });
    }

    /** Gives the tries that were made under Parlor 1.1 each mark that a later pupil gets for the same reply. It takes none away. */
    public void catchUp(long test, Paper paper) {
        List<Paper.Item> counted = paper.counted();
        for (SittingStore.Given given : store.given(test)) {
            given.on(counted).stream()
                    .mapToObj(counted::get)
                    .filter(item -> !given.right() && given.fits(item))
                    .forEach(item -> store.remark(given, item, true));
        }
    }

    private static String inRoot(Paper.Item item, String text, Language typist) {
        int untouched = item.accepted(typist).indexOf(text);
        if (untouched >= 0 || !(item.control() instanceof Control.Quantity)) {
            return untouched >= 0 ? item.key().answer().accepted().get(untouched) : text;
        }
        Ask ask = new Ask(Text.literal(""), item.control(), Map.of(), Optional.empty(), false, false, false);
        return new OpenPrompt(0, 0, ask, ask, true, Duration.ZERO)
                .inRoot(text, new GameWords(GameWording.NONE, typist));
    }

    /** Its skill goes with the answer that was shown, or pupils would be told to learn that. */
    private static Paper.Item rekeyed(Paper.Item item, List<String> accepted) {
        Answer old = item.key().answer();
        if (accepted.isEmpty() || accepted.stream().anyMatch(text -> text.length() > OpenPrompt.LONGEST_REPLY)) {
            throw accepted.isEmpty() ? new BadInput("paper.needsAnswer") : new BadInput("reply.tooLong");
        }
        if (old.kind() == Answer.Kind.NUMBER
                && !accepted.stream().allMatch(text -> text.matches("0|-?[1-9]\\d{0,17}"))) {
            throw new BadInput("reply.needsNumber");
        }
        if (item.control() instanceof Control.Choice choice
                && (!choice.choices().containsAll(accepted)
                        || (old.kind() == Answer.Kind.ORDER
                                && accepted.size() < choice.choices().size()))) {
            throw new BadInput("paper.needsChoices");
        }
        Answer answer = ofItsKind(item, accepted)
                .refusing(old.refused().stream()
                        .filter(text -> !accepted.contains(text))
                        .toList());
        boolean needsLetters = item.control() instanceof Control.Quantity
                && new Judge(item.key().language()).keypadFor(answer).isEmpty();
        return new Paper.Item(
                item.lead(),
                item.text(),
                item.panel(),
                needsLetters ? new Control.Typing() : item.control(),
                new AnswerKey(answer, item.key().language(), item.key().lenient()),
                item.clock(),
                item.entry()
                        .map(entry -> new Paper.Entry(
                                entry.question(),
                                entry.shown(),
                                entry.skill().filter(any -> answer.shown().equals(old.shown())))));
    }

    /** A kind that only followed from how the old answer looked is worked out again. */
    private static Answer ofItsKind(Paper.Item item, List<String> accepted) {
        Answer old = item.key().answer();
        if (!(item.control() instanceof Control.Choice)
                && old.kind() != Answer.Kind.NUMBER
                && !accepted.get(0).equals(old.shown())
                && AnswerKind.of(Question.of("", old)) == Looks.kind(item.text(), false, old.accepted())) {
            return Looks.kind(item.text(), false, accepted).answer(accepted);
        }
        Answer answer = Answer.of(old.kind(), accepted);
        for (Answer.Rule rule : Answer.Rule.values()) {
            answer = old.has(rule) ? answer.with(rule) : answer;
        }
        return answer;
    }
}
