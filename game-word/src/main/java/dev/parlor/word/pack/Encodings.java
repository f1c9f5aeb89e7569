package dev.parlor.word.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.SavedText;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Optional;

/** Turns a file's bytes into text, and never puts a stand-in for a byte that it cannot read. */
final class Encodings {
    static final String WAY_OUT = "Save it as CSV UTF-8, or name its encoding, as in --encoding ";

    private Encodings() {}

    static String decode(byte[] content, Optional<String> flag, Deck deck) {
        Charset charset = flag.map(name -> named(name, content, deck)).orElseGet(() -> detect(content, deck));
        if (!fits(content, charset)) {
            String text = new String(content, charset);
            long line = (text.substring(0, Math.max(0, text.indexOf('\uFFFD'))) + ".")
                    .lines()
                    .count();
            throw deck.refuse("is not " + charset.name() + " text at line " + line + ". " + WAY_OUT + "windows-1252.");
        }
        String text = new String(content, charset);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    static boolean fits(byte[] content, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(content);
        CharBuffer out = CharBuffer.allocate(8192);
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    private static Charset named(String name, byte[] content, Deck deck) {
        try {
            Charset charset = Charset.forName(
                    switch (Text.fold(name)) {
                        case "utf-8-sig", "utf-8-bom" -> "UTF-8";
                        case "latin-1" -> "ISO-8859-1";
                        case "ansi" -> "windows-1252";
                        case "mac", "macintosh", "mac-roman" -> "x-MacRoman";
                        default -> name.strip().replaceFirst("^125\\d$", "windows-$0");
                    });
            // Files that are called Latin-1 hold Windows' quotation marks and ellipsis, where Latin-1 has controls.
            if (charset.equals(ISO_8859_1) && fits(content, CodePages.WESTERN)) {
                return CodePages.WESTERN;
            }
            Charset seen = SavedText.unicode(content);
            return charset.name().equals("UTF-16") && !seen.equals(UTF_8) ? seen : charset;
        } catch (IllegalArgumentException e) {
            throw deck.refuse("cannot be read with --encoding " + Text.quote(name)
                    + ", which is unknown. Try utf-8, utf-16, windows-1252 or windows-1250.");
        }
    }

    private static Charset detect(byte[] content, Deck deck) {
        Charset unicode = SavedText.unicode(content);
        boolean wide = !unicode.equals(UTF_8);
        if (fits(content, unicode) && (!wide || isMarked(content) || hasRows(new String(content, unicode)))) {
            return unicode;
        }
        if (isMarked(content)) {
            return unicode;
        }
        String start = new String(content, 0, Math.min(content.length, 4096), ISO_8859_1);
        if (OtherFiles.isBinary(start)) {
            throw deck.refuse("is a binary file, not a list of questions. " + OtherFiles.SAVE_AS);
        }
        return fits(content, UTF_8) || isPartlyUtf8(content) ? UTF_8 : CodePages.guess(content, deck);
    }

    private static boolean hasRows(String text) {
        return text.chars().anyMatch(c -> "\n\r\t,;".indexOf(c) >= 0);
    }

    private static boolean isMarked(byte[] content) {
        return new String(content, 0, Math.min(content.length, 4), SavedText.unicode(content)).startsWith("\uFEFF");
    }

    /** Two files pasted together, or one cut short: no single code page would read it right. */
    private static boolean isPartlyUtf8(byte[] content) {
        String text = new String(content, UTF_8);
        long broken = text.chars().filter(c -> c == '\uFFFD').count();
        return text.chars().filter(c -> c > 127).count() >= 2 * broken;
    }
}
