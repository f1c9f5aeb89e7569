package dev.parlor.questions.lettered;

import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads questions whose answers stand on the next line: after a label, after a question mark, or in stanzas of two. */
public final class LinePairs implements Format {

    private static final Pattern ASKED = Pattern.compile("(?i)^(?:(?:Q|Question) ?\\d*+[:.]|\\d{1,6}[.)]) ");
    private static final Pattern A = Pattern.compile("(?i)(?:A|Answer) ?\\d*+[:.] (.+)");
    private static final Pattern DIVIDED = Pattern.compile("\\S\\t++\\S|[;|]|(?<!\\d),(?! )|,(?![ \\d])| [-–—=] |: ");

    private record Line(int number, String text, boolean divided) {
        boolean asks() {
            return text.endsWith("?") || text.contains("___");
        }

        Optional<String> labelled() {
            return Stream.of(A, LetteredQuiz.ANSWER)
                    .map(label -> label.matcher(text))
                    .filter(Matcher::matches)
                    .map(label -> label.group(1))
                    .findFirst();
        }
    }

    @Override
    public boolean owns(Source source) {
        List<Line> lines = lines(source.sample());
        int paired = 0;
        int sure = 0;
        for (int at = 0; at < lines.size(); at++) {
            if (isPair(lines, at)) {
                paired++;
                boolean marked =
                        lines.get(at).asks() || lines.get(at + 1).labelled().isPresent();
                sure += marked || (lines.size() > 5 && isStanza(lines, at)) ? 1 : 0;
                at++;
            }
        }
        return sure * 2 > paired && paired * 3 > lines.size();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        Alternatives alternatives = new Alternatives(deck, source.dialect(), false);
        List<Line> lines = lines(source.text());
        if (lines.stream().noneMatch(line -> line.asks() || line.labelled().isPresent())) {
            deck.note(Problem.of("lines.paired"));
        }
        for (int at = 0; at < lines.size(); at++) {
            Line question = lines.get(at);
            if (isPair(lines, at)) {
                Line answer = lines.get(++at);
                String asked = ASKED.matcher(question.text()).replaceFirst("");
                List<String> written = List.of(answer.labelled().orElse(answer.text()));
                deck.add(new Draft(question.number(), asked, alternatives.of(answer.number(), written)));
            } else {
                deck.skip(question.number(), "skip.noAnswer", FileText.quote(question.text()));
            }
        }
    }

    private static boolean isPair(List<Line> lines, int at) {
        if (at + 1 == lines.size() || lines.get(at).labelled().isPresent()) {
            return false;
        }
        Line first = lines.get(at);
        Line second = lines.get(at + 1);
        boolean answered = at + 2 < lines.size() && lines.get(at + 2).labelled().isPresent();
        boolean sentence = first.asks() || first.text().matches(".* .* .*[.:]");
        return second.labelled().isPresent()
                ? !first.divided()
                        || first.asks()
                        || ASKED.matcher(first.text()).lookingAt()
                : !answered
                        && !second.asks()
                        && !(first.divided() && second.divided())
                        && (sentence || isStanza(lines, at));
    }

    private static boolean isStanza(List<Line> lines, int at) {
        int number = lines.get(at).number();
        return (at == 0 || lines.get(at - 1).number() < number - 1)
                && lines.get(at + 1).number() == number + 1
                && (at + 2 == lines.size() || lines.get(at + 2).number() > number + 2);
    }

    private static List<Line> lines(String text) {
        List<Line> found = new ArrayList<>();
        Lines lines = new Lines(text, 1);
        while (lines.hasNext() && found.size() <= 4 * QuestionCollector.MOST_QUESTIONS) {
            int number = lines.number();
            String line = lines.next().strip();
            if (!line.isEmpty()) {
                boolean divided = DIVIDED.matcher(line).find();
                found.add(new Line(number, FileText.clean(line), divided));
            }
        }
        return found;
    }
}
