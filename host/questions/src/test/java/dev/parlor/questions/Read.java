package dev.parlor.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Question;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Reading;
import dev.parlor.questions.read.Remark;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.stream.Stream;

/** The outcome of reading a fixture. */
record Read(List<Question> questions, List<String> warnings, List<Remark> remarks) {

    static Read of(String text, String... flags) {
        return of(text.getBytes(UTF_8), flags);
    }

    /** Each flag is written name=value. */
    static Read of(byte[] content, String... flags) {
        Dialect dialect = Dialect.of(name -> Stream.of(flags)
                .filter(flag -> flag.startsWith(name + "="))
                .map(flag -> flag.substring(name.length() + 1))
                .findFirst());
        Reading reading = QuestionFiles.read("list", content, dialect);
        return new Read(
                reading.questions(),
                reading.remarks().stream()
                        .filter(remark -> remark.kind() == Remark.Kind.WARNING)
                        .map(remark -> Language.ROOT.words(remark.forTerminal()))
                        .toList(),
                reading.remarks());
    }

    List<String> pairs() {
        return questions.stream()
                .map(question -> question.text() + ">" + String.join("|", question.answers()))
                .toList();
    }
}
