package dev.parlor.questions.moodle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Shares;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.read.Xml;
import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads Moodle's XML export, with the pictures that it carries. */
public final class MoodleXml implements Format {
    private static final Pattern START = Pattern.compile(
            "(?:\357\273\277)?\\s*+(?:<\\?[^>]*+>\\s*+|<!(?:--(?s:.*?)--|DOCTYPE(?s:.*?))>\\s*+){0,9}<quiz[\\s>]");
    private static final String OWN_FILE = "@@PLUGINFILE@@/";

    @Override
    public boolean owns(Source source) {
        return START.matcher(source.start(2000).replace("\0", "").replaceFirst("^\377\376", ""))
                .lookingAt();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        List<String> tags = List.of();
        // The parser takes no blank line before the declaration, and no encoding but the declared one.
        String text = source.text().replaceFirst("^(\\s*+)<\\?xml[^>]*+>", "$1");
        Iterator<Xml.Node> questions = new Xml(new ByteArrayInputStream(text.getBytes(UTF_8)), deck, "question");
        while (questions.hasNext()) {
            Xml.Node question = questions.next();
            String type = question.attribute("type");
            switch (type) {
                case "category" ->
                    tags = Answers.category(
                            question.child("category").child("text").text());
                case "multichoice", "truefalse", "shortanswer", "numerical", "ordering" ->
                    add(question, type, tags, deck);
                default -> deck.skip(question.line(), "skip.kind", FileText.quote(type));
            }
        }
    }

    private static void add(Xml.Node question, String type, List<String> tags, QuestionCollector deck) {
        int line = question.line();
        boolean ordering = type.equals("ordering");
        List<Double> shares = new ArrayList<>();
        List<String> all = new ArrayList<>();
        for (Xml.Node answer : question.all("answer").toList()) {
            String written = answer.child("text").text().strip();
            String text = switch (type) {
                case "multichoice", "ordering" -> words(answer).text();
                case "truefalse" ->
                    written.equalsIgnoreCase("true") ? "True" : written.equalsIgnoreCase("false") ? "False" : written;
                default -> written;
            };
            all.add(text);
            double share = ordering ? 100 : requireNonNullElse(Doubles.tryParse(answer.attribute("fraction")), 0.0);
            shares.add(share);
            if (share >= 100 && !answer.child("tolerance").text().strip().matches("0*(\\.0*)?")) {
                deck.skip(line, "skip.range");
                return;
            }
        }
        boolean several = question.child("single").text().strip().matches("false|0");
        Shares marked = Shares.of(all, shares, several);
        List<String> right = marked.right().stream()
                .map(text -> type.equals("shortanswer")
                        ? Answers.withoutWildcards(text, line, deck)
                        : type.equals("numerical") ? Answers.number(text) : text)
                .toList();
        if (right.isEmpty()) {
            deck.skip(line, "skip.noFullMarks");
            return;
        }
        Xml.Node asked = question.child("questiontext");
        Html words = words(asked);
        List<String> labels = new ArrayList<>(tags);
        question.child("tags").all("text").forEach(tag -> labels.add(tag.text()));
        deck.add(new Draft(line, words.text(), right)
                .choices(type.matches("shortanswer|numerical") ? List.of() : all)
                .kind(
                        ordering
                                ? Optional.of(AnswerKind.ORDER)
                                : several ? Optional.of(AnswerKind.ALL) : Optional.empty())
                .strict(marked.wrong(), question.child("usecase").text().strip().matches("1|true"))
                .pointed(type.equals("numerical"))
                .tags(labels)
                .picture(picture(asked, words.picture()))
                .explanation(words(question.child("generalfeedback")).text()));
    }

    /** Two questions may each carry a file of one name, so a picture goes by its content. */
    private static String picture(Xml.Node asked, String reference) {
        String name = reference.replaceFirst("\\?.*", "");
        List<Xml.Node> files = name.startsWith(OWN_FILE) ? asked.all("file").toList() : List.of();
        return files.stream()
                .filter(file -> files.size() == 1 || name.endsWith("/" + inAddress(file.attribute("name"))))
                .findFirst()
                .map(file -> "data:image/any;base64," + file.text())
                .orElse(name.startsWith(OWN_FILE) ? name.substring(OWN_FILE.length()) : reference);
    }

    private static String inAddress(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    private static Html words(Xml.Node holder) {
        String text = holder.child("text").text();
        return switch (holder.attribute("format")) {
            case "html" -> Html.of(text);
            case "plain_text" -> new Html(List.of(text), "");
            default -> Html.ifMarkedUp(text);
        };
    }
}
