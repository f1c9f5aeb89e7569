package dev.parlor.web.view;

import dev.parlor.wording.Language;
import gg.jte.Content;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The host's wording with markup in place of its arguments. */
public final class Markup {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)}");

    private Markup() {}

    public static Content of(Language reader, String key, Content... arguments) {
        String pattern = reader.words(key);
        return output -> {
            int written = 0;
            for (Matcher argument = ARGUMENT.matcher(pattern); argument.find(); written = argument.end()) {
                output.writeUserContent(pattern.substring(written, argument.start()));
                arguments[Integer.parseInt(argument.group(1))].writeTo(output);
            }
            output.writeUserContent(pattern.substring(written));
        };
    }
}
