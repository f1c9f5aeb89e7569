package dev.parlor.word;

import dev.parlor.api.Answer;
import dev.parlor.api.Match;
import dev.parlor.api.Question;
import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes dictations of a pack's rows, whichever of their two sides has the word. */
final class Spelling {
    private static final int MOST_WORDS = 3;
    private static final Pattern NOTE = Pattern.compile("^\\([^()]*+\\) | \\([^()]*+\\)$");
    private static final Pattern ONE_FORM = Pattern.compile("[^/;()]++");

    private Spelling() {}

    static List<Question> of(List<Question> rows, Locale voice) {
        List<Question> all = rows.stream().map(Spelling::wordLast).toList();
        // A word processor starts every line with a capital, but a German list may well be all nouns.
        boolean capitals = voice.getLanguage().equals("de")
                || !all.stream()
                        .allMatch(each ->
                                Character.isUpperCase(plainest(each).answer().codePointAt(0)));
        Map<String, Question> distinct = new LinkedHashMap<>();
        all.forEach(each ->
                distinct.computeIfAbsent(each.answer(), word -> dictation(plainest(each), word, capitals, voice)));
        return List.copyOf(distinct.values());
    }

    static List<Question> bundled(Match match, String list) {
        return match.lines("spellings.tsv").stream()
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells[0].equals(list))
                .map(cells ->
                        Question.of("", List.of(cells[1].split("\\|", -1))).withExplanation(cells[2]))
                .toList();
    }

    /** Returns a row without the notes and other forms that a vocabulary list gives its word. */
    static Question plainest(Question row) {
        return row.answers().stream()
                .map(Spelling::withoutNote)
                .filter(ONE_FORM.asMatchPredicate())
                .findFirst()
                .filter(word -> !word.equals(row.answer())
                        && row.expected().kind() == Answer.Kind.WORDS
                        && row.choices().isEmpty())
                .map(word -> row.withAnswers(List.of(word)))
                .orElse(row);
    }

    static String withoutNote(String answer) {
        return NOTE.matcher(answer).replaceAll("");
    }

    static Question wordLast(Question row) {
        String text = row.text();
        boolean wordFirst = !text.isEmpty()
                && !text.contains("_")
                && words(text) <= MOST_WORDS
                && words(row.answer()) > words(text)
                && (words(row.answer()) > MOST_WORDS || uses(row.answer(), text));
        return wordFirst
                ? row.withWords(Text.literal(row.answer()))
                        .withChoices(List.of())
                        .withAnswers(List.of(text))
                : row;
    }

    /** The skill's key is the word as it is listed, so a child's memory of it carries from one list to the next. It must not change. */
    private static Question dictation(Question row, String listed, boolean capitals, Locale voice) {
        Answer answer = Answer.spelling(row.answers().toArray(String[]::new));
        Question plain = Question.of(
                row.text().isEmpty() ? row.explanation() : row.text(), capitals ? answer : answer.inAnyCase());
        Question dictated = row.picture().map(plain::withPicture).orElse(plain).dictated(voice);
        String word = row.answer();
        int spoken = dictated.speech().orElseThrow().words().toString().length();
        return dictated.withSkill(
                Skill.of("spell " + listed, Skill.of(Question.of("", answer)).label())
                        .fluentWithin(Duration.ofMillis(6000 + 90L * spoken + 1000L * word.length())));
    }

    /** A sentence uses a word if a dictation of it leaves a gap there. */
    private static boolean uses(String sentence, String word) {
        return !Question.of(sentence, Answer.words(word))
                .dictated(Locale.ROOT)
                .text()
                .equals(sentence);
    }

    private static int words(String text) {
        return text.split(" ", -1).length;
    }
}
