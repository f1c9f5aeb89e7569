package dev.parlor.questions.read;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Answer;
import dev.parlor.api.Picture;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.judge.Looks;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The questions and remarks of one reading. Every format adds through here, so the limits and cleaning hold for all. */
public final class QuestionCollector {
    public static final int MOST_QUESTIONS = 100_000;
    public static final int MOST_PARTS = 1_000;
    // These two keep a pack inside a 256 MB heap, however its text is divided or repeated.
    public static final int MOST_TEXTS = 1_500_000;
    public static final int MOST_CHARACTERS = 30_000_000;

    private static final Pattern TIME =
            Pattern.compile("(?i)(?:(?:0?0:)?(\\d{1,2}):)?(\\d{1,4})(?:[.,]0++)? ?(?:s\\p{L}*+|(m\\p{L}*+))?\\.?");
    private static final int LONGEST_TIME = 3600;

    private final String file;

    private final List<Question> questions = new ArrayList<>();
    private final List<Remark> remarks = new ArrayList<>();
    private final QuestionPictures pictures = new QuestionPictures(this);
    private final Doubts doubts = new Doubts();
    private String unit = "line";
    private Reading about = Reading.NONE;
    private boolean trusted;
    private int texts;
    private int characters;

    public QuestionCollector(String file) {
        this.file = FileText.clean(file);
    }

    /** Returns a deck for a trial reading, whose remarks are thrown away. */
    public QuestionCollector scratch() {
        return new QuestionCollector(file);
    }

    /** Sets what this format calls the place of a question. */
    public void countIn(String name) {
        unit = name;
    }

    /** Says that Parlor wrote the file, from a set with this title and language. */
    public void exported(String title, String language) {
        about = new Reading(List.of(), List.of(), FileText.clean(title), FileText.clean(language));
        trusted = true;
    }

    /** Says that the file was saved where the decimal sign is most likely a comma. */
    public void expectDecimalCommas() {
        doubts.expectDecimalCommas();
    }

    public QuestionPictures pictures() {
        return pictures;
    }

    public void add(Draft draft) {
        if (skipsExcess(draft)) {
            return;
        }
        String asked = FileText.clean(draft.text);
        List<String> right = tidy(draft.answers);
        List<String> options = tidy(draft.choices);
        boolean fits = options.isEmpty() || options.containsAll(right);
        Optional<Picture> picture = draft.picture.isBlank() || right.isEmpty() || !fits
                ? Optional.empty()
                : pictures.get(draft.line, draft.picture.strip());
        if (asked.isEmpty() && picture.isEmpty() && (draft.needsText || right.isEmpty())) {
            skip(draft.line, "skip.noQuestion");
        } else if (right.isEmpty()) {
            skip(draft.line, "skip.noAnswer", FileText.quote(asked));
        } else if (!fits) {
            skip(draft.line, "skip.notAChoice", FileText.quote(right.get(0)));
        } else if (options.size() < draft.choices.size() && right.stream().anyMatch(each -> isTwice(each, draft))) {
            skip(draft.line, "skip.sameChoices");
        } else {
            doubts.look(draft.line, asked, right.get(0));
            if (options.isEmpty() && !draft.pointed) {
                doubts.lookAtNumber(asked, right.get(0));
            }
            characters += asked.length() + draft.explanation.length();
            Question plain = Question.of(
                            asked, answer(draft, asked.isEmpty() && picture.isEmpty(), right, options.size() > 1))
                    .withChoices(options.size() > 1 ? options : List.of())
                    .withTags(tidy(draft.tags));
            Question pictured = picture.map(plain::withPicture).orElse(plain);
            questions.add(timed(pictured.withExplanation(FileText.clean(draft.explanation)), draft));
        }
        if (questions.size() > MOST_QUESTIONS) {
            throw tooManyQuestions();
        }
        if (texts > MOST_TEXTS || characters > MOST_CHARACTERS) {
            throw tooMuchText();
        }
    }

    /** Takes the reason as {@link Problem#of} does. */
    public void skip(int line, String cause, Object... details) {
        doubts.skipped(cause);
        note(line, "skip", Problem.phrase(cause, details));
    }

    /** As {@link #skip}, for a line that is kept. */
    public void note(int line, String cause, Object... details) {
        note(Problem.of(cause, details).at(line));
    }

    public void note(Problem problem) {
        note(problem, false);
    }

    public void note(Problem problem, boolean safe) {
        remarks.add(new Remark(file, unit, problem, safe ? Remark.Kind.ASIDE : Remark.Kind.WARNING));
        if (remarks.size() > MOST_QUESTIONS) {
            throw refuse(Problem.of("file.tooManySkips", firstSkip()).helpedBy(Dialect.Setting.SEPARATOR));
        }
    }

