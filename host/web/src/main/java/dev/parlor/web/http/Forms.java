package dev.parlor.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Option;
import dev.parlor.core.play.SaveStore;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionRefusal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.questions.read.Dialect;
import dev.parlor.web.view.Field;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a mode's options from a form. A file option takes the teacher's upload, and never a name on the server. */
public final class Forms {
    private Forms() {}

    public static SaveStore.Choices choices(Request request, ModeInfo mode) throws IOException {
        Map<String, OptionValue> given = new HashMap<>();
        for (OptionInfo option : mode.options()) {
            (option.kind() == Option.Kind.FILE ? upload(request, Field.nameOf(option)) : text(request, option))
                    .ifPresent(value -> given.put(option.name(), value));
        }
        return new SaveStore.Choices(
                given, request.has("scoring") ? ScoringChoice.of(request.field("scoring")) : ScoringChoice.OWN);
    }

    /** Refuses what a form can tell is missing, in words for the form, and returns the rest {@link #inRoot}. */
    public static Map<String, OptionValue> checked(ModeInfo mode, Map<String, OptionValue> given, Language typist) {
        for (OptionInfo option : mode.options()) {
            OptionValue value = given.get(option.name());
            if (value == null && option.required()) {
                throw OptionRefusal.of(
                        option.name(),
                        option.kind() == Option.Kind.FILE
                                ? Wording.text("web.options.chooseFile")
                                : Wording.text("web.options.fillIn"),
                        GameWording.NONE);
            }
            if (value != null && value.text().isEmpty()) {
                throw OptionRefusal.of(option.name(), Wording.text("web.options.tickOne"), GameWording.NONE);
            }
        }
        return inRoot(mode, given, typist);
    }

    /** Reads each number as its typist writes them. */
    public static Map<String, OptionValue> inRoot(ModeInfo mode, Map<String, OptionValue> given, Language typist) {
        Map<String, OptionValue> read = new HashMap<>(given);
        read.replaceAll((name, value) -> value.inRoot(mode.option(name), typist));
        return read;
    }

    /** A browser sends nothing for a box that is not ticked, so each set of boxes follows a hidden field. */
    private static Optional<OptionValue> text(Request request, OptionInfo option) {
        List<String> sent = request.sent().all(Field.nameOf(option));
        if (sent.isEmpty()) {
            return Optional.empty();
        }
        if (option.traits().contains(Option.Trait.ABOUT_FILE) && option.name().equals(Dialect.Setting.COLUMNS.id())) {
            return request.sent().dialect().get(Dialect.Setting.COLUMNS).map(OptionValue::text);
        }
        if (!Field.isTicked(option) || !sent.get(0).equals(Field.TICKS)) {
            return Optional.of(sent.get(sent.size() - 1))
                    .filter(text -> !text.isBlank())
                    .map(OptionValue::text);
        }
        List<String> ticked = sent.subList(1, sent.size());
        if (ticked.isEmpty() && option.defaultText().isEmpty()) {
            return Optional.empty();
        }
        // The default's own spelling keeps these scores in one table with the terminal's.
        return Optional.of(OptionValue.text(option.defaultText()
                .filter(usual -> option.ticked(usual).equals(ticked))
                .orElse(String.join(",", ticked))));
    }

    /** Returns the teacher's file, or else what they have pasted. */
    public static Optional<OptionValue> fileOrText(Request request) throws IOException {
        return upload(request, "file")
                .or(() -> Optional.of(request.field("pasted"))
                        .filter(text -> !text.isBlank())
                        .map(text -> OptionValue.file(request.reader().words("web.paste.name"), text.getBytes(UTF_8))));
    }

    public static Optional<OptionValue> upload(Request request, String field) throws IOException {
        Upload upload = request.upload(field).orElse(null);
        if (upload == null) {
            return Optional.empty();
        }
        try (InputStream content = upload.content()) {
            return Optional.of(OptionValue.file(upload.name(), content.readAllBytes()));
        }
    }
}
