package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Round;
import dev.parlor.api.Scoring;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.boggle.solver.Word;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The boxed game: one board and one clock, and a word that two players found scores for neither. */
final class Party implements Game {
    static final Mode MODE = Mode.of("party", Party.class)
            .withSummary("One board for everyone; only words that nobody else found score.")
            .withRules("Find words as in the timed mode, all on one board. A word that two players found scores for"
                    + " neither, so the points come at the end. An empty line says that you are done.")
            .withSeats(2, 200)
            .scoredBy(NothingYet.class)
            .withOptions(Dealer.optionsAnd(TimedBoggle.SECONDS));

    /** A class finds a hundred words and more, so only the best are shown one by one. */
    private static final int MOST_SHOWN = 30;

    private static final Duration EACH_WORD = Duration.ofMillis(2500);
    private static final int MOST_NAMED = 3;

    private final Dealer dealer;
    private final Referee referee;
    private final Set<String> paid = new HashSet<>();
    private final Map<Word, List<Player>> finders = new TreeMap<>(Comparator.comparing(Word::text));

    @Inject
    Party(Dealer dealer, Referee referee) {
        this.dealer = dealer;
        this.referee = referee;
    }

    @Override
    public void play(Match match) {
        Puzzle puzzle = dealer.deal(match, TimedBoggle.WORTH);
        match.stage().draw(puzzle.grid(List.of()));
        try {
            search(match, puzzle);
            reveal(match, puzzle);
        } finally {
            // The leader may end it early.
            finish(match, puzzle);
        }
    }

    private void finish(Match match, Puzzle puzzle) {
        finders.keySet().forEach(this::pay);
        Optional<Word> missed = puzzle.common().stream()
                .filter(word -> !finders.containsKey(word))
                .max(Comparator.comparingInt(word -> word.text().length()));
        Screen board = puzzle.grid(missed.map(Word::path).orElse(List.of()));
        match.stage().draw(board);
        for (Player player : match.players()) {
            List<List<Text>> rows = new ArrayList<>(List.of(List.of(Text.of("party.word"), Text.of("party.result"))));
            finders.forEach((word, players) -> {
                if (players.contains(player)) {
                    rows.add(List.of(
                            Text.literal(puzzle.words().capitals(word.text())),
                            players.size() == 1 ? Referee.points(word.points()) : Text.of("party.cancelled")));
                }
            });
            player.draw(rows.size() == 1 ? board : board.withTable(rows));
        }
        missed.ifPresent(word -> match.say(Text.of(
                "party.missed",
                puzzle.words().capitals(word.text()),
                Referee.points(word.points()),
                puzzle.words().meaning(word.text()).orElse(""))));
    }

    private void pay(Word word) {
        List<Player> players = finders.getOrDefault(word, List.of());
        if (players.size() == 1 && paid.add(word.text())) {
            players.get(0).award(word.points(), "");
        }
    }

    private void search(Match match, Puzzle puzzle) {
        int seconds = match.option(TimedBoggle.SECONDS);
        Prompt prompt = TimedBoggle.prompt(seconds);
        match.say(Text.of(seconds > 0 ? "timed.start" : "timed.startNoClock", puzzle.shortestWord(), seconds));
        Map<Player, Puzzle> own = new HashMap<>();
        match.players().forEach(player -> player.draw(puzzle.screen(List.of())));
        Round round = match.openRound(player -> prompt);
        round.onJoin(back -> round.ask(back, prompt));
        for (Reply reply : round) {
            Player player = reply.player();
            if (!reply.timedOut() && !reply.is("")) {
                Puzzle theirs = own.computeIfAbsent(player, any -> puzzle.fresh());
                referee.judge(player, theirs, reply.text(), "party.right").ifPresent(word -> {
                    finders.computeIfAbsent(word, any -> new ArrayList<>()).add(player);
                    player.draw(theirs.screen(word.path()));
                });
                round.ask(player, prompt);
            }
        }
    }

    /** Words that cancel come first, and the longest that scores comes last. */
    private void reveal(Match match, Puzzle puzzle) {
        List<Map.Entry<Word, List<Player>>> words = new ArrayList<>(finders.entrySet());
        words.sort(Comparator.comparingInt(entry ->
                (entry.getValue().size() == 1 ? 100 : 0) + entry.getKey().text().length()));
        int unseen = Math.max(0, words.size() - MOST_SHOWN);
        boolean skipped = false;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i).getKey();
            List<Player> players = words.get(i).getValue();
            pay(word);
            if (i >= unseen && !skipped) {
                progress(match, i + 1 - unseen, words.size() - unseen);
                boolean fit = puzzle.words().language().isFitToShow(word.text());
                match.draw(puzzle.grid(fit ? word.path() : List.of()));
                match.say(Text.of(
                        players.size() == 1
                                ? "party.alone"
                                : players.size() > MOST_NAMED ? "party.many" : "party.shared",
                        fit ? Text.literal(puzzle.words().capitals(word.text())) : Text.of("party.unshown"),
                        players.stream().limit(MOST_NAMED).map(Player::name).collect(Collectors.joining(", ")),
                        Referee.points(word.points()),
                        players.size()));
                skipped = match.stage()
                        .ask(Prompt.next(Text.of("party.next"))
                                .withAction("skip", Text.of("party.skip"))
                                .until(match.time().plus(EACH_WORD)))
                        .is("skip");
            }
        }
        progress(match, Math.max(1, words.size() - unseen), Math.max(1, words.size() - unseen));
    }

    private static void progress(Match match, int number, int total) {
        match.stage().progress(number, total);
        match.players().forEach(player -> player.progress(number, total));
    }

    /** What a word is worth is not known until all have finished. */
    static final class NothingYet implements Scoring {
        @Override
        public int points(Attempt attempt, List<Attempt> earlier) {
            return 0;
        }
    }
}
