import dev.parlor.api.*;
import java.util.*;
import java.util.stream.Stream;

/** A treasure hunt for a class, on any set. Everyone has the same map, and a right answer earns three steps on it. */
public final class Quest implements SimpleGame {
    private static final Option<List<Question>> PACK = Option.questions("pack", "The questions to ask");
    private static final List<Cell> MAP = Cell.all(6, 6);

    private final Map<Player, Hero> heroes = new HashMap<>();
    private final List<Cell> gems = new ArrayList<>(MAP.subList(1, MAP.size()));

    private static final class Hero {
        Iterator<Question> questions = Collections.emptyIterator();
        final Set<Cell> taken = new HashSet<>();
        Cell at = MAP.get(0);
        int steps;
    }

    @Override
    public GameInfo info() {
        Mode mode =
                Mode.of("party", Quest.class).withSeats(1, 200).withLatecomers().withOptions(PACK);
        return GameInfo.of("quest", "Quest", mode.withRules("A right answer earns three steps, and a gem five points."))
                .withSummary("Answer, move, and collect the gems.");
    }

    @Override
    public void play(Match match) {
        Collections.shuffle(gems, match.random("map"));
        gems.subList(12, gems.size()).clear();
        Round round = match.openRound(player -> next(match, player).orElseThrow());
        round.onJoin(player -> next(match, player).ifPresent(prompt -> round.ask(player, prompt)));
        for (Reply reply : round) {
            if (reply.timedOut()) continue;
            Player player = reply.player();
            Hero hero = hero(match, player);
            if (hero.steps == 0) {
                hero.steps = reply.verdict().isRight() ? 3 : 0;
            } else if (MAP.contains(reply.direction().from(hero.at))) {
                hero.at = reply.direction().from(hero.at);
                hero.steps--;
                if (gems.contains(hero.at) && hero.taken.add(hero.at)) player.award(5, "A gem");
            }
            next(match, player).ifPresent(prompt -> round.ask(player, prompt));
        }
    }

    private Hero hero(Match match, Player player) {
        Hero hero = new Hero();
        if (!heroes.containsKey(player))
            hero.questions = player.deck(match.option(PACK)).limit(10).iterator();
        return heroes.computeIfAbsent(player, any -> hero);
    }

    private Optional<Prompt> next(Match match, Player player) {
        Hero hero = hero(match, player);
        Stream<Player> best = match.players().stream().sorted(Comparator.comparing(each -> -each.score()));
        Stream<Bar> bars = best.map(each -> Bar.of(each.name(), each.score()));
        match.stage().draw(Screen.empty().withChart(bars.limit(8).toList(), 70));
        Board map = Board.of(6, 6, cell -> tile(hero, cell)).withoutAxes();
        player.draw(hero.steps == 0 ? Screen.empty() : Screen.empty().withBoard(map));
        if (hero.steps > 0) return Optional.of(Prompt.direction("Steps left: " + hero.steps + ". Which way? "));
        return hero.questions.hasNext() ? Optional.of(Prompt.question(hero.questions.next())) : Optional.empty();
    }

    private Tile tile(Hero hero, Cell cell) {
        if (cell.equals(hero.at)) return Tile.of("🦊").marked(true);
        return gems.contains(cell) && !hero.taken.contains(cell) ? Tile.of("💎") : Tile.of(Tile.Style.EMPTY);
    }
}
