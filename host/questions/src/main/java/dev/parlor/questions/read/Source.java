package dev.parlor.questions.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.parlor.questions.read.Dialect.Setting;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file that is being read. It is opened as a zip, or turned into text, when a format first asks. */
public final class Source {
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*+$");
    private static final Pattern BOLD =
            Pattern.compile("(?<![\\w*])\\*\\*([^\\s*](?:[^\\v*]|\\*(?!\\*)){0,1000}+)\\*\\*(?![\\w*])");
    private static final Pattern BEYOND_ASCII =
            Pattern.compile("(?<![a-zA-Z])[a-zA-Z]{0,30}+\\P{ASCII}[a-zA-Z\\P{ASCII}]{0,30}+");

    private final byte[] content;
    private final Dialect dialect;
    private final QuestionCollector deck;
    private @Nullable Zip zip;
    private @Nullable String text;

    public Source(byte[] content, Dialect dialect, QuestionCollector deck) {
        this.content = content;
        this.dialect = dialect;
        this.deck = deck;
    }

    public Dialect dialect() {
        return dialect;
    }

    public QuestionCollector deck() {
        return deck;
    }

    /** Takes each character for a byte. */
    public boolean startsWith(String mark) {
        return start(mark.length()).equals(mark);
    }

    /** Returns so many bytes, each as a character. */
    public String start(int most) {
        return new String(content, 0, Math.min(content.length, most), ISO_8859_1);
    }

    public Optional<Zip> zip() {
        if (zip == null && (startsWith("PK\3\4") || startsWith("PK\5\6"))) {
            zip = new Zip(content, deck);
        }
        return Optional.ofNullable(zip);
    }

    /** Returns the text, without the fence and the bold stars that a chat adds. */
    public String text() {
        if (text == null) {
            String decoded = decode();
            String whole = decoded.contains("**") ? BOLD.matcher(decoded).replaceAll("$1") : decoded;
            text = whole.startsWith("```") ? FENCE.matcher(whole).replaceAll("") : whole;
            if (dialect.get(Setting.SHEET).isPresent()) {
                deck.note(Problem.of("sheet.ignored").helpedBy(Setting.SHEET));
            }
        }
        return text;
    }

    /** Returns as much of the text as it takes to tell its format. */
    public String sample() {
        return text().substring(0, Math.min(text().length(), 20_000));
    }

    /** Never puts a stand-in for a byte that it cannot read. */
    private String decode() {
        Optional<String> named = dialect.get(Setting.ENCODING);
        Charset charset = named.map(this::named).orElseGet(() -> Decoding.charset(content));
        String decoded = Decoding.text(content, charset);
        if (FileText.isBinary(decoded)) {
            throw deck.refuse("other.binary");
        }
        if (decoded.indexOf('\uFFFD') >= 0 && !Arrays.equals(new String(content, charset).getBytes(charset), content)) {
            int line = (int) (decoded.substring(0, decoded.indexOf('\uFFFD')) + ".")
                    .lines()
                    .count();
            throw deck.refuse(Problem.of("encoding.broken", charset.name(), line)
                    .at(line)
                    .helpedBy(Setting.ENCODING, "windows-1252"));
        }
        if (named.isEmpty()
                && !charset.name().startsWith("UTF")
                && BEYOND_ASCII.matcher(decoded).find()) {
            String words = BEYOND_ASCII
                    .matcher(decoded)
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .limit(5)
                    .collect(joining(" "));
            deck.note(Problem.of("encoding.guessed", charset.name(), FileText.quote(words))
                    .helpedBy(Setting.ENCODING));
        }
        return decoded;
    }

    private Charset named(String name) {
        try {
            return Charset.forName(
                    switch (FileText.fold(name)) {
                        case "utf-8-sig", "utf-8-bom" -> "UTF-8";
                        // Files that are called Latin-1 hold Windows' quotation marks and ellipsis.
                        case "ansi", "latin-1", "latin1", "iso-8859-1" -> "windows-1252";
                        case "mac", "macintosh", "mac-roman" -> "x-MacRoman";
                        case "utf-16", "utf16" -> startsWith("\376\377") || startsWith("\0") ? "UTF-16BE" : "UTF-16LE";
                        default -> name.strip().replaceFirst("^125\\d$", "windows-$0");
                    });
        } catch (IllegalArgumentException e) {
            throw deck.refuse(
                    Problem.of("encoding.unknown", FileText.quote(name)).helpedBy(Setting.ENCODING, "windows-1252"));
        }
    }
}
