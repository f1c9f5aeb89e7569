package dev.parlor.word.pack;

import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;

/** Turns the HTML of flash cards and quizzes into text. */
final class Html {
    private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");

    private Html() {}

    static String text(String html) {
        String silent = html.contains("[sound:") ? SOUND.matcher(html).replaceAll("") : html;
        // An overlong text is left for the deck to skip, since its tree could fill the heap.
        boolean parse = silent.indexOf('<') >= 0 && silent.length() <= Text.LONGEST;
        return parse ? Jsoup.parseBodyFragment(silent).body().text() : entities(silent);
    }

    static String entities(String text) {
        return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
    }
}
