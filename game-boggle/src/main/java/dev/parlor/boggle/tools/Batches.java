package dev.parlor.boggle.tools;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a stream of text into batches of lines, in constant memory. */
final class Batches {
    /** Enough for the largest board with a space after each tile. Of a longer line one more character is kept. */
    static final int LONGEST_LINE = 10_000;

    private static final int BATCH_CHARS = 8192;

    record Batch(long firstLine, List<String> lines) {}

    private final InputStreamReader in;
    private final int bytesPerChar;
    private final char[] buffer = new char[BATCH_CHARS];
    private final StringBuilder line = new StringBuilder();
    private long linesRead;
    private long charsRead;
    private boolean afterReturn;
    private boolean ended;

    Batches(InputStreamReader in) throws IOException {
        this.in = in;
        bytesPerChar = "a".getBytes(in.getEncoding()).length;
    }

    /** Returns the lines that the next read completes, which may be none, or null after the last batch. */
    @Nullable
    Batch next() throws IOException {
        if (ended) {
            return null;
        }
        List<String> lines = new ArrayList<>();
        int count = in.read(buffer);
        ended = count < 0;
        for (int i = 0; i < count; i++) {
            char c = buffer[i];
            if (c == '\r' || (c == '\n' && !afterReturn)) {
                lines.add(line.toString());
                line.setLength(0);
            } else if (c != '\n' && c != '\uFEFF' && line.length() <= LONGEST_LINE) {
                line.append(c);
            }
            afterReturn = c == '\r';
        }
        if (ended) {
            lines.add(line.toString());
        }
        charsRead += Math.max(0, count);
        linesRead += lines.size();
        return new Batch(linesRead - lines.size() + 1, lines);
    }

    /** Returns whether {@link #next} has more to give without waiting. */
    boolean ready() throws IOException {
        return !ended && in.ready();
    }

    long bytesRead() {
        return charsRead * bytesPerChar;
    }
}
