package dev.parlor.terminal.screen;

import dev.parlor.api.Board;
import dev.parlor.api.Tile;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** Paints a game's panel: with boxed tiles where there is room, and with whatever follows a board beside it. */
final class PanelPainter implements Block.Painter {
    private static final int GAP = 3;
    private static final int NARROWEST_SIDE = 26;
    private static final int NARROWEST_IN_NEED = 12;
    private static final int METER = 24;

    private final Theme theme;
    private final BoardPane boards;
    private final boolean boxed;
    private final boolean inNeed;
    private final List<AttributedString> left = new ArrayList<>();
    private final List<AttributedString> side = new ArrayList<>();
    private List<AttributedString> lines = left;
    private int width;
    private int indent;

    private PanelPainter(Theme theme, BoardPane boards, int width, boolean boxed, boolean inNeed) {
        this.inNeed = inNeed;
        this.boards = boards;
        this.theme = theme;
        this.width = width;
        this.boxed = boxed;
    }

    static List<AttributedString> lines(Panel panel, Theme theme, BoardPane boards, int width, int height) {
        return boards.window(uncut(panel, theme, boards, width, height), width, Math.max(0, height));
    }

    /** Paints it whole or not at all. */
    static List<AttributedString> whole(Panel panel, Theme theme, BoardPane boards, int width, int height) {
        List<AttributedString> lines = uncut(panel, theme, boards, width, height);
        return lines.size() <= height ? lines : List.of();
    }

    private static List<AttributedString> uncut(Panel panel, Theme theme, BoardPane boards, int width, int height) {
        List<AttributedString> boxed = new PanelPainter(theme, boards, width, true, false).lines(panel);
        if (boxed.size() <= height && Cells.widest(boxed.stream().map(AttributedString::toString)) <= width) {
            return boxed;
        }
        List<AttributedString> plain = new PanelPainter(theme, boards, width, false, false).lines(panel);
        // A narrow column beside a board is better than lines under it that are cut off.
        return plain.size() <= height ? plain : new PanelPainter(theme, boards, width, false, true).lines(panel);
    }

    @Override
    public void paint(Block.Note note) {
        add(note.text().toString());
    }

    @Override
    public void paint(Block.Image image) {
        add(image.fallback().toString());
    }

    @Override
    public void paint(Block.Slots slots) {
        List<String> letters = slots.letters();
        List<String> faces = letters.stream()
                .map(letter -> letter.isEmpty() ? "_" : SafeText.line(letter))
                .toList();
        int needed = faces.stream()
                .mapToInt(face -> face.isBlank() ? 2 : Cells.width(face) + 4)
                .sum();
        if (!boxed || needed > width) {
            lines.addAll(Cells.wrap(String.join(" ", faces), width, theme.accent()));
            return;
        }
        List<AttributedStringBuilder> rows =
                Stream.generate(AttributedStringBuilder::new).limit(3).toList();
        for (int i = 0; i < faces.size(); i++) {
            String face = faces.get(i);
            if (face.isBlank()) {
                rows.forEach(row -> row.append("  "));
                continue;
            }
            int inner = Cells.width(face) + 2;
            rows.get(0).append(theme.rule("╭─╮╮", List.of(inner)));
            rows.get(1)
                    .append(theme.upright())
                    .append(" " + face + " ", letters.get(i).isEmpty() ? Theme.FAINT : theme.accent())
                    .append(theme.upright());
            rows.get(2).append(theme.rule("╰─╯╯", List.of(inner)));
        }
        rows.forEach(row -> lines.add(row.toAttributedString()));
    }

    @Override
    public void paint(Block.Items items) {
        AttributedString row = AttributedString.EMPTY;
        // The end of the list may be cut off, so what is done goes there.
        for (Block.Items.Entry entry : items.entries().stream()
                .sorted(Comparator.comparing(each -> inNeed && each.done()))
                .toList()) {
            for (AttributedString line :
                    Cells.wrap(PlainScreen.line(entry), width, entry.done() ? Theme.FAINT : Theme.PLAIN)) {
                // Where rows are scarce, short entries share one.
                boolean shares = !boxed && !row.isEmpty() && row.columnLength() + GAP + line.columnLength() <= width;
                row = shares ? Cells.join(lines.remove(lines.size() - 1), Cells.spaces(GAP), line) : line;
                lines.add(row);
            }
        }
    }

