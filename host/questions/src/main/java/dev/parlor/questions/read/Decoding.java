package dev.parlor.questions.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.BiPredicate;
import org.apache.commons.io.function.Uncheck;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.detect.MetadataCharsetDetector;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.StructuralEncodingRules;
import org.apache.tika.ml.junkdetect.JunkFilterEncodingDetector;
import org.apache.tika.parser.ParseContext;

/** Turns bytes into text, by Tika's detectors. */
public final class Decoding {
    private Decoding() {}

    public static String text(byte[] content) {
        return text(content, charset(content));
    }

    static String text(byte[] content, Charset charset) {
        String text = new String(content, charset);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Tika's rule for UTF-8 settles most files, without the half second that its models take to load. */
    public static Charset charset(byte[] content) {
        byte[] telling = withoutPlainLines(content);
        return telling.length == 0
                        || StructuralEncodingRules.checkUtf8(telling) == StructuralEncodingRules.Utf8Result.LIKELY_UTF8
                ? UTF_8
                : Models.detect(telling);
    }

    /** Lines of plain ASCII say nothing, and would use up the little that Tika weighs. */
    private static byte[] withoutPlainLines(byte[] content) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        boolean plain = true;
        for (int i = 0, start = 0; i < content.length; i++) {
            plain &= content[i] > 0;
            if (content[i] == '\n' || content[i] == '\r' || i == content.length - 1) {
                kept.write(content, start, plain ? 0 : i + 1 - start);
                start = i + 1;
                plain = true;
            }
        }
        return kept.toByteArray();
    }

    private static final class Models {
        private static final MojibusterEncodingDetector BYTES = Uncheck.get(MojibusterEncodingDetector::new);

        /** A few signs such as £ and ½ pass for Chinese, which needs a longer text to be believed. */
        private static final EncodingDetector CODE_PAGES = new CompositeEncodingDetector(List.of(
                new MetadataCharsetDetector(),
                found((result, size) ->
                        size > 200 || result.getCharset().newEncoder().maxBytesPerChar() == 1),
                new JunkFilterEncodingDetector()));

        /** The first with an answer wins, so Unicode is never weighed against a code page. */
        private static final EncodingDetector DETECTOR = new CompositeEncodingDetector(List.of(
                new BOMDetector(),
                found((result, size) -> result.getResultType() == EncodingResult.ResultType.STRUCTURAL),
                (in, metadata, context) -> CODE_PAGES.detect(in, metadata, new ParseContext())));

        /** The computer's own code page is declared, and so wins where the bytes leave it open. */
        static Charset detect(byte[] content) {
            String own = System.getProperty("native.encoding", "");
            Metadata metadata = new Metadata();
            metadata.set("Content-Encoding", own.matches("(?i)(cp|ms|windows-)\\d+|GBK") ? own : "windows-1252");
            try (TikaInputStream in = TikaInputStream.get(content)) {
                return DETECTOR.detect(in, metadata, new ParseContext()).get(0).getDecodeAs();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static EncodingDetector found(BiPredicate<EncodingResult, Integer> wanted) {
            return (in, metadata, context) -> {
                in.mark(Integer.MAX_VALUE);
                byte[] bytes = in.readAllBytes();
                in.reset();
                return BYTES.detect(bytes).stream()
                        .filter(result -> wanted.test(result, bytes.length))
                        .toList();
            };
        }
    }
}
