package dev.parlor.questions.read;

import java.io.Reader;
import org.apache.commons.io.input.CharSequenceReader;

/** A place in a text, which moves a line at a time. Only CR and LF end a line. */
public final class Lines {
    private final String text;
    private int at;
    private int number;

    public Lines(String text, int number) {
        this.text = text;
        this.number = number;
    }

    public Lines copy() {
        Lines copy = new Lines(text, number);
        copy.at = at;
        return copy;
    }

    public boolean hasNext() {
        return at < text.length();
    }

    /** The number of the line that comes next. */
    public int number() {
        return number;
    }

    public String next() {
        int start = at;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        String line = text.substring(start, at);
        at = Math.min(text.length(), at + (text.startsWith("\r\n", at) ? 2 : 1));
        number++;
        return line;
    }

    public String peek() {
        return copy().next();
    }

    /** The next characters, up to so many. */
    public String ahead(int most) {
        return text.substring(at, at + Math.min(most, text.length() - at));
    }

    public Reader rest() {
        return new CharSequenceReader(text, at);
    }
}
