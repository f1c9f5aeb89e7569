package dev.parlor.launcher.web;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Screen;
import java.util.ArrayList;
import java.util.List;

/** A game's panel as the {@code panel} template reads it. */
final class Blocks implements Screen.Painter {
    private final List<Model> blocks = new ArrayList<>();
    private final boolean traceable;

    private Blocks(boolean traceable) {
        this.traceable = traceable;
    }

    static List<Model> of(Screen screen, boolean traceable) {
        Blocks painter = new Blocks(traceable);
        screen.paint(painter);
        return painter.blocks;
    }

    @Override
    public void text(String text) {
        blocks.add(Model.of("note", Model.of("words", text)));
    }

    @Override
    public void slots(List<String> letters) {
        String spoken = letters.stream()
                .map(letter -> letter.isEmpty() ? "blank" : letter.isBlank() ? "space" : letter)
                .collect(joining(", "));
        // A narrow screen breaks a phrase between its words.
        List<List<Model>> words = new ArrayList<>(List.of(new ArrayList<>()));
        for (String letter : letters) {
            if (letter.isEmpty() || !letter.isBlank()) {
                words.get(words.size() - 1)
                        .add(Model.of("letter", letter).with("kind", letter.isEmpty() ? "hidden" : "shown"));
            } else {
                words.add(new ArrayList<>());
            }
        }
        blocks.add(Model.of(
                "slots",
                Model.of("spoken", spoken)
                        .with(
                                "parts",
                                words.stream()
                                        .map(word -> Model.of("letters", word))
                                        .toList())));
    }

    @Override
    public void grid(List<List<String>> rows, List<Integer> path) {
        List<Model> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            List<Model> tiles = new ArrayList<>();
            for (String face : rows.get(row)) {
                int step = path.indexOf(row * rows.get(row).size() + tiles.size());
                tiles.add(Model.of("face", face)
                        .with("row", row + 1)
                        .with("column", tiles.size() + 1)
                        .with("step", step < 0 ? "" : Integer.toString(step + 1)));
            }
            lines.add(Model.of("tiles", tiles));
        }
        blocks.add(Model.of("grid", Model.of("rows", lines).with("traceable", traceable)));
    }

    @Override
    public void meter(String label, int value, int max) {
        blocks.add(
                Model.of("meter", Model.of("label", label).with("value", value).with("max", max)));
    }

    @Override
    public void table(List<String> header, List<List<String>> rows) {
        blocks.add(Model.of(
                "table",
                Model.of("header", header)
                        .with(
                                "rows",
                                rows.stream().map(row -> Model.of("cells", row)).toList())));
    }
}
