package dev.parlor.engine.text;

/** Makes text from games, files and players safe to print: nothing in it can steer a terminal. */
public final class SafeText {
    private static final int LONGEST_QUOTE = 60;

    private SafeText() {}

    /** Keeps line breaks, turns a tab into a space, and puts U+FFFD in place of any other control character. */
    public static String text(String text) {
        int first = 0;
        while (first < text.length() && !steers(text.charAt(first))) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        char[] safe = text.replace("\r\n", "\n").replace('\t', ' ').toCharArray();
        for (int i = 0; i < safe.length; i++) {
            if (safe[i] != '\n' && steers(safe[i])) {
                safe[i] = '\uFFFD';
            }
        }
        return new String(safe);
    }

    /** As {@link #text}, on one line. */
    public static String line(String text) {
        return text(text).replace('\n', ' ');
    }

    /** As {@link #line}, cut short with dots after so many characters. */
    public static String cut(String text, int longest) {
        String line = line(text);
        return line.codePointCount(0, line.length()) > longest
                ? line.substring(0, line.offsetByCodePoints(0, longest)) + "..."
                : line;
    }

    /** Quotes what someone typed, shortened to fit in a message. */
    public static String quote(String typed) {
        return "'" + cut(typed.strip(), LONGEST_QUOTE) + "'";
    }

    /** Control characters, Unicode's line separators, and the marks that reorder the text after them. */
    private static boolean steers(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    /** Returns a path as it would be typed in a command. */
    public static String argument(String path) {
        return path.matches("[\\w./\\\\:~+-]+") ? path : '"' + path + '"';
    }
}
