package dev.parlor.terminal.screen;

import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** What menus are made of: a list to pick from, a line to edit, and a page to read. */
public final class Dialogs {
    private static final int WIDEST_LABEL = 24;

    /**
     * A row of a list.
     *
     * @param key what is typed to pick it: a letter, a number, or nothing
     * @param aside shown at the right edge
     */
    public record Row(String key, String label, String detail, String aside, boolean heading) {
        /** The rows after it stay in view while those before it scroll. */
        public static final Row DIVIDER = heading("", "");

        public Row(String key, String label, String detail, String aside) {
            this(key, label, detail, aside, false);
        }

        public Row(String key, String label) {
            this(key, label, "", "");
        }

        public static Row heading(String label, String detail) {
            return new Row("", label, detail, "", true);
        }
    }

    /**
     * A picked row.
     *
     * @param opened whether the player asked to look into it, and not to start it
     */
    public record Pick(int row, boolean opened) {}

    private final FullScreen screen;
    private final Theme theme;
    private final Language reader;

    public Dialogs(FullScreen screen) {
        this.screen = screen;
        this.theme = screen.theme;
        this.reader = theme.reader();
    }

    /** Lets the player pick a row by arrows or by its key, and returns nothing if they leave. */
    public Optional<Pick> pick(String title, String corner, String intro, List<Row> rows, int start, String help) {
        List<String> warnings = screen.takeWarnings();
        int selected = move(rows, Math.min(start, rows.size() - 1) - 1, 1);
        String typed = "";
        while (true) {
            paintList(top(title, corner, intro, warnings), rows, selected, help);
            Key key = screen.keyboard.read(FullScreen.TICK_MILLIS);
            if (key.leaves()) {
                return Optional.empty();
            }
            if (key.name() == Key.Name.ENTER || key.name() == Key.Name.RIGHT || key.is("o")) {
                return Optional.of(new Pick(selected, key.name() != Key.Name.ENTER));
            }
            if (key.name() == Key.Name.UP || key.name() == Key.Name.DOWN) {
                selected = move(rows, selected, key.name() == Key.Name.UP ? -1 : 1);
                typed = "";
            } else if (key.name() == Key.Name.TEXT) {
                String letter = key.text().toLowerCase(Locale.ROOT);
                typed = starting(rows, typed + letter).isEmpty() ? letter : typed + letter;
                List<Integer> candidates = starting(rows, typed);
                if (candidates.size() == 1) {
                    screen.keyboard.ignoreEnter();
                    return Optional.of(new Pick(candidates.get(0), false));
                }
                selected = candidates.isEmpty() ? selected : candidates.get(0);
            }
        }
    }

    /** Lets the player edit a line, and returns nothing if they leave. */
    public Optional<String> edit(String title, String explanation, String start) {
        LineEditor editor = new LineEditor(start);
        while (true) {
            int width = screen.measure();
            List<AttributedString> lines = top(title, "", explanation, List.of());
            LineEditor.View view = editor.view(width - 3, false);
            lines.add(Cells.text(" > " + view.text(), theme.accent()));
            screen.paint(lines, reader.words("keys.edit"), lines.size() - 1, 3 + view.cursor());
            Key key = screen.keyboard.read(FullScreen.TICK_MILLIS);
            if (key.name() == Key.Name.ENTER) {
                return Optional.of(editor.text().strip());
            }
            if (key.name() == Key.Name.ESCAPE || key.name() == Key.Name.END_OF_INPUT) {
                return Optional.empty();
            }
            editor.press(key);
        }
    }

