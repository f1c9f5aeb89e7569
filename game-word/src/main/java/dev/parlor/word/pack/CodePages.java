package dev.parlor.word.pack;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Works out which code page a file that is not Unicode uses. A word list is too short for statistics to tell the Latin
 * pages apart, so a page is a candidate when the accented letters that it gives belong to one language.
 */
final class CodePages {
    static final Charset WESTERN = Charset.forName("windows-1252");

    private static final List<String> WESTERN_LANGUAGES =
            List.of("äöüßé", "àâæçéèêëîïôœùûü", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòóù", "åäöé", "æøåé", "éëïèöüáó");
    private static final List<String> ANY_WESTERN = List.of(String.join("", WESTERN_LANGUAGES));
    private static final List<String> CENTRAL =
            List.of("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž");
    private static final String SIGNS = "…’‘‚“”„–—«»€£¥¢°´·•×÷¿¡§©®™½¼¾²³ºªµ±\u00A0\u00AD";
    private static final Pattern MISPLACED =
            Pattern.compile("[³¾¼¥£]\\p{L}|\\p{L}[¿¡‚„]\\p{L}|\\p{Ll}[\\p{Lu}&&[^A-Z]]|\\p{L}[ºª©®§±×÷]\\p{Ll}{2}");
    private static final Pattern ALL_ACCENTS = Pattern.compile("(?<!\\p{L})[\\p{L}&&[^a-zA-Z]]{2,}+(?!\\p{L})");
    private static final int SAMPLE = 200_000;
    private static final int FEWEST_FOR_STATISTICS = 60;

    private CodePages() {}

    static Charset guess(byte[] content, Deck deck) {
        byte[] sample = wordsBeyondAscii(content);
        String western = new String(sample, WESTERN);
        long beyond = western.chars().filter(c -> c > 127).count();
        long inRuns = ALL_ACCENTS
                .matcher(western)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .sum();
        if (inRuns * 2 <= beyond) {
            Optional<Charset> latin = latin(sample, western, deck);
            if (latin.isPresent()) {
                return latin.get();
            }
        }
        Optional<Charset> other = beyond < FEWEST_FOR_STATISTICS ? Optional.empty() : otherScript(content);
        return announce(
                other.orElseThrow(() -> deck.refuse("is not Unicode, and its encoding cannot be told. "
                        + Encodings.WAY_OUT + "windows-1251 (Cyrillic), windows-1253 (Greek), windows-1252 "
                        + "(Western), Shift_JIS or GBK.")),
                sample,
                deck);
    }

    private static Optional<Charset> latin(byte[] sample, String western, Deck deck) {
        Map<String, Charset> readings = new LinkedHashMap<>();
        if (suits(western, ANY_WESTERN) || (suits(western, List.of("áðéíóúýþæö")) && hasAny(western, "áéíóúæ"))) {
            readings.put(western, WESTERN);
        }
        offer(readings, sample, "windows-1254", List.of("çğıöşüâîûi\u0307"));
        offer(readings, sample, "windows-1250", CENTRAL);
        offer(readings, sample, "windows-1257", List.of("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"));
        if (suits(western, WESTERN_LANGUAGES)) {
            // Windows-1252 is by far the commonest, so it wins a tie, but not in silence.
            return Optional.of(readings.size() > 1 ? announce(WESTERN, sample, deck) : WESTERN);
        }
        if (readings.isEmpty()) {
            offer(readings, sample, "ISO-8859-2", CENTRAL);
            offer(readings, sample, "x-MacRoman", ANY_WESTERN);
            offer(readings, sample, "IBM850", ANY_WESTERN);
        }
        if (readings.size() > 1) {
            List<String> flags = new ArrayList<>();
            readings.forEach((text, page) -> flags.add("--encoding " + page.name() + " for " + Text.quote(text)));
            throw deck.refuse("is not Unicode, and reads in more than one way. Save it as CSV UTF-8, or give "
                    + String.join(", or ", flags) + ".");
        }
        return readings.values().stream()
                .findFirst()
                .map(page -> page.equals(WESTERN) ? page : announce(page, sample, deck));
    }

    private static void offer(Map<String, Charset> readings, byte[] sample, String name, List<String> languages) {
        Charset page = Charset.forName(name);
        String text = new String(sample, page);
        if (suits(text, languages)) {
            readings.putIfAbsent(text, page);
        }
    }

    private static boolean suits(String text, List<String> languages) {
        int[] letters = text.toLowerCase(Locale.ROOT)
                .chars()
                .filter(c -> c > 127 && SIGNS.indexOf(c) < 0)
                .distinct()
                .toArray();
        return languages.stream().anyMatch(alphabet -> Arrays.stream(letters).allMatch(c -> alphabet.indexOf(c) >= 0))
                && !MISPLACED.matcher(text).find();
    }

    private static boolean hasAny(String text, String letters) {
        return text.chars().anyMatch(c -> letters.indexOf(c) >= 0);
    }

    private static Optional<Charset> otherScript(byte[] content) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(content, 0, Math.min(content.length, SAMPLE));
        detector.dataEnd();
        return Optional.ofNullable(detector.getDetectedCharset())
                .map(name -> switch (name) {
                    case "SHIFT_JIS" -> "windows-31j";
                    case "ISO-8859-7" -> "windows-1253";
                    default -> name;
                })
                // The detector's fallback is Windows-1252, and it takes short Windows Cyrillic for the Mac's.
                .filter(name -> !List.of("WINDOWS-1252", "MACCYRILLIC").contains(name) && Charset.isSupported(name))
                .map(Charset::forName)
                .filter(page -> Encodings.fits(content, page));
    }

    private static Charset announce(Charset page, byte[] sample, Deck deck) {
        deck.note("read as " + page.name() + ". If " + Text.quote(new String(sample, page))
                + " looks wrong, give --encoding.");
        return page;
    }

    private static byte[] wordsBeyondAscii(byte[] content) {
        ByteArrayOutputStream words = new ByteArrayOutputStream();
        int start = 0;
        boolean beyond = false;
        for (int i = 0; i <= content.length && words.size() < SAMPLE; i++) {
            if (i < content.length && (content[i] < 0 || content[i] >= '@')) {
                beyond |= content[i] < 0;
                continue;
            }
            if (beyond) {
                words.write(content, start, Math.min(i - start, SAMPLE));
                words.write(' ');
            }
            start = i + 1;
            beyond = false;
        }
        return words.toByteArray();
    }
}
