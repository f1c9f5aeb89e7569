package dev.parlor.word.pack;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Turns the HTML of flash cards and quizzes into text. */
final class Html {
    private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+]");

    private static final Pattern SHIFTED = Pattern.compile("(?i)<su[bp]");
    private static final Pattern POWER = Pattern.compile("[a-df-np-z]|[^-+/\\d]*+[-+/\\d].*");
    private static final String LEVEL = "0123456789+-()";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₍₎";

    private Html() {}

    static String text(String html) {
        String silent = html.contains("[sound:") ? SOUND.matcher(html).replaceAll("") : html;
        // An overlong text is left for the deck to skip, since its tree could fill the heap.
        boolean parse = silent.indexOf('<') >= 0 && silent.length() <= Text.LONGEST;
        if (!parse) {
            return entities(silent);
        }
        Element body = Jsoup.parse("<body>" + silent).body();
        if (SHIFTED.matcher(silent).find()) {
            body.getElementsByTag("sup").forEach(raised -> raised.text(raised(raised.text())));
            body.getElementsByTag("sub").forEach(lowered -> lowered.text(written(lowered.text(), LOWERED)));
        }
        return body.text();
    }

    /** A power must stay one, or 5² would read 52. An ordinal's ending needs nothing. */
    private static String raised(String text) {
        String signs = written(text.replace('−', '-'), RAISED);
        return !POWER.matcher(signs).matches() ? signs : signs.length() == 1 ? "^" + signs : "^(" + signs + ")";
    }

    /** Returns the text in other signs, or as it is if one is lacking. */
    private static String written(String text, String signs) {
        return text.chars().allMatch(c -> LEVEL.indexOf(c) >= 0)
                ? text.chars()
                        .mapToObj(c -> String.valueOf(signs.charAt(LEVEL.indexOf(c))))
                        .collect(Collectors.joining())
                : text;
    }

    static String entities(String text) {
        return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
    }
}
