package dev.parlor.word.pack;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Measures a workbook before it is parsed, since the parser keeps every shared text in memory. */
final class Archive {
    private static final long LARGEST_UNPACKED = 200L * 1024 * 1024;
    private static final long MOST_TEXT = 40L * 1024 * 1024;
    private static final long MOST_SHARED_TEXTS = 1_500_000;
    private static final long LONGEST_RUN = 1024 * 1024;
    private static final int SHARED_TEXT = ('<' << 16) | ('s' << 8) | 'i';
    private static final int DOCTYPE = ('<' << 16) | ('!' << 8) | 'D';

    private static final long SUPERSCRIPT =
            ByteBuffer.wrap("erscript".getBytes(US_ASCII)).getLong();

    private final Deck deck;
    private final byte[] buffer = new byte[65_536];
    private long unpacked;
    private long text;
    private long sharedTexts;
    private boolean raised;

    private Archive(Deck deck) {
        this.deck = deck;
    }

    /** Returns the names of the parts. */
    static List<String> check(byte[] content, Deck deck) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(content))
                .get()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            Archive declared = new Archive(deck);
            parts.forEach(part -> declared.count(Math.min(Math.max(0, part.getSize()), LARGEST_UNPACKED + 1)));
            List<String> names = parts.stream().map(ZipArchiveEntry::getName).toList();
            refuseUnlessWorkbook(names, deck);
            // The sizes that an archive declares may be false.
            Archive actual = new Archive(deck);
            for (ZipArchiveEntry part : parts) {
                if (part.getMethod() != ZipArchiveEntry.STORED && part.getMethod() != ZipArchiveEntry.DEFLATED) {
                    throw new IOException("Workbooks are stored or deflated.");
                }
                try (InputStream in = zip.getInputStream(part)) {
                    actual.measure(
                            in, !part.getName().matches("(?is).*/(media|embeddings)/.*|.*\\.(bin|jpe?g|png|vml)"));
                }
            }
            if (actual.raised) {
                deck.note(
                        "raised text is read as ordinary text, so 5 with a raised 2 reads 52. Type 5² or 5^2 instead.");
            }
            return names;
        }
    }

    private static void refuseUnlessWorkbook(List<String> names, Deck deck) {
        if (names.stream().anyMatch(name -> name.startsWith("collection.anki"))) {
            throw deck.refuse("is an Anki package. In Anki, export it as Notes in Plain Text.");
        }
        if (names.contains("xl/workbook.bin")
                || names.stream().noneMatch(name -> Text.fold(name).contains("xl/"))) {
            throw deck.refuse(
                    "is a zip archive or another kind of document, not an .xlsx workbook. " + OtherFiles.SAVE_AS);
        }
    }

    private void count(long bytes) {
        unpacked += bytes;
        if (unpacked > LARGEST_UNPACKED) {
            throw deck.refuse("unpacks to more than 200 MB, which is the limit. Save just the questions as CSV UTF-8.");
        }
    }

    private void measure(InputStream in, boolean xml) throws IOException {
        boolean inTag = false;
        long run = 0;
        long recent = 0;
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            count(length);
            for (int i = 0; xml && i < length; i++) {
                byte b = buffer[i];
                recent = (recent << 8) | (b & 0xFF);
                inTag = b == '<' || (inTag && b != '>');
                run = b == '<' ? 0 : run + 1;
                text += inTag || b == '>' || (b >= 0 && b <= ' ') ? 0 : 1;
                sharedTexts += (recent & 0xFFFFFF) == SHARED_TEXT ? 1 : 0;
                raised |= inTag && recent == SUPERSCRIPT;
                if ((recent & 0xFFFFFF) == DOCTYPE) {
                    throw deck.refuse(
                            "declares XML entities, which are never read. Open it and save it again as .xlsx.");
                }
            }
            if (text > MOST_TEXT || run > LONGEST_RUN || sharedTexts > MOST_SHARED_TEXTS) {
                throw deck.tooMuchText();
            }
        }
    }
}
