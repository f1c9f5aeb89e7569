package dev.parlor.word;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Game;
import dev.parlor.api.Item;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Scoring;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
import dev.parlor.word.CrossingWords.Light;
import dev.parlor.word.PuzzleWords.Entry;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A crossword, in which the clues may be answered in any order. */
final class Crossword implements Game {
    private static final int MOST_EXTRA_KEYS = 10;

    static final Mode MODE = Mode.of("crossword", Crossword.class)
            .withSummary("Fill in the words that cross.")
            .withRules(
                    "Type the whole word for the clue, or pick another clue. A word counts if it is right at the first try.")
            .scoredBy(FirstTry.class)
            .withOptions(PuzzleWords.optionsWith());

    static final class FirstTry implements Scoring {
        @Override
        public int points(Attempt attempt, List<Attempt> earlier) {
            return attempt.isRight() && !attempt.isRetry() ? 1 : 0;
        }
    }

    private final PuzzleWords words;
    private final Map<Light, Question> questions = new LinkedHashMap<>();
    private final Set<Light> done = new HashSet<>();
    private final Map<Cell, String> filled = new HashMap<>();

    @Inject
    Crossword(PuzzleWords words) {
        this.words = words;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        List<Entry> dealt = words.deal(match, PuzzleWords::suitsGrid);
        List<Light> lights =
                CrossingWords.lay(dealt.stream().filter(PuzzleWords::suitsGrid).toList(), match.random("layout"));
        if (lights.isEmpty()) {
            player.say(Text.of("puzzle.none"));
            return;
        }
        lights.forEach(light -> questions.put(light, question(match, light, lights)));
        Map<Cell, String> solution = new HashMap<>();
        lights.forEach(light -> write(light, solution));
        player.print(
                paper(lights),
                PuzzleWords.tellLeftOut(
                        player,
                        dealt,
                        lights.stream().map(Light::entry).toList(),
                        Screen.empty().withBoard(board(solution, List.of()))));

        for (Light light = lights.get(0); done.size() < lights.size(); ) {
            light = ask(match, light, lights);
        }
        player.draw(Screen.empty().withBoard(board(filled, List.of())));
        PuzzleWords.finish(player);
    }

    /** Asks one clue, and returns the one to ask next. */
    private Light ask(Match match, Light light, List<Light> lights) {
        Player player = match.player();
        Question question = requireNonNull(questions.get(light));
        player.show(question);
        player.draw(withKeys(Screen.empty()
                .withBoard(board(filled, light.cells()))
                .withList(items(lights))
                .withMeter(Text.of("puzzle.found"), done.size(), lights.size())));
        Prompt prompt = Quizmaster.prompt(match, question)
                .withAction("?", Text.of("crossword.reveal"))
                .withFeedback(verdict -> Text.of(
                        verdict.isRight() ? "search.found" : "crossword.wrong",
                        light.entry().word()));
        List<Light> others = lights.stream()
                .filter(other -> !done.contains(other) && !other.equals(light))
                .toList();
        for (Light other : others) {
            prompt = prompt.withAction(other.key(), other.key());
        }
        Reply reply = player.ask(prompt);
        Optional<Light> picked =
                others.stream().filter(other -> reply.is(other.key())).findFirst();
        if (picked.isPresent() || (!reply.is("?") && !reply.verdict().isRight())) {
            return picked.orElse(light);
        }
        if (reply.is("?")) {
            player.reveal(question);
        }
        done.add(light);
        write(light, filled);
        return others.stream()
                .filter(other -> lights.indexOf(other) > lights.indexOf(light))
                .findFirst()
                .orElse(others.isEmpty() ? light : others.get(0));
    }

    /**
     * A bare word is its own anagram. The answer may be typed as the cells have it, without spaces or hyphens, and any other that
     * the list allows is right if it is as long.
     */
    private static Question question(Match match, Light light, List<Light> lights) {
        Entry entry = light.entry();
        boolean bare = entry.clue().isEmpty() && entry.question().picture().isEmpty();
        Text clue = bare ? jumble(match, entry, lights) : Text.literal(withChoices(match, entry));
        Question question = Question.of(
                Text.of("crossword.clue", clue, entry.lengths()),
                Answer.spelling(Stream.concat(Stream.of(entry.word(), entry.capitals()), entry.rivals().stream())
                                .flatMap(word -> Stream.of(word, word.replaceAll("[^\\p{L}\\p{M}\\d]", "")))
                                .distinct()
                                .toArray(String[]::new))
                        .inAnyCase());
        return entry.question().picture().map(question::withPicture).orElse(question);
    }

