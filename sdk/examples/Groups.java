import dev.parlor.api.*;
import java.util.*;

/** Find four sets of four words that belong together. The sets are model-written. */
public final class Groups implements SimpleGame {
    private static final int LIVES = 4;

    @Override
    public GameInfo info() {
        Mode mode = Mode.of("classic", Groups.class)
                .withRules("Pick four words that belong together. You may be wrong three times.");
        return GameInfo.of("groups", "Groups", mode).withSummary("Find four sets of four.");
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        List<String> sets = new ArrayList<>(match.lines("groups/sets.txt"));
        Collections.shuffle(sets, match.random("sets"));
        Map<String, Integer> setOf = new LinkedHashMap<>();
        for (int set = 0; set < 4; set++) {
            for (String word : sets.get(set).split(": ", 2)[1].split(", ", 4)) setOf.put(word, set);
        }
        List<String> words = new ArrayList<>(setOf.keySet());
        Collections.shuffle(words, match.random("order"));
        List<Integer> found = new ArrayList<>();
        Set<Set<String>> tried = new HashSet<>();
        int lives = LIVES;
        while (found.size() < 4 && lives > 0) {
            player.draw(screen(words, setOf, found).withMeter("Lives", lives, LIVES));
            List<Cell> left = Cell.all(4, 4).subList(4 * found.size(), 16);
            List<Cell> cells = player.ask(Prompt.cells("Pick four that go together: ", left, 4, 4))
                    .cells();
            List<String> guess = cells.stream()
                    .map(cell -> words.get(4 * cell.row() + cell.column()))
                    .toList();
            if (!tried.add(Set.copyOf(guess))) {
                player.say(Tone.NOTE, "You have tried those already.");
                continue;
            }
            List<Integer> picked = guess.stream().map(setOf::get).toList();
            int most = Math.max(
                    Collections.frequency(picked, picked.get(0)), Collections.frequency(picked, picked.get(1)));
            player.record(Attempt.of(most == 4).withReply(String.join(", ", guess)));
            if (most == 4) {
                found.add(picked.get(0));
                player.say(Tone.RIGHT, sets.get(picked.get(0)).split(": ", 2)[0] + "!");
            } else {
                lives--;
                player.say(Tone.WRONG, most == 3 ? "Three of those go together." : "Those do not go together.");
            }
        }
        if (lives == 0) player.say("No lives are left. These were the sets.");
        player.finish(Outcome.outOf(found.size(), 4));
        setOf.values().stream().distinct().filter(set -> !found.contains(set)).forEach(found::add);
        player.draw(screen(words, setOf, found)
                .withList(found.stream()
                        .map(set -> Item.of(sets.get(set).split(": ", 2)[0]))
                        .toList()));
    }

    /** A set that has been found moves to a row of its own at the top. */
    private static Screen screen(List<String> words, Map<String, Integer> setOf, List<Integer> found) {
        words.sort(Comparator.comparing(word -> found.contains(setOf.get(word)) ? found.indexOf(setOf.get(word)) : 4));
        return Screen.empty().withBoard(Board.of(4, 4, cell -> {
            String word = words.get(4 * cell.row() + cell.column());
            return Tile.card(word).inGroup(found.indexOf(setOf.get(word)) + 1);
        }));
    }
}
