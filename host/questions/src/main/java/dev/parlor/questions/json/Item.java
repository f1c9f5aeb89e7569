package dev.parlor.questions.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.Keys;
import dev.parlor.questions.read.QuestionCollector;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** One object of a JSON quiz, with its fields' names in lower case and without marks. */
final class Item {
    private static final Pattern KEY =
            Pattern.compile("solutions?|(?:correct|right).*|(?:answer|solution)(?:index|idx|key|number|id)");
    private static final Pattern URL_ENCODED =
            Pattern.compile("(?=.*(%\\p{XDigit}{2}|\\p{L}\\+\\p{L}{2}))[\\w%.~+*-]++");
    private static final int MOST_FIELDS = 100;

    private final int line;
    private final Map<String, List<String>> fields = new LinkedHashMap<>();
    private final Set<String> numeric = new HashSet<>();
    private final List<String> marked = new ArrayList<>();
    private boolean hasMarks;

    Item(int line) {
        this.line = line;
    }

    void take(String name, String text, boolean isNumber) {
        if (fields.size() < MOST_FIELDS && all(name).size() <= QuestionCollector.MOST_PARTS) {
            fields.computeIfAbsent(name, any -> new ArrayList<>()).add(text);
            if (isNumber) {
                numeric.add(name);
            }
        }
    }

    /** Takes an option that says whether it is right, or else all that the object holds. */
    void takeObject(String name, Item inner) {
        List<String> text = inner.all("text", "answer", "answertext", "label", "option", "choice", "value");
        List<String> right = inner.all("correct", "iscorrect", "right", "isright");
        if (text.isEmpty()) {
            inner.fields.values().forEach(values -> values.forEach(value -> take(name, value, false)));
        } else if (all(name).size() <= QuestionCollector.MOST_PARTS) {
            take(name, text.get(0), false);
            hasMarks |= !right.isEmpty();
            marked.addAll(right.contains("true") || right.contains("1") ? text.subList(0, 1) : List.of());
        }
    }

    /** Refuses an error of Open Trivia DB, and a set file that this Parlor cannot know all of. */
    void checkEnvelope(QuestionCollector deck) {
        String code = first("responsecode");
        if (code.equals("1")) {
            deck.note(line, "trivia.tooFew");
        } else if (!code.isEmpty() && !code.equals("0")) {
            deck.note(line, "trivia.error", FileText.quote(code));
        }
        if (FileText.number(first("parlorset")) > SetFile.FORMAT) {
            throw deck.refuse("set.newer");
        }
        if (fields.containsKey("parlorset")) {
            deck.exported(first("title"), first("language"));
        }
    }

    /** Returns the name of the group of questions that it holds, or nothing. */
    List<String> label() {
        return all("label", "title", "name", "week", "category", "topic").stream()
                .limit(1)
                .toList();
    }

    /** Returns what names the right choice, where one text or some numbers do. */
    Optional<Keys.Keyed> keyed() {
        String name = keyName();
        List<String> key = all(name);
        boolean oneKey = key.size() == 1 || (!key.isEmpty() && numeric.contains(name));
        return oneKey && !options().isEmpty() && !hasMarks && (!name.equals("answers") || numeric.contains(name))
                ? Optional.of(new Keys.Keyed(line, String.join(",", key), options()))
                : Optional.empty();
    }

    Keys.Hint hint() {
        String name = keyName();
        if (name.equals("solutions") && numeric.contains(name)) {
            return Keys.Hint.ZERO;
        }
        boolean onlyNumber = numeric.contains(name) && !numeric.contains("options") && !numeric.contains("choices");
        return onlyNumber || name.matches(".*(index|idx)") ? Keys.Hint.INDEX_FROM_ZERO : Keys.Hint.TEXT;
    }

    /** Returns whether its "answers" are choices, of which something else says which are right. */
    boolean listsChoicesAsAnswers() {
        return all("choices", "options").isEmpty() && !options().isEmpty();
    }

    /** Where other questions list choices as answers, one that lacks its key must not take them all for right. */
    void addTo(QuestionCollector deck, Keys keys, boolean needsKey) {
        List<String> word = all("word", "term");
        if (all("question", "answer", "answers").isEmpty() && !word.isEmpty()) {
            List<String> meaning = all("definition", "meaning", "translation");
            Draft draft = meaning.isEmpty() ? new Draft(line, "", word) : new Draft(line, word.get(0), meaning);
            deck.add(draft.wordAlone(true)
                    .tags(all("group", "category", "tags"))
                    .explanation(first("sentence", "example")));
            return;
        }
        if (needsKey && options().isEmpty() && all("answers").size() > 1) {
            deck.skip(line, "skip.noKey");
            return;
        }
        UnaryOperator<String> decoder = decoder();
        fields.values().forEach(texts -> texts.replaceAll(decoder));
        List<String> right = hasMarks
                ? marked
                : keyed().map(keys::right).filter(found -> !found.isEmpty()).orElse(all(keyName()));
        List<String> wrong = all("incorrectanswers", "wronganswers");
        List<String> asked = all("question").isEmpty() ? all("questiontext", "prompt", "text", "q") : all("question");
        boolean bare = options().isEmpty() && all("picture", "image").isEmpty();
        deck.add(new Draft(line, String.join(" ", asked), right)
                .wordAlone(fields.containsKey("question") && bare)
                .choices(wrong.isEmpty() ? options() : Answers.mixed(right, wrong))
                .kind(AnswerKind.withId(first("kind")))
                .strict(all("refused"), false)
                .pointed(first("pointed").equals("true") || numeric.contains(keyName()))
                .tags(all("group", "category", "difficulty", "tags"))
                .picture(first("picture", "image", "imageurl"))
                .explanation(first("explanation"))
                .time(first("seconds", "time", "timelimit")));
    }

    private String keyName() {
        return fields.keySet().stream()
                .filter(name -> KEY.matcher(name).matches() && !name.endsWith("feedback"))
                .findFirst()
                .orElse(fields.containsKey("answer") ? "answer" : "answers");
    }

    /** Where something else says which are right, "answers" are the choices. */
    private List<String> options() {
        List<String> options = all("choices", "options");
        return options.isEmpty() && (hasMarks || !keyName().equals("answers")) ? all("answers") : options;
    }

    private String first(String... names) {
        return all(names).stream().findFirst().orElse("");
    }

    private List<String> all(String... names) {
        List<String> texts = new ArrayList<>();
        for (String name : names) {
            texts.addAll(fields.getOrDefault(name, List.of()));
        }
        return texts;
    }

    /** Open Trivia DB sends HTML, Base64 or either kind of URL encoding. */
    private UnaryOperator<String> decoder() {
        if (!fields.containsKey("correctanswer")) {
            return UnaryOperator.identity();
        }
        // "multiple" and "boolean" in Base64.
        if (List.of("bXVsdGlwbGU=", "Ym9vbGVhbg==").contains(first("type"))) {
            return orAsWritten(text -> new String(Base64.getDecoder().decode(text), UTF_8));
        }
        return URL_ENCODED.matcher(first("question")).matches()
                ? orAsWritten(text -> URLDecoder.decode(text, UTF_8))
                : Html::entities;
    }

    private static UnaryOperator<String> orAsWritten(UnaryOperator<String> decoder) {
        return text -> {
            try {
                return decoder.apply(text);
            } catch (IllegalArgumentException e) {
                return text;
            }
        };
    }
}
