package dev.parlor.launcher.commands;

import dev.parlor.engine.text.Suggestions;
import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Dialect;
import picocli.CommandLine.Option;

/** The flags that settle how a file of questions is read. */
final class QuestionFlags extends ReadingFlags {

    @Option(names = "--language", paramLabel = "TAG", descriptionKey = "flag.language")
    String language = "";

    @Option(names = "--answers", paramLabel = "WAY", descriptionKey = "flag.answers")
    String answers = "";

    @Override
    Dialect dialect() {
        if (!answers.isEmpty() && !Alternatives.WAYS.contains(answers)) {
            throw Suggestions.unknown("value", answers, Alternatives.WAYS);
        }
        return super.dialect().with(Dialect.Setting.LANGUAGE, language).with(Dialect.Setting.ANSWERS, answers);
    }
}
