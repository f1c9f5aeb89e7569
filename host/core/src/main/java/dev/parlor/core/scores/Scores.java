package dev.parlor.core.scores;

import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The score tables, as players are shown them. */
@Singleton
public record Scores(ScoreStore store, GameCatalog games, HostClock clock) {
    private static final int DAILIES_SHOWN = 7;

    @Inject
    public Scores {}

    /** Returns every table, and those of the last week's dailies. */
    public List<ScoreTable> tables() {
        return tables(Optional.empty());
    }

    /** As {@link #tables()}, but with a player only those in which they have a score. */
    public List<ScoreTable> tables(Optional<Pupil> player) {
        return store.tables(firstDaily(), player);
    }

    /** Returns some of the installed games' tables for a pupil's class: today's dailies, and then those with the newest bests. */
    public List<Leaders> leaders(Pupil viewer, long skip, int limit) {
        List<String> installed =
                games.all().games().stream().map(InstalledGame::id).toList();
        return store.leaders(viewer, installed, firstDaily(), today(), skip, limit);
    }

    /**
     * Returns a player's best in each mode on its default options, by {@link Category#name}. For a mode that asks for
     * its options it is the best on those played last.
     */
    public Map<String, Integer> bests(Pupil player, Language language) {
        Map<String, Integer> scores = new HashMap<>();
        Map<String, Predicate<String>> usual = new HashMap<>();
        store.bests(player).forEach((category, score) -> {
            if (category.scoring() == ScoringChoice.OWN
                    && usual.computeIfAbsent(category.name(), any -> usualOptions(category, language))
                            .test(category.options())) {
                scores.putIfAbsent(category.name(), score);
            }
        });
        return scores;
    }

    /** As {@link ScoreStore#dailyPlace}. */
    public Optional<Integer> dailyPlace(Pupil player, String game, LocalDate date) {
        return store.dailyPlace(player, game, date);
    }

    public LocalDate today() {
        return clock.now().toLocalDate();
    }

    private LocalDate firstDaily() {
        return today().minusDays(DAILIES_SHOWN - 1L);
    }

    /** Returns a test of whether some flags are the usual ones for a category's mode. */
    private Predicate<String> usualOptions(Category category, Language language) {
        Optional<InstalledGame> game = games.all().find(category.game());
        Optional<ModeInfo> mode = game.flatMap(found -> found.findMode(category.mode()));
        List<OptionInfo> options = mode.map(ModeInfo::options).orElse(List.of());
        if (options.stream().anyMatch(OptionInfo::asked)) {
            return any -> true;
        }
        SortedMap<String, OptionValue> defaults = new TreeMap<>();
        for (OptionInfo option : options) {
            option.defaultText().ifPresent(text -> defaults.put(option.name(), OptionValue.text(text)));
        }
        String usual = Category.flags(defaults);
        mode.ifPresent(found -> defaults.putAll(games.defaults(game.orElseThrow(), found, language)));
        return List.of(usual, Category.flags(defaults))::contains;
    }
}
