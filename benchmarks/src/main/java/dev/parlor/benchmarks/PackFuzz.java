package dev.parlor.benchmarks;

import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.Reading;
import dev.parlor.wording.Language;

/** Jazzer's target: any bytes give questions or a refusal, and no message holds a control character. */
public final class PackFuzz {
    private PackFuzz() {}

    public static void fuzzerTestOneInput(byte[] content) {
        try {
            Reading reading = QuestionFiles.read("pack", content, Dialect.DETECT);
            reading.remarks().forEach(remark -> check(Language.ROOT.words(remark.forTerminal())));
            if (!QuestionFiles.readKept("pack", SetFile.write(reading.questions()))
                    .questions()
                    .equals(reading.questions())) {
                throw new AssertionError("A set file did not read back as it was written.");
            }
        } catch (FileRefusal e) {
            check(String.valueOf(e.getMessage()));
        }
    }

    private static void check(String message) {
        if (message.chars().anyMatch(Character::isISOControl)) {
            throw new AssertionError("A control character reached a message.");
        }
    }
}
