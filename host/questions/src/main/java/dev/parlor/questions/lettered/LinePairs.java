package dev.parlor.questions.lettered;

import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import java.util.List;
import java.util.regex.Pattern;

/** Reads questions whose answers follow them: after a label, after a question mark, or in stanzas of two. */
public final class LinePairs implements Format {

    private static final Pattern ASKED = Pattern.compile("(?i)^(?:(?:Q|Question) ?\\d*+[:.]|\\d{1,6}[.)]) ");

    @Override
    public boolean owns(Source source) {
        List<QuizLine> lines = QuizLine.allOf(source.sample());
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
        List<QuizLine> lines = QuizLine.allOf(source.text());
        if (lines.stream().noneMatch(line -> line.asks() || line.labelled().isPresent())) {
            deck.note(Problem.of("lines.paired"));
        }
        for (int at = 0; at < lines.size(); at++) {
            QuizLine question = lines.get(at);
            if (isPair(lines, at)) {
                QuizLine answer = lines.get(++at);
                String asked = ASKED.matcher(question.text()).replaceFirst("");
                List<String> written = List.of(answer.labelled().orElse(answer.text()));
                deck.add(new Draft(question.number(), asked, alternatives.of(answer.number(), written)));
            } else {
                deck.skip(question.number(), "skip.noAnswer", FileText.quote(question.text()));
            }
        }
    }

    private static boolean isPair(List<QuizLine> lines, int at) {
        if (at + 1 == lines.size() || lines.get(at).labelled().isPresent()) {
            return false;
        }
        QuizLine first = lines.get(at);
        QuizLine second = lines.get(at + 1);
        boolean answered = at + 2 < lines.size() && lines.get(at + 2).labelled().isPresent();
        boolean sentence = first.asks() || first.text().matches(".* .* .*[.:]");
        return second.labelled().isPresent()
                ? !first.divided()
                        || first.asks()
                        || ASKED.matcher(first.text()).lookingAt()
                : !answered
                        && !second.asks()
                        && !second.follows(first)
                        && !(first.divided() && second.divided())
                        && (sentence || isStanza(lines, at));
    }

    private static boolean isStanza(List<QuizLine> lines, int at) {
        int number = lines.get(at).number();
        return (at == 0 || lines.get(at - 1).number() < number - 1)
                && lines.get(at + 1).number() == number + 1
                && (at + 2 == lines.size() || lines.get(at + 2).number() > number + 2);
    }
}
