package dev.parlor.web.view;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.Task;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.OpenPrompt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What stands where on the page of a match. */
public record MatchLayout(MatchPage page) {
    /** In a game that asks for itself, a prompt such as "Your answer: " only names the box, after the question was said. */
    private static final Pattern LABEL = Pattern.compile("(?s).*[:>]|[?\\s]*");

    /** A short question without a word in it. */
    private static final Pattern SUM = Pattern.compile("(?!.*\\p{L}{2}).{0,24}");

    /** Returns the classes that lay the screen out. */
    public String classes() {
        Block block = board().orElse(null);
        String parts = block == null
                ? ""
                : block instanceof Block.Image ? " pictured" : hasSide() ? " boarded with-side" : " boarded";
        boolean inBoard = page.keyboard().isPresent()
                && block instanceof Block.Tiles tiles
                && page.cells(tiles.board()).takesLetters();
        return "input-" + page.input().name().toLowerCase(Locale.ROOT) + (page.isStage() ? " staged" : "")
                + (page.view().others().together() ? " together" : "") + parts
                + (page.input() == Controls.NUMBER
                                && (!panel().isEmpty() || !page.actions().isEmpty())
                        ? " full"
                        : "") + (page.keyboard().isPresent() ? " keyed" : "") + (inBoard ? " typed-in-board" : "");
    }

    /** Returns the question, or else the prompt's words. On a board they lead into no box, and stand only while they are meant. */
    public String words() {
        if (page.view().turn() instanceof Turn.Ready && said().isEmpty() && panel().isEmpty()) {
            return page.reader().reader().words("web.match.paused");
        }
        String words = leadingQuestion().orElseGet(this::promptWords);
        boolean onBoard = page.input() == Controls.CELL
                || page.input() == Controls.DIRECTION
                || page.keyboard().isPresent();
        return !onBoard ? words : page.isAsked() || leadingQuestion().isPresent() ? words.replaceFirst(":$", "") : "";
    }

    /** Returns the style of the prompt's words: the largest thing on the screen, unless they are only a label. */
    public String wordsStyle(String words) {
        if (leadingQuestion().isEmpty() && LABEL.matcher(words).matches()) {
            return said().isEmpty() && panel().isEmpty() ? "question" : "label";
        }
        return page.control(Control.WholeNumber.class).isPresent()
                        && SUM.matcher(words).matches()
                ? "sum"
                : "question";
    }

    /** Returns what the game has said to set the task. */
    public List<Line> said() {
        Scene scene = page.view().scene();
        Stream<Line> question = scene
                .task()
                .question()
                .filter(any -> leadingQuestion().isEmpty())
                .stream()
                .map(words -> new Line(Tone.PLAIN, words));
        return Line.shown(
                Stream.of(scene.standing().stream(), question, scene.lines().stream())
                        .flatMap(lines -> lines)
                        .toList(),
                page.reader());
    }

    /** Returns earlier lines where they may matter to play, as the guesses of a game that asks no questions and draws no table do. */
    public List<Line> earlier() {
        return page.isStage()
                        || progress().isPresent()
                        || board().isPresent()
                        || page.view().scene().task().question().isPresent()
                ? List.of()
                : Line.shown(page.view().scene().earlier(), page.reader());
    }

    /** Returns the block that has a place of its own: the board, or else a picture. Dice beside a question are only read. */
    public Optional<Block> board() {
        boolean played = page.isTraced()
                || page.input() == Controls.CELL
                || page.input() == Controls.DIRECTION
                || (page.view().others().together()
                        && page.question()
                                .filter(any -> page.input() != Controls.NEXT)
                                .isEmpty());
        return page.drawn()
                .all(Block.Tiles.class)
                .filter(tiles ->
                        tiles.label().isEmpty() && (played || !tiles.board().isDice()))
                .<Block>map(tiles -> tiles)
                .findFirst()
                .or(() -> page.drawn().first(Block.Image.class));
    }

    /** Returns whether the rest of the panel has a place of its own, beside or under a board. */
    public boolean hasSide() {
        return board().filter(Block.Tiles.class::isInstance).isPresent() && !panel().isEmpty();
    }

    /** Returns whether the row under the answer has nothing in it, now or after a reply. */
    public boolean hidesFoot() {
        boolean bare = page.isAsked() && page.actions().isEmpty();
        return bare
                && (page.input() == Controls.NUMBER
                        || page.input() == Controls.PAIR
                        || page.control(Control.Choice.class)
                                .filter(choice -> choice.picks() != Control.Choice.Picks.ONE)
                                .isPresent()
                        || page.input() == Controls.DIRECTION
                        || page.input() == Controls.SLIDER
                        || page.keyboard().isPresent());
    }

    /** Returns what the bar counts: the questions, or else the panel's first meter. */
    public Optional<Block.Meter> progress() {
        Task task = page.view().scene().task();
        return task.total() > 0
                ? Optional.of(new Block.Meter(Text.literal(""), task.number(), task.total()))
                : page.drawn().first(Block.Meter.class);
    }

    /** Returns the panel without what has a place of its own. */
    public List<Block> panel() {
        List<Block> blocks = new ArrayList<>(page.drawn().blocks());
        board().ifPresent(blocks::remove);
        progress().ifPresent(blocks::remove);
        blocks.removeIf(Block.Keyboard.class::isInstance);
        return blocks;
    }

    /** The host's question is the largest thing on the screen, unless the game asks something else in words of its own. */
    public Optional<String> leadingQuestion() {
        return page.view()
                .scene()
                .task()
                .question()
                .filter(any -> page.question().filter(OpenPrompt::judged).isPresent()
                        || promptWords().isEmpty())
                .map(words -> page.reader().shown(words).strip());
    }

    private String promptWords() {
        return page.question()
                .filter(any -> page.input() != Controls.NEXT)
                .map(question -> page.reader().shown(question.source().words()).strip())
                .orElse("");
    }
}
