package dev.parlor.wording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.parlor.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The host's own messages. Code names one as a {@link Text}, and a {@link Language} words it. */
public final class Wording {
    /** Sets the key of a host's text apart from those of a game. */
    private static final String HOST = "parlor:";

    private static final String JOINED = HOST + "+";
    private static final String CLAUSE = HOST + ".";
    private static final Bundle BUNDLE = new Bundle(Wording::read);

    private static final class Offered {
        static final List<Language> ALL = Stream.of(Locale.getISOLanguages())
                .filter(code -> code.equals("en") || Wording.class.getResource(Bundle.fileName(code)) != null)
                .flatMap(code -> code.equals("en") ? Stream.of("en-GB", "en-US") : Stream.of(code))
                .flatMap(tag -> Language.of(tag).stream())
                .toList();
    }

    private Wording() {}

    /** Names a message. A number is written as its reader does, so give an id or a port as a string. */
    public static Text text(String key, @Nullable Object... arguments) {
        Object[] plain = new Object[arguments.length];
        for (int i = 0; i < plain.length; i++) {
            Object given = arguments[i];
            plain[i] = given instanceof Number || given instanceof Text ? given : String.valueOf(given);
        }
        return Text.of(HOST + key, plain);
    }

    /** Puts a separator between those of some texts and strings that are not empty. */
    public static Text joined(String separator, Object... parts) {
        List<Object> arguments = new ArrayList<>(List.of(parts));
        arguments.add(0, separator);
        return Text.of(JOINED, arguments.toArray());
    }

    /** Returns a sentence without its full stop, to stand inside another. */
    public static Text clause(Text sentence) {
        return Text.of(CLAUSE, sentence);
    }

    public static boolean has(String key) {
        return BUNDLE.file("").containsKey(key);
    }

    /** Returns the languages that a person can choose, which are those that have a file. */
    public static List<Language> languages() {
        return Offered.ALL;
    }

    public static Bundle bundle() {
        return BUNDLE;
    }

    /** Returns whether a text needs no game's bundle, though its arguments may. */
    static boolean owns(Text text) {
        return text.isLiteral() || text.key().startsWith(HOST);
    }

    /** Words one of the host's texts, given its arguments as numbers and strings. */
    static String word(String key, Object[] arguments, Language reader) {
        return switch (key) {
            case JOINED ->
                Stream.of(arguments)
                        .skip(1)
                        .map(Object::toString)
                        .filter(part -> !part.isEmpty())
                        .collect(joining((String) arguments[0]));
            case CLAUSE -> ((String) arguments[0]).replaceFirst("\\.$", "");
            default -> {
                String own = key.substring(HOST.length());
                yield Messages.format(reader.setting(own), BUNDLE.translation(own, reader) != null, reader, arguments);
            }
        };
    }

    static boolean speaks(Language language) {
        return language.isEnglish()
                || !BUNDLE.file(language.locale().getLanguage()).isEmpty();
    }

    private static String read(String name) {
        // The class's own loader would first search all of the JDK.
        try (InputStream in = Wording.class.getModule().getResourceAsStream("dev/parlor/wording/" + name)) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
