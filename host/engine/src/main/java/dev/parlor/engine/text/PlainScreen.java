package dev.parlor.engine.text;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A panel as line mode prints it. */
public final class PlainScreen implements Block.Painter {
    private final List<String> lines = new ArrayList<>();
    private final Language reader;

    private PlainScreen(Language reader) {
        this.reader = reader;
    }

    /** Returns the lines of a panel that has been worded, which are none for an empty one. */
    public static List<String> lines(Panel panel, Language reader) {
        PlainScreen screen = new PlainScreen(reader);
        panel.blocks().forEach(block -> block.paintOn(screen));
        panel.speech()
                .map(Speech::written)
                .filter(written -> !written.isEmpty())
                .ifPresent(screen::add);
        return screen.lines;
    }

    public static List<String> lines(Block.Table table) {
        return TextColumns.align(table.rows().stream()
                .map(row -> row.stream().map(Text::toString).toList())
                .toList());
    }

    @Override
    public void paint(Block.Note note) {
        add(note.text().toString());
    }

    @Override
    public void paint(Block.Slots slots) {
        lines.add(SafeText.line(slots.letters().stream()
                .map(letter -> letter.isEmpty() ? "*" : letter)
                .collect(joining())));
    }

    @Override
    public void paint(Block.Items items) {
        items.entries().forEach(entry -> add("  " + line(entry)));
    }

    /** Returns an entry of a list as one line. */
    public static String line(Block.Items.Entry entry) {
        return SafeText.line((entry.done() ? "[x] " : "")
                + (entry.key().isEmpty() ? "" : entry.key() + ") ")
                + entry.text()
                + (entry.detail().isEmpty() ? "" : ": " + entry.detail()));
    }

    @Override
    public void paint(Block.Meter meter) {
        lines.add(reader.words("panel.meter", SafeText.line(meter.label().toString()), meter.value(), meter.max()));
    }

    @Override
    public void paint(Block.Table table) {
        lines.addAll(lines(table));
    }

    @Override
    public void paint(Block.Tiles tiles) {
        tiles.label().ifPresent(label -> add(label.toString()));
        lines.addAll(tiles.board().isDice() ? dice(tiles.board()) : new BoardLayout(tiles.board()).lines(reader));
    }

    @Override
    public void paint(Block.Keyboard keyboard) {
        keyboard.rows().forEach(row -> add(row.stream().map(key -> key + " ").collect(joining())));
    }

    @Override
    public void paint(Block.Image image) {
        add(image.fallback().toString());
    }

    @Override
    public void paint(Block.Chart chart) {
        for (Block.Chart.Entry bar : chart.bars()) {
            String line = "  " + bar.label()
                    + (bar.value().isPresent() ? ": " + bar.value().getAsInt() : "");
            add(bar.right() ? reader.words("panel.right", line) : line);
        }
    }

    @Override
    public void paint(Block.Preformatted preformatted) {
        add(preformatted.text());
    }

    private static List<String> dice(Board board) {
        int[] widths = new int[board.columns()];
        for (Cell cell : board.cells()) {
            int width = Math.max(1, TextColumns.width(BoardLayout.die(board.tile(cell))));
            widths[cell.column()] = Math.max(widths[cell.column()], width);
        }
        String rule = IntStream.of(widths)
                .mapToObj(width -> "+" + "-".repeat(width + 2) + "+")
                .collect(joining(" "));
        List<String> lines = new ArrayList<>(List.of(rule));
        for (int row = 0; row < board.rows().size(); row++) {
            StringJoiner line = new StringJoiner(" ");
            for (int column = 0; column < widths.length; column++) {
                Cell cell = Cell.at(row, column);
                String face = BoardLayout.die(board.tile(cell));
                String shown = board.standsOut(cell) ? "<" + face + ">" : " " + face;
                line.add("|" + TextColumns.pad(shown, widths[column] + 2) + "|");
            }
            lines.addAll(List.of(line.toString(), rule));
        }
        return lines;
    }

    private void add(String text) {
        lines.add(SafeText.text(text));
    }
}
