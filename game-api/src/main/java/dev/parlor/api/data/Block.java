package dev.parlor.api.data;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Picture;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** One block of a {@link Panel}. The store keeps the names of these records and of their components. */
public sealed interface Block {
    /** Shows each kind of block on one kind of display. */
    interface Painter {
        void paint(Note note);

        void paint(Slots slots);

        void paint(Items items);

        void paint(Meter meter);

        void paint(Table table);

        void paint(Tiles tiles);

        void paint(Keyboard keyboard);

        void paint(Image image);

        void paint(Chart chart);

        void paint(Preformatted preformatted);
    }

    void paintOn(Painter painter);

    /** Returns it with each of its texts put into words. */
    default Block worded(Function<Text, String> words) {
        return this;
    }

    record Note(Text text) implements Block {
        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Note worded(Function<Text, String> words) {
            return new Note(Text.literal(words.apply(text)));
        }
    }

    /** A hidden letter is empty, and a gap between words is blank. */
    record Slots(List<String> letters) implements Block {
        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }
    }

    record Items(List<Items.Entry> entries) implements Block {
        /** Its key is that of the action which it stands for, or empty. */
        public record Entry(Text text, String detail, boolean done, List<Cell> cells, String key) {}

        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Items worded(Function<Text, String> words) {
            return new Items(entries.stream()
                    .map(entry -> new Items.Entry(
                            Text.literal(words.apply(entry.text)), entry.detail, entry.done, entry.cells, entry.key))
                    .toList());
        }
    }

    record Meter(Text label, int value, int max) implements Block {
        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Meter worded(Function<Text, String> words) {
            return new Meter(Text.literal(words.apply(label)), value, max);
        }
    }

    /** Its first row is the header. */
    record Table(List<List<Text>> rows) implements Block {
        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Table worded(Function<Text, String> words) {
            return new Table(rows.stream().map(row -> Panel.worded(row, words)).toList());
        }
    }

    /** Only a side board has a label. */
    record Tiles(Board board, Optional<Text> label) implements Block {
        public Tiles(Board board) {
            this(board, Optional.empty());
        }

        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Tiles worded(Function<Text, String> words) {
            return new Tiles(board, label.map(words).map(Text::literal));
        }
    }

    record Keyboard(List<List<Tile>> rows, boolean typesSmall) implements Block {
        /** Returns a key's face, in lower case if it types small. İ stays, since Java makes two characters of it. */
        public String typedBy(Tile key) {
            String small = key.face().toLowerCase(Locale.ROOT);
            return typesSmall && small.length() == key.face().length() ? small : key.face();
        }

        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }
    }

    record Image(Picture picture, Text fallback) implements Block {
        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Image worded(Function<Text, String> words) {
            return new Image(picture, Text.literal(words.apply(fallback)));
        }
    }

    record Chart(List<Chart.Entry> bars, int most) implements Block {
        public record Entry(Text label, OptionalInt value, boolean right) {}

        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }

        @Override
        public Chart worded(Function<Text, String> words) {
            return new Chart(
                    bars.stream()
                            .map(bar -> new Chart.Entry(Text.literal(words.apply(bar.label)), bar.value, bar.right))
                            .toList(),
                    most);
        }
    }

    record Preformatted(String text) implements Block {
        @Override
        public void paintOn(Painter painter) {
            painter.paint(this);
        }
    }
}
