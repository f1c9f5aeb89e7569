package dev.parlor.engine.load;

import java.util.Arrays;

/** A version as manifests write it: numbers with dots, perhaps with a suffix such as {@code -SNAPSHOT}. */
public record Version(String text) implements Comparable<Version> {
    /** The version of {@code game-api} that this host implements. */
    public static final Version API = new Version("2.0");

    /** Compares number by number, so 1.10 follows 1.9. A version with a suffix comes before the one without. */
    @Override
    public int compareTo(Version other) {
        int order = Arrays.compare(numbers(), other.numbers());
        if (order != 0) {
            return order;
        }
        return suffix().isEmpty() || other.suffix().isEmpty()
                ? Boolean.compare(suffix().isEmpty(), other.suffix().isEmpty())
                : suffix().compareTo(other.suffix());
    }

    /** The leading numbers, padded with zeros so that 1.0 equals 1.0.0. */
    private double[] numbers() {
        double[] numbers = new double[6];
        int part = 0;
        for (int i = 0; i < text.length() - suffix().length(); i++) {
            char c = text.charAt(i);
            if (c == '.') {
                part = Math.min(part + 1, numbers.length - 1);
            } else {
                numbers[part] = 10 * numbers[part] + (c - '0');
            }
        }
        return numbers;
    }

    private String suffix() {
        int end = 0;
        while (end < text.length() && "0123456789.".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return text.substring(end);
    }
}