    /** "Which is the odd one out?" cannot be answered without its choices. */
    private static String withChoices(Match match, Entry entry) {
        List<String> choices =
                entry.question().shuffled(match.random("choices")).choices();
        return choices.isEmpty() ? entry.narrowClue() : entry.clue() + " " + String.join(" / ", choices);
    }

    /** Words of the same letters, such as was and saw, are told apart by how they start. */
    private static Text jumble(Match match, Entry entry, List<Light> lights) {
        Set<String> twins = lights.stream()
                .map(Light::entry)
                .filter(other -> !other.equals(entry) && sorted(other).equals(sorted(entry)))
                .map(Entry::capitals)
                .collect(toCollection(HashSet::new));
        String mixed = new HiddenWord(entry.capitals()).jumbled(match.random("jumbles"), match.words("rude"), twins);
        String start = "";
        for (Iterator<String> letters = entry.letters().iterator(); letters.hasNext() && !twins.isEmpty(); ) {
            start += letters.next();
            String given = start;
            twins.removeIf(twin -> !twin.startsWith(given));
        }
        return start.isEmpty() ? Text.of("jumbled", mixed) : Text.of("jumbled.from", mixed, start);
    }

    private static List<String> sorted(Entry entry) {
        return entry.letters().stream().sorted().toList();
    }

    private List<Item> items(List<Light> lights) {
        return lights.stream()
                .map(light -> Item.of(requireNonNull(questions.get(light)).words())
                        .withKey(light.key())
                        .at(light.cells())
                        .done(done.contains(light)))
                .toList();
    }

    private Screen paper(List<Light> lights) {
        Screen screen = Screen.empty().withBoard(board(Map.of(), List.of()));
        for (boolean across : List.of(true, false)) {
            List<Light> some =
                    lights.stream().filter(light -> light.across() == across).toList();
            screen = some.isEmpty()
                    ? screen
                    : screen.withText(Text.of(across ? "crossword.across" : "crossword.down"))
                            .withList(some.stream()
                                    .map(light -> Item.of(requireNonNull(questions.get(light))
                                                    .words())
                                            .withKey("" + light.number()))
                                    .toList());
        }
        List<Light> pictured = lights.stream()
                .filter(light -> light.entry().question().picture().isPresent())
                .toList();
        return pictured.isEmpty()
                ? screen
                : screen.withBoard(Board.of(
                        (pictured.size() + 3) / 4,
                        4,
                        cell -> pictured.stream()
                                .skip(4L * cell.row() + cell.column())
                                .findFirst()
                                .map(light -> Tile.of(
                                                light.entry()
                                                        .question()
                                                        .picture()
                                                        .orElseThrow(),
                                                light.key())
                                        .withCorner(light.key()))
                                .orElse(Tile.of(Tile.Style.BLOCKED))));
    }

    /** A phone's own keyboard would cover the board, so it is used only for an alphabet that these keys cannot hold. */
    private Screen withKeys(Screen screen) {
        Map<Character, Tile.Style> extra = new TreeMap<>();
        questions
                .keySet()
                .forEach(light -> light.entry()
                        .capitals()
                        .chars()
                        .filter(letter -> letter > 'Z')
                        .forEach(letter -> extra.put((char) letter, Tile.Style.PLAIN)));
        return extra.size() > MOST_EXTRA_KEYS
                        || extra.keySet().stream()
                                .anyMatch(letter -> Character.UnicodeScript.of(letter) != Character.UnicodeScript.LATIN)
                ? screen
                : screen.withKeyboard(extra);
    }

    private Board board(Map<Cell, String> letters, List<Cell> open) {
        Map<Cell, String> corners = new HashMap<>();
        questions.keySet().forEach(light -> light.cells().forEach(cell -> corners.putIfAbsent(cell, "")));
        questions.keySet().forEach(light -> corners.put(light.cells().get(0), "" + light.number()));
        return Board.of(
                        1 + corners.keySet().stream().mapToInt(Cell::row).max().orElseThrow(),
                        1
                                + corners.keySet().stream()
                                        .mapToInt(Cell::column)
                                        .max()
                                        .orElseThrow(),
                        cell -> !corners.containsKey(cell)
                                ? Tile.of(Tile.Style.BLOCKED)
                                : Tile.of(letters.getOrDefault(cell, ""))
                                        .in(
                                                open.contains(cell)
                                                        ? Tile.Style.INPUT
                                                        : letters.containsKey(cell)
                                                                ? Tile.Style.PLAIN
                                                                : Tile.Style.EMPTY)
                                        .withCorner(corners.get(cell)))
                .withoutAxes();
    }

    private static void write(Light light, Map<Cell, String> letters) {
        IntStream.range(0, light.cells().size())
                .forEach(at -> letters.put(
                        light.cells().get(at), light.entry().letters().get(at)));
    }
}
