package dev.parlor.web.view;

import dev.parlor.core.rooms.Room;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.wording.Language;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One mode of one game. */
public record Way(InstalledGame game, ModeInfo mode) {
    /** Returns the modes that take a set, with the usual one for practice on it first. */
    public static List<Way> forSet(Catalog installed, QuestionSet set) {
        return installed.games().stream()
                .flatMap(game -> game.menu().stream().map(mode -> new Way(game, mode)))
                .filter(way -> way.mode.setOption().isPresent())
                .sorted(Comparator.comparing((Way way) -> !way.isMadeFor(set))
                        .thenComparing(way -> !way.game.presentation().isForPractice(way.mode)))
                .toList();
    }

    /** Returns what Play together opens: a mode for several players, or else the featured one on one seed. */
    public static Optional<Way> together(InstalledGame game) {
        return Stream.concat(
                        game.menu().stream().filter(mode -> mode.mostSeats() > 1),
                        game.menu().stream().filter(mode -> !mode.adaptive()))
                .filter(mode -> !mode.needsOptions() && !mode.needsFile())
                .findFirst()
                .map(mode -> new Way(game, mode));
    }

    /** Returns the rules of a room's game, unless that is gone. */
    public static String rules(Optional<InstalledGame> installed, Room room, Language reader) {
        return installed
                .flatMap(game -> game.findMode(room.mode()).map(game.labels(reader)::rules))
                .orElse("");
    }

    boolean isMadeFor(QuestionSet set) {
        return set.wordsAlone() && game.presentation().isForWords(mode);
    }

    public String path() {
        return game.id() + "/" + mode.id();
    }

    public String name(Language reader) {
        return game.labels(reader).name(mode.id());
    }
}
