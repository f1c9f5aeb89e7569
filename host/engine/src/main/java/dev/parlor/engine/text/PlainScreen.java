package dev.parlor.engine.text;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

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
    public void paint(Block.Grid grid) {
        int[] widths = new int[grid.rows().get(0).size()];
        StringJoiner rule = new StringJoiner(" ");
        for (int column = 0; column < widths.length; column++) {
            widths[column] = 1;
            for (List<String> row : grid.rows()) {
                widths[column] = Math.max(widths[column], TextColumns.width(SafeText.line(row.get(column))));
            }
            rule.add("+" + "-".repeat(widths[column] + 2) + "+");
        }
        lines.add(rule.toString());
        int tile = 0;
        for (List<String> row : grid.rows()) {
            StringJoiner line = new StringJoiner(" ");
            for (int column = 0; column < widths.length; column++) {
                String face = SafeText.line(row.get(column));
                String marked = grid.path().contains(tile++) ? "<" + face + ">" : " " + face;
                line.add("|" + TextColumns.pad(marked, widths[column] + 2) + "|");
            }
            lines.add(line.toString());
            lines.add(rule.toString());
        }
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
        lines.addAll(new BoardLayout(tiles.board()).lines(reader));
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

    private void add(String text) {
        lines.add(SafeText.text(text));
    }
}