    /** Notes a safe guess. */
    public void aside(Problem problem) {
        note(problem, true);
    }

    public FileRefusal refuse(String cause, Object... details) {
        return refuse(Problem.of(cause, details));
    }

    public FileRefusal refuse(Problem problem) {
        return new FileRefusal(new Remark(file, unit, problem, Remark.Kind.REFUSAL));
    }

    public FileRefusal tooManyQuestions() {
        return refuse("file.tooManyQuestions");
    }

    public FileRefusal tooMuchText() {
        return refuse("file.tooMuchText");
    }

    /** Returns what was skipped or guessed so far, in the file's order. */
    public List<Remark> remarks() {
        return remarks.stream()
                .sorted(Comparator.comparingInt(remark -> remark.problem().line()))
                .toList();
    }

    /** As {@link #finish}, for a person's file, which is refused if much of it looks misread. */
    public Reading finishDoubting(Dialect dialect) {
        if (!trusted) {
            doubts.settle(this, questions.size(), dialect);
        }
        return finish();
    }

    public Reading finish() {
        if (questions.isEmpty()) {
            throw refuse("file.noQuestions", firstSkip());
        }
        return new Reading(List.copyOf(questions), remarks(), about.title(), about.language());
    }

    Object firstSkip() {
        return remarks().stream()
                .map(Remark::problem)
                .filter(problem -> problem.line() > 0)
                .findFirst()
                .<Object>map(this::placed)
                .orElse("");
    }

    Text placed(Problem problem) {
        return Problem.phrase(
                "file.firstSkip", Problem.phrase("place." + unit, problem.line()), Wording.clause(problem.text()));
    }

    private Answer answer(Draft draft, boolean alone, List<String> right, boolean hasChoices) {
        AnswerKind kind = draft.kind
                .filter(given -> given.hasChoices() == hasChoices)
                .orElseGet(() -> hasChoices ? AnswerKind.CHOICE : Looks.kind(draft.text, alone, right));
        Optional<String> bare = Looks.bareNumber(draft.text, right.get(0))
                .filter(number -> !hasChoices && !trusted && !right.contains(number));
        Answer answer = (draft.inCase ? kind.inCase() : kind)
                .answer(Stream.concat(right.stream(), bare.stream()).toList())
                .refusing(hasChoices ? List.of() : tidy(draft.refused));
        boolean pointed = draft.pointed
                && answer.kind() == Answer.Kind.QUANTITY
                && right.stream().anyMatch(each -> each.matches(".*\\d[.,]\\d.*"));
        return pointed ? answer.with(Answer.Rule.POINTED) : answer;
    }

    /** Choices that differ only in what text cannot show, such as bold letters, cannot be told apart. */
    private static boolean isTwice(String right, Draft draft) {
        Function<List<String>, Long> count = texts ->
                texts.stream().map(FileText::clean).filter(right::equals).count();
        return count.apply(draft.choices)
                > (draft.kind.equals(Optional.of(AnswerKind.ORDER)) ? 1 : count.apply(draft.answers));
    }

    private boolean skipsExcess(Draft draft) {
        for (List<String> part : List.of(
                List.of(draft.text, draft.explanation), draft.answers, draft.refused, draft.choices, draft.tags)) {
            if (part.size() > MOST_PARTS) {
                skip(draft.line, "skip.tooManyParts");
                return true;
            }
            for (String text : part) {
                if (text.length() > FileText.LONGEST) {
                    skip(draft.line, "skip.tooLong");
                    return true;
                }
            }
        }
        return false;
    }

    private Question timed(Question question, Draft draft) {
        if (draft.time.isBlank()) {
            return question;
        }
        Matcher time = TIME.matcher(draft.time.strip());
        int seconds = !time.matches()
                ? -1
                : 60 * Integer.parseInt(requireNonNullElse(time.group(1), "0"))
                        + Integer.parseInt(time.group(2)) * (time.group(3) == null ? 1 : 60);
        if (seconds < 0 || seconds > LONGEST_TIME) {
            note(draft.line, "time.unread", FileText.quote(draft.time));
        }
        return seconds > 0 && seconds <= LONGEST_TIME ? question.withTimeLimit(Duration.ofSeconds(seconds)) : question;
    }

    private List<String> tidy(List<String> raw) {
        Set<String> kept = new LinkedHashSet<>();
        for (String each : raw) {
            String text = FileText.clean(each);
            if (!text.isEmpty() && kept.add(text)) {
                texts++;
                characters += text.length();
            }
        }
        return List.copyOf(kept);
    }
}
