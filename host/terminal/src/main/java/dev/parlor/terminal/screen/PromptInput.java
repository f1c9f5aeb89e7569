package dev.parlor.terminal.screen;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Text;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.CellReplies;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.io.Typed;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** What the keys do at one prompt, and what is shown of it. */
final class PromptInput {
    private static final int NARROWEST_INPUT = 8;
    private static final int ONE_KEY_CHOICES = 9;
    private static final int TRACK = 41;
    private static final int MOST_STEPS = 100;

    /** The prompt's lines, and the cursor's cell in the last. */
    record Painted(List<AttributedString> lines, int cursor) {}

    private final OpenPrompt question;
    private final GameWords words;
    private final Ask shown;
    private final SeatPane view;
    private final FullScreen screen;
    private final Theme theme;
    private LineEditor editor = new LineEditor("");
    private int selected = -1;

    PromptInput(OpenPrompt question, GameWords words, SeatPane view, FullScreen screen) {
        this.question = question;
        this.words = words;
        this.shown = question.shown(words);
        this.view = view;
        this.screen = screen;
        this.theme = screen.theme;
    }

    String draft() {
        return editor.text();
    }

    /** Takes a key, and returns what it has finished, if anything. */
    Optional<Typed> press(Key key) {
        boolean blank = draft().isEmpty();
        List<String> keys = question.keys();
        boolean single = shown.control() instanceof Control.Choice choice && choice.picks() == Control.Choice.Picks.ONE;
        Optional<String> picked = view.boards
                .press(key, draft())
                .or(() -> key.direction()
                        .filter(any -> blank && shown.control() instanceof Control.Steering)
                        .map(way -> way.name().toLowerCase(Locale.ROOT)));
        boolean undo = key.is(OpenPrompt.UNDO) && shown.actions().containsKey(OpenPrompt.UNDO);
        boolean oneKey = single
                && keys.size() <= ONE_KEY_CHOICES
                && keys.contains(key.text().toLowerCase(Locale.ROOT));
        boolean forCursor = blank
                && view.boards.cursor.isOpen()
                && (key.is(" ") || (key.name() == Key.Name.ENTER && shown.control() instanceof Control.Cells));
        if (picked.isPresent()) {
            return Optional.of(new Typed.Line(picked.get()));
        } else if (blank && (undo || oneKey)) {
            screen.keyboard.ignoreEnter();
            return Optional.of(new Typed.Line(key.text()));
        } else if (key.name() == Key.Name.END_OF_INPUT && blank) {
            return Optional.of(Typed.Nothing.END_OF_INPUT);
        } else if (key.name() == Key.Name.ENTER && !forCursor) {
            if (!blank && shown.actions().containsKey("")) {
                screen.keyboard.ignoreEnter();
            }
            return Optional.of(new Typed.Line(blank && selected >= 0 ? keys.get(selected) : draft()));
        } else if ((key.name() == Key.Name.UP || key.name() == Key.Name.DOWN) && single && !listed().isEmpty()) {
            selected =
                    Math.floorMod(key.name() == Key.Name.DOWN ? selected + 1 : Math.max(selected, 0) - 1, keys.size());
        } else if (shown.control() instanceof Control.Slider slider
                && key.direction().isPresent()) {
            long step = Math.max(1, (slider.max() - slider.min()) / MOST_STEPS);
            long moved = place(slider) + (key.name() == Key.Name.LEFT || key.name() == Key.Name.DOWN ? -step : step);
            editor = new LineEditor(Long.toString(Math.max(slider.min(), Math.min(slider.max(), moved))));
        } else if (!forCursor) {
            editor.press(key);
        }
        return Optional.empty();
    }

