package dev.parlor.web.view;

import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.Outline;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.read.Dialect;
import java.util.List;
import java.util.Optional;

/** The fields that settle how an uploaded or pasted file is read, with what they hold. */
public record ReadingFields(Outline outline, Dialect dialect, boolean isOfAFile) {
    public static final ReadingFields NONE = new ReadingFields(Outline.NONE, Dialect.DETECT, false);

    /** Each has its name in the bundle. */
    public static final List<String> ENCODINGS = List.of(
            "utf8", "cp1252", "cp1250", "cp1254", "cp1257", "cp1251", "cp1253", "cp1255", "cp1256", "mac", "sjis",
            "gbk");

    public static ReadingFields of(Optional<OptionValue> file, Dialect dialect) {
        return file.map(given -> new ReadingFields(QuestionFiles.outline(given.bytes(), dialect), dialect, true))
                .orElse(NONE);
    }

    public String value(Dialect.Setting setting) {
        return dialect.get(setting).orElse("");
    }

    /** Returns whether a column, from 1, is the first or the second that was picked. */
    public boolean isPicked(int which, int column) {
        List<String> picked = List.of(value(Dialect.Setting.COLUMNS).split(",", -1));
        return which < picked.size() && picked.get(which).equals(Integer.toString(column));
    }

    public String describe(int column) {
        return column + ": " + SafeText.cut(String.join(", ", outline.columns().get(column - 1)), 40);
    }
}