    @Override
    public void paint(Block.Tiles tiles) {
        Board board = tiles.board();
        tiles.label().ifPresent(label -> add(label.toString()));
        int top = lines.size();
        lines.addAll(boards.paint(tiles, top, indent, boxed));
        goBeside(top, board.hasAxes() || (board.isDice() && boxed) ? 1 : 0);
    }

    @Override
    public void paint(Block.Keyboard keyboard) {
        for (List<Tile> row : keyboard.rows()) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            row.forEach(key -> line.append(SafeText.line(key.toString()), theme.style(key)));
            lines.add(line.toAttributedString());
        }
    }

    @Override
    public void paint(Block.Chart chart) {
        int most = chart.most();
        Stream<String> names =
                chart.bars().stream().map(bar -> SafeText.line(bar.label().toString()));
        int labels = Math.min(width / 2, Cells.widest(names));
        int cells = Math.max(1, Math.min(METER, width - labels - 12));
        for (Block.Chart.Entry bar : chart.bars()) {
            OptionalInt value = bar.value();
            int filled = (int) Math.ceil((double) cells * Math.max(0, Math.min(most, value.orElse(0))) / most);
            String mark = bar.right() ? theme.mark(Tone.RIGHT) : "  ";
            String label = Cells.fit(SafeText.line(bar.label().toString()), value.isEmpty() ? width - 3 : labels);
            String length = value.isEmpty() ? "" : theme.sign("█", "#").repeat(filled) + " " + value.getAsInt();
            lines.add(Cells.join(Cells.text(mark + label + " ", Theme.PLAIN), Cells.text(length, theme.accent())));
        }
    }

    @Override
    public void paint(Block.Preformatted preformatted) {
        SafeText.text(preformatted.text()).lines().forEach(line -> lines.add(Cells.text(line, Theme.PLAIN)));
    }

    /** Puts what follows beside the block that starts at this line, so far down, if there is room. */
    private void goBeside(int top, int down) {
        int used = GAP + Cells.widest(lines.stream().skip(top).map(AttributedString::toString));
        if (indent == 0 && width - used >= (inNeed ? NARROWEST_IN_NEED : NARROWEST_SIDE)) {
            side.addAll(Collections.nCopies(top + down, AttributedString.EMPTY));
            lines = side;
            indent = used;
            width -= used;
        }
    }

    @Override
    public void paint(Block.Meter meter) {
        int cells = Math.min(METER, width);
        int filled = meter.max() == 0 ? cells : (int) Math.ceil((double) cells * meter.value() / meter.max());
        add(theme.reader()
                .words("screen.meter", meter.label().toString(), Wording.text("count.of", meter.value(), meter.max())));
        lines.add(Cells.join(
                Cells.text(theme.sign("█", "#").repeat(filled), theme.accent()),
                Cells.text(theme.sign("░", ".").repeat(cells - filled), Theme.FAINT)));
    }

    @Override
    public void paint(Block.Table table) {
        List<String> plain = PlainScreen.lines(table);
        if (boxed && !lines.isEmpty()) {
            lines.add(AttributedString.EMPTY);
        }
        for (int i = 0; i < plain.size(); i++) {
            lines.addAll(Cells.wrap(plain.get(i), width, i == 0 ? Theme.BOLD : Theme.PLAIN));
        }
    }

    private List<AttributedString> lines(Panel panel) {
        boards.clear();
        panel.blocks().forEach(block -> block.paintOn(this));
        List<AttributedString> all = new ArrayList<>();
        for (int i = 0; i < Math.max(left.size(), side.size()); i++) {
            AttributedString first = i < left.size() ? left.get(i) : AttributedString.EMPTY;
            all.add(
                    i < side.size()
                            ? Cells.join(first, Cells.spaces(indent - Cells.width(first.toString())), side.get(i))
                            : first);
        }
        return all;
    }

    private void add(String text) {
        lines.addAll(Cells.wrap(SafeText.text(text), width, Theme.PLAIN));
    }
}
