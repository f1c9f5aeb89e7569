package dev.parlor.engine.match;

import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.Reading;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the file of an option for questions. */
final class QuestionInput {
    private static final int PREVIEW_ROWS = 10;

    private QuestionInput() {}

    /** Takes the questions that a match or a room has kept, or else reads the file by these settings. */
    static Reading read(String option, OptionValue file, Function<String, Optional<String>> settings) {
        Optional<OptionValue> kept = file.asRead();
        try {
            Reading read = kept.isPresent()
                    ? QuestionFiles.readKept(file.text(), kept.get().bytes())
                    : QuestionFiles.read(file.text(), file.bytes(), Dialect.of(settings));
            return read.inLanguage(settings.apply(Question.LANGUAGE.name()).orElse(read.language()));
        } catch (FileRefusal refusal) {
            Warning why = Warning.of(refusal.remark());
            throw new OptionRefusal(
                    OptionRefusal.flagged(option, why.terminal()),
                    why.option().isEmpty() ? option : why.option(),
                    why.form(),
                    GameWording.NONE);
        }
    }

    static Screen preview(List<Question> questions) {
        List<List<Text>> rows = new ArrayList<>();
        rows.add(List.of(
                Wording.text("questions.text"),
                Wording.text("questions.answers"),
                Wording.text("questions.choices"),
                Wording.text("questions.tags")));
        questions.stream()
                .limit(PREVIEW_ROWS)
                .forEach(question -> rows.add(List.of(
                        question.picture().isPresent()
                                ? Wording.text("questions.pictured", question.text())
                                : Text.literal(question.text()),
                        Text.literal(String.join(" | ", question.answers())),
                        Text.literal(String.join(" | ", question.choices())),
                        Text.literal(String.join(", ", question.tags())))));
        return Screen.empty()
                .withText(
                        questions.size() > PREVIEW_ROWS
                                ? Wording.text("questions.many", questions.size())
                                : Wording.text("questions.few", questions.size()))
                .withTable(rows);
    }
}