    /** Shows lines until the player leaves. */
    public void read(String title, List<String> text) {
        int first = 0;
        Key key = Key.of(Key.Name.NONE);
        while (!key.leaves() && key.name() != Key.Name.ENTER) {
            int width = screen.measure();
            int rows = Math.max(1, screen.height() - 3);
            List<AttributedString> all = Cells.wrap(SafeText.text(" " + String.join("\n ", text)), width, Theme.PLAIN);
            first += switch (key.name()) {
                case UP -> -1;
                case DOWN -> 1;
                case PAGE_UP -> -rows;
                case PAGE_DOWN -> rows;
                default -> 0;
            };
            first = Math.max(0, Math.min(first, all.size() - rows));
            List<AttributedString> lines = top(title, "", "", List.of());
            lines.addAll(all.subList(first, Math.min(all.size(), first + rows)));
            String scroll = all.size() > rows ? reader.words("keys.scroll") + "   " : "";
            screen.paint(lines, scroll + reader.words("keys.back"), -1, 0);
            key = screen.keyboard.read(FullScreen.TICK_MILLIS);
        }
    }

    private List<AttributedString> top(String title, String corner, String intro, List<String> warnings) {
        int width = screen.measure() - 1;
        List<AttributedString> text =
                new ArrayList<>(intro.isEmpty() ? List.of() : Cells.wrap(SafeText.text(intro), width, Theme.PLAIN));
        warnings.forEach(warning -> text.addAll(Cells.wrap("! " + warning, width, theme.warning())));
        List<AttributedString> lines =
                new ArrayList<>(List.of(screen.bar(title, SafeText.line(corner)), AttributedString.EMPTY));
        text.subList(Math.max(0, text.size() - screen.height() / 3), text.size())
                .forEach(line -> lines.add(Cells.join(Cells.spaces(1), line)));
        if (!text.isEmpty()) {
            lines.add(AttributedString.EMPTY);
        }
        return lines;
    }

    /** Paints the rows under the lines at the top. */
    private void paintList(List<AttributedString> lines, List<Row> rows, int selected, String help) {
        int width = screen.measure();
        int room = Math.max(1, screen.height() - lines.size() - 1);
        int divider = rows.indexOf(Row.DIVIDER);
        int scrolling = divider >= 0 && rows.size() - divider <= room / 2 ? divider : rows.size();
        int window = room - (rows.size() - scrolling);
        int first = Math.max(0, Math.min(selected - window / 2, scrolling - window));
        int end = Math.min(scrolling, first + window);
        Stream<String> names = rows.stream().filter(row -> !row.heading()).map(Row::label);
        int labels = Math.min(WIDEST_LABEL, Cells.widest(names));
        for (int i : IntStream.concat(IntStream.range(first, end), IntStream.range(scrolling, rows.size()))
                .toArray()) {
            Row row = i == scrolling && end < scrolling
                    ? Row.heading("", theme.sign("  ↓ ", "  v ") + reader.words("menu.more"))
                    : rows.get(i);
            lines.add(line(row, i == selected, labels, width));
        }
        screen.paint(lines, help, -1, 0);
    }

    private AttributedString line(Row row, boolean selected, int labelWidth, int width) {
        String label = SafeText.line(row.label());
        String detail = "  " + SafeText.line(row.detail());
        if (row.heading()) {
            return Cells.join(Cells.text(" " + label, theme.accent()), Cells.text(detail, Theme.FAINT));
        }
        String key = " ".repeat(Math.max(1, 3 - row.key().length())) + row.key();
        String lead = (selected ? theme.sign(" ▸", " >") : "  ") + key + " " + Cells.fit(label, labelWidth);
        String aside = row.aside().isEmpty() ? "" : " " + SafeText.line(row.aside()) + " ";
        String middle = Cells.fit(detail, Math.max(0, width - Cells.width(lead + aside)));
        if (selected) {
            return Cells.text(lead + middle + aside, theme.bar());
        }
        return Cells.join(
                Cells.text(lead, Theme.BOLD), Cells.text(middle, Theme.PLAIN), Cells.text(aside, theme.warning()));
    }

    private static List<Integer> starting(List<Row> rows, String typed) {
        return IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).key().startsWith(typed))
                .boxed()
                .toList();
    }

    private static int move(List<Row> rows, int from, int step) {
        int next = Math.floorMod(from + step, rows.size());
        return rows.get(next).heading() ? move(rows, next, step) : next;
    }
}
