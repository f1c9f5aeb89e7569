package dev.parlor.core.play;

import dev.parlor.wording.BadInput;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;

/** A string of bits, written in Crockford's base 32 with a 15-bit CRC that catches any one slip or swap. */
final class CodeBits {
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int SYMBOL = 5;
    private static final int CHECK = 15;
    private static final int POLYNOMIAL = 0x4599;

    private final BitSet bits = new BitSet();
    private int length;
    private int position;

    /** Reads symbols in any case, and returns nothing if they fail the check, which also covers the context. */
    static Optional<CodeBits> parse(String symbols, String context) {
        CodeBits parsed = new CodeBits();
        String tidy = symbols.toUpperCase(Locale.ROOT)
                .replace('O', '0')
                .replace('I', '1')
                .replace('L', '1');
        for (int i = 0; i < tidy.length(); i++) {
            int value = ALPHABET.indexOf(tidy.charAt(i));
            if (value < 0) {
                return Optional.empty();
            }
            parsed.put(value, SYMBOL);
        }
        int all = parsed.length;
        if (all <= CHECK) {
            return Optional.empty();
        }
        parsed.position = all - CHECK;
        long check = parsed.take(CHECK);
        parsed.position = 0;
        parsed.length = all - CHECK;
        return check == parsed.crc(context) ? Optional.of(parsed) : Optional.empty();
    }

    void put(long value, int width) {
        for (int bit = width - 1; bit >= 0; bit--) {
            bits.set(length++, (value >>> bit & 1) == 1);
        }
    }

    /** Writes a number three bits at a time, lowest first, each group led by a bit that says whether more follow. */
    void putNumber(long value) {
        long rest = value;
        do {
            put((rest >>> 3 == 0 ? 0 : 8) | (rest & 7), 4);
            rest >>>= 3;
        } while (rest != 0);
    }

    long take(int width) {
        if (position + width > length) {
            throw new BadInput("code.cutShort");
        }
        long value = 0;
        for (int i = 0; i < width; i++) {
            value = value << 1 | (bits.get(position++) ? 1 : 0);
        }
        return value;
    }

    long takeNumber() {
        long value = 0;
        long group = 8;
        for (int shift = 0; group >= 8; shift += 3) {
            group = take(4);
            value |= (group & 7) << shift;
        }
        return value;
    }

    /** Pads the bits, adds the check, and returns the symbols. */
    String seal(String context) {
        put(0, Math.floorMod(-length, SYMBOL));
        put(crc(context), CHECK);
        StringBuilder symbols = new StringBuilder();
        while (position < length) {
            symbols.append(ALPHABET.charAt((int) take(SYMBOL)));
        }
        return symbols.toString();
    }

    private int crc(String context) {
        int crc = POLYNOMIAL;
        for (int i = -Byte.SIZE * context.length(); i < length; i++) {
            int at = i + Byte.SIZE * context.length();
            boolean bit = i < 0 ? (context.charAt(at / Byte.SIZE) >>> (7 - at % Byte.SIZE) & 1) == 1 : bits.get(i);
            crc = (crc << 1 ^ (bit != (crc >>> (CHECK - 1) == 1) ? POLYNOMIAL : 0)) & 0x7FFF;
        }
        // Without the inversion, a zero added at the end would pass.
        return crc ^ 0x7FFF;
    }
}
