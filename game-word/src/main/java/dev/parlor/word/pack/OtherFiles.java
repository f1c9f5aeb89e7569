package dev.parlor.word.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/** Tells the files that are not packs, and says how to make a pack of each. */
final class OtherFiles {
    static final String SAVE_AS = "Save the questions as .xlsx or CSV UTF-8.";
    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(\\?xml|!doctype|html[ >]\\s*+(<|lang|xmlns))");

    private OtherFiles() {}

    static boolean isZip(byte[] content) {
        return startsWith(content, "PK\3\4") || startsWith(content, "PK\5\6");
    }

    static void refuseKnown(byte[] content, Deck deck) {
        if (startsWith(content, "\320\317\021\340")) {
            throw deck.refuse("is an old .xls file, or an Office file with a password. "
                    + "Open it and save it as .xlsx without a password, or as CSV UTF-8.");
        }
        if (startsWith(content, "%PDF-") || startsWith(content, "{\\rtf")) {
            throw deck.refuse("is a PDF or RTF document. Copy its list into a spreadsheet. " + SAVE_AS);
        }
    }

    static boolean isBinary(CharSequence text) {
        int length = Math.min(text.length(), 4096);
        long controls = text.chars()
                .limit(length)
                .filter(c -> c < 7 || (c > '\r' && c < 26) || (c > 27 && c < 31))
                .count();
        return controls > 2 && controls * 25 > length;
    }

    static void refuseUnlessPlain(String text, Deck deck) {
        if (text.isBlank()) {
            throw deck.refuse("is empty. Write a question and its answer on each line, with a comma between them.");
        }
        if (isBinary(text)) {
            throw deck.refuse("is a binary file, not a list of questions. " + SAVE_AS);
        }
        if (MARKUP.matcher(text).lookingAt() && text.stripTrailing().endsWith(">")) {
            throw deck.refuse("is XML or a web page. From Moodle, export as GIFT. Otherwise: " + SAVE_AS);
        }
    }

    private static boolean startsWith(byte[] content, String mark) {
        return new String(content, 0, Math.min(content.length, mark.length()), ISO_8859_1).equals(mark);
    }
}
