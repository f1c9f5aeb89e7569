package dev.parlor.wording;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The files {@code wording.properties}, {@code wording_de.properties} and so on. Each is read when it is first needed. */
public final class Bundle {

    /** Browsers can ask for any language, so what is remembered of files that do not exist needs a limit. */
    private static final int MOST_FILES = 500;

    private final Function<String, String> files;
    private final Map<String, Map<String, String>> read = new ConcurrentHashMap<>();

    /** Takes what gives a file's text by its name, which is empty where there is no such file. */
    public Bundle(Function<String, String> files) {
        this.files = files;
    }

    /** Returns the name of the file for a locale such as {@code de_CH}, or for the root if that is empty. */
    public static String fileName(String locale) {
        return "wording" + (locale.isEmpty() ? "" : "_" + locale) + ".properties";
    }

    /**
     * Returns the messages of one file.
     *
     * @throws IllegalArgumentException if it is no properties file
     */
    public Map<String, String> file(String locale) {
        Map<String, String> known = read.get(locale);
        if (known != null) {
            return known;
        }
        if (read.size() > MOST_FILES) {
            read.clear();
        }
        return read.computeIfAbsent(locale, name -> parse(files.apply(fileName(name))));
    }

    /** Finds a message in the file of a language's region, or else in that of the language. It never takes the root's. */
    public @Nullable String translation(String key, Language language) {
        String regional =
                language.region.isEmpty() ? null : file(language.region).get(key);
        return regional != null || language.isEnglish()
                ? regional
                : file(language.locale().getLanguage()).get(key);
    }

    private static Map<String, String> parse(String text) {
        Properties file = new Properties();
        try {
            file.load(new StringReader(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> messages = new HashMap<>(2 * file.size());
        file.forEach((key, message) -> messages.put((String) key, (String) message));
        return Collections.unmodifiableMap(messages);
    }
}
