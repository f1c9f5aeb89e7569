package dev.parlor.questions.read;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeVisitor;

/**
 * The HTML of a flash card or a quiz, as text.
 *
 * @param picture the source of its first picture, or empty
 */
public record Html(List<String> lines, String picture) {
    private static final Pattern TAG = Pattern.compile(
            "(?i)</(?:[biup]|em|strong|su[bp]|span|div|code|math|ruby)>|\\{mlang|<(?:br ?/?>|img\\s)|&(?:[a-z]{2,8}|#\\d{2,5});");
    private static final int MOST_TAGS = 10_000;
    /** Anki's sounds, and its readings of kanji. */
    private static final Pattern UNSHOWN =
            Pattern.compile("\\[sound:[^\\[\\]]*+]|(?<=\\p{IsHan})\\[[\\p{IsHiragana}\\p{IsKatakana}ー]++]");

    private static final Pattern LATER_LANGUAGES =
            Pattern.compile("(?s)\\{mlang [^{}]*+}([^{]*+)\\{mlang}(?:\\s*+\\{mlang [^{}]*+}[^{]*+\\{mlang}){0,30}+");

    private static final Pattern STRUCTURED = Pattern.compile("(?i)<(?:su[bp]|ruby|math|annotation)|multilang");
    /** Text has no underlining, so a question that speaks of it gets brackets. */
    private static final Pattern POINTS_AT_STYLE =
            Pattern.compile("(?i)underlined|in (?:bold|italics)|unterstrichen|souligné|subrayad|altı çizili");

    private static final Pattern POWER = Pattern.compile("[a-df-np-z]|[^-+/\\d]*+[-+/\\d].*");
    private static final String LEVEL = "0123456789+-()";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₍₎";

    public static Html of(String html) {
        String single = html.contains("{mlang") ? LATER_LANGUAGES.matcher(html).replaceAll("$1") : html;
        String silent =
                single.indexOf('[') < 0 ? single : UNSHOWN.matcher(single).replaceAll("");
        // An overlong text is left for the deck to skip, since its tree could fill the heap. A picture may be inside
        // it.
        if (silent.indexOf('<') < 0
                || (silent.length() > FileText.LONGEST
                        && silent.chars().filter(c -> c == '<').count() > MOST_TAGS)) {
            return new Html(List.of(entities(silent)), "");
        }
        Element body = new Element("body");
        body.appendChildren(Parser.parseFragment(silent, body, ""));
        if (STRUCTURED.matcher(silent).find()) {
            body.select("rt, rp, annotation").remove();
            List<String> languages = body.select(".multilang").eachAttr("lang");
            body.select(".multilang").stream()
                    .filter(span -> !languages.isEmpty() && !span.attr("lang").equals(languages.get(0)))
                    .forEach(Element::remove);
            Lists.reverse(body.select("mfrac, msup, msub, msubsup, msqrt, mroot, mfenced"))
                    .forEach(part -> part.text(formula(part)));
            body.getElementsByTag("sup").forEach(raised -> raised.text(raised(raised.text())));
            body.getElementsByTag("sub").forEach(lowered -> lowered.text(lowered(lowered.text())));
        }
        if (POINTS_AT_STYLE.matcher(silent).find()) {
            body.select("u, b, strong, i, em").stream()
                    .filter(styled -> styled.hasText()
                            && !POINTS_AT_STYLE.matcher(styled.text()).find())
                    .forEach(styled -> styled.text("[" + styled.text() + "]"));
        }
        StringBuilder text = new StringBuilder();
        StringBuilder picture = new StringBuilder();
        body.traverse(new NodeVisitor() {
            @Override
            public void head(Node node, int depth) {
                text.append(node instanceof TextNode words ? words.text() : "");
                picture.append(picture.isEmpty() && node.nameIs("img") ? node.attr("src") : "");
                tail(node, depth);
            }

            @Override
            public void tail(Node node, int depth) {
                text.append(node instanceof Element element && (element.isBlock() || element.nameIs("br")) ? "\n" : "");
            }
        });
        return new Html(text.toString().lines().filter(line -> !line.isBlank()).toList(), picture.toString());
    }

    /** Takes text that may hold tags, and in which a lone less-than sign is only that. */
    public static Html ifMarkedUp(String text) {
        return TAG.matcher(text).find() ? of(text) : new Html(List.of(text), "");
    }

    public String text() {
        return String.join(" ", lines);
    }

    /** A power must stay one, or 5² would read 52. An ordinal's ending needs nothing. */
    public static String raised(String text) {
        String signs = text.equals("o") ? "º" : written(text.replace('−', '-'), RAISED);
        return !POWER.matcher(signs).matches() ? signs : signs.length() == 1 ? "^" + signs : "^(" + signs + ")";
    }

    public static String lowered(String text) {
        return written(text, LOWERED);
    }

    /** Writes a part of MathML on one line. Its own parts have been written already. */
    private static String formula(Element part) {
        List<String> inner = part.children().stream().map(Element::text).toList();
        UnaryOperator<String> bound = text -> text.matches("[\\d.]+|\\p{L}") ? text : "(" + text + ")";
        String first = inner.isEmpty() ? part.text() : inner.get(0);
        String last = inner.isEmpty() ? "" : inner.get(inner.size() - 1);
        Element before = part.previousElementSibling();
        return switch (part.normalName()) {
            case "mfrac" ->
                (before != null && before.nameIs("mn") ? " " : "") + bound.apply(first) + "/" + bound.apply(last);
            case "msup" -> first + raised(last);
            case "msub" -> first + lowered(last);
            case "msubsup" -> first + (inner.size() > 2 ? lowered(inner.get(1)) : "") + raised(last);
            case "mroot" -> raised(last) + "√" + bound.apply(first);
            case "msqrt" -> "√" + bound.apply(part.text());
            default -> "(" + String.join(", ", inner) + ")";
        };
    }

    /** Returns the text in other signs, or as it is if one is lacking. */
    private static String written(String text, String signs) {
        return text.chars().allMatch(c -> LEVEL.indexOf(c) >= 0)
                ? text.chars()
                        .mapToObj(c -> String.valueOf(signs.charAt(LEVEL.indexOf(c))))
                        .collect(Collectors.joining())
                : text;
    }

    public static String entities(String text) {
        return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
    }
}