    Painted paint(int width) {
        List<AttributedString> lines = new ArrayList<>();
        List<Text> choices = listed();
        for (int i = 0; i < choices.size(); i++) {
            String choice = (i == selected ? "> " : "  ") + question.keys().get(i) + "  "
                    + SafeText.line(choices.get(i).toString());
            lines.addAll(Cells.wrap(choice, width, i == selected ? theme.bar() : theme.accent()));
        }
        shown.as(Control.Slider.class)
                .ifPresent(slider -> lines.addAll(Cells.wrap(track(slider), width, theme.accent())));
        lines.addAll(Cells.wrap(view.prompt(question, words), width, Theme.BOLD));
        if (Cells.width(lines.get(lines.size() - 1).toString()) > width - NARROWEST_INPUT) {
            lines.add(AttributedString.EMPTY);
        }
        AttributedString last = lines.remove(lines.size() - 1);
        int used = Cells.width(last.toString());
        LineEditor.View typed = editor.view(width - used, shown.secret());
        lines.add(Cells.join(last, Cells.text(typed.text(), theme.accent())));
        return new Painted(lines, used + typed.cursor());
    }

    /** Names the keys that work just now. In a narrow window the way out comes first, and then the game's own keys. */
    String help(int width) {
        Language reader = theme.reader();
        if (!draft().isEmpty()) {
            return reader.words("keys.send");
        }
        boolean enterIsTaken =
                view.boards.cursor.isOpen() && !(shown.control() instanceof Control.CellPick pick && pick.needsValue());
        String actions = shown.actions().entrySet().stream()
                .filter(action -> !view.lists(action.getKey())
                        && !(enterIsTaken && action.getKey().isEmpty()))
                .map(action -> SafeText.line((action.getKey().isEmpty() ? reader.words("keys.enter") : action.getKey())
                        + " " + small(action.getValue()) + "   "))
                .collect(joining());
        String own = controlKeys()
                .map(keys -> SafeText.line(reader.words(keys)) + "   ")
                .orElse("");
        String leave = reader.words("keys.leave");
        return Stream.of(own + actions + reader.words("keys.match"), own + actions + leave, actions + leave)
                .filter(help -> Cells.width(help) <= width)
                .findFirst()
                .orElse(leave);
    }

    private Optional<Text> controlKeys() {
        if (shown.control() instanceof Control.CellPick pick) {
            String values = pick.values().stream().map(this::small).collect(joining(" "));
            String tick = view.boards.cursor.isSwitched() ? " [x]" : "";
            Text main = pick.needsValue() ? Wording.text("keys.values", values) : Wording.text("keys.cell");
            Optional<Object> other = pick.alternate().map(label -> Wording.text("keys.alternate", small(label) + tick));
            return Optional.of(Wording.joined("   ", main, other.orElse("")));
        }
        return shown.as(Control.Cells.class)
                .map(cells -> cells.straight()
                        ? Wording.text("keys.line")
                        : Wording.text("keys.cells", CellReplies.amount(cells)))
                .or(() -> shown.as(Control.Steering.class).map(any -> Wording.text("keys.arrows")))
                .or(() -> shown.as(Control.Slider.class).map(any -> Wording.text("keys.slider")));
    }

    private String small(Text label) {
        return theme.reader().isEnglish() ? label.toString().toLowerCase(Locale.ROOT) : label.toString();
    }

    /** Choices that a prompt's own words number are listed too, where a screen leaves those words out. */
    private List<Text> listed() {
        return shown.as(Control.Choice.class)
                .filter(choice -> choice.listed() || shown.words().key().isBlank())
                .map(Control.Choice::labels)
                .orElse(List.of());
    }

    private long place(Control.Slider slider) {
        return draft().matches("-?\\d{1,10}")
                ? Math.max(slider.min(), Math.min(slider.max(), Long.parseLong(draft())))
                : slider.middle();
    }

    private String track(Control.Slider slider) {
        int knob = (int) ((place(slider) - slider.min()) * (TRACK - 1) / (slider.max() - slider.min()));
        String line = theme.sign("─", "-");
        return slider.min() + " " + line.repeat(knob) + theme.sign("●", "O") + line.repeat(TRACK - 1 - knob) + " "
                + slider.max()
                + SafeText.line(slider.labels().stream().map(Text::toString).collect(joining(" ... ")))
                        .replaceFirst("^(?=.)", "\n");
    }
}
