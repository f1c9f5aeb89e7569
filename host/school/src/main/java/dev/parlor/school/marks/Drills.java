package dev.parlor.school.marks;

import dev.parlor.api.InputException;
import dev.parlor.core.Log;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.LastChoices;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.work.AssignmentStore;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Finds the matches that would ask a pupil their shaky facts. */
record Drills(
        GameCatalog games,
        History history,
        LastChoices lastChoices,
        Memories memories,
        Sets sets,
        AssignmentStore assignments,
        RoomStore rooms) {
    /** An activity, and those of a pupil's facts that it asks. */
    record Drill(Activity activity, List<Worksheet.Item> items) {
        boolean asks(MarkStore.Shaky fact) {
            return activity.prepared().game().id().equals(fact.game())
                    && items.stream()
                            .anyMatch(item ->
                                    item.skill().equals(fact.skill().skill().key()));
        }
    }

    /** What the teacher gave a match: the set while it is in the library, and the options, which outlast it. */
    private record Given(OptionalLong set, Map<String, OptionValue> options) {}

    @Inject
    Drills {}

    /** Tries each fact on the options that it was last asked with, and keeps what a dry run shows to ask it. */
    List<Drill> of(Pupil pupil, List<MarkStore.Shaky> facts, Language language) {
        List<Drill> drills = new ArrayList<>();
        Deque<MarkStore.Shaky> left = new ArrayDeque<>(facts);
        while (!left.isEmpty()) {
            MarkStore.Shaky first = left.element();
            List<String> keys = left.stream()
                    .filter(fact -> fact.game().equals(first.game()))
                    .map(fact -> fact.skill().skill().key())
                    .toList();
            left.remove();
            Recall recall = memories.place(pupil, first.game()).focusing(keys);
            modesFor(first, language)
                    .flatMap(activity -> tryOut(activity, recall, keys))
                    .filter(drill -> drill.asks(first))
                    .findFirst()
                    .ifPresent(drill -> {
                        left.removeIf(drill::asks);
                        drills.add(drill);
                    });
        }
        return drills;
    }

    /** A game that fails must not keep the other games' facts from being drilled. */
    private static Stream<Drill> tryOut(Activity activity, Recall recall, List<String> keys) {
        try {
            return Stream.of(new Drill(
                    activity,
                    Worksheet.items(activity.prepared(), Setup.freshSeed(), recall, activity.language()).stream()
                            .filter(item -> keys.contains(item.skill()))
                            .toList()));
        } catch (GameFailure failure) {
            Log.warn("No drill could be made of " + activity.prepared().game().id(), failure);
            return Stream.empty();
        }
    }

    /** Returns the game's mode for practice, and then the mode in which the fact was last asked. */
    private Stream<Activity> modesFor(MarkStore.Shaky fact, Language language) {
        Optional<SeatRecord> source = fact.match().stream()
                .mapToObj(history::seats)
                .flatMap(List::stream)
                .findFirst();
        return games.find(fact.game()).stream()
                .flatMap(game -> Stream.concat(
                                game.modes().stream()
                                        .filter(game.presentation()::isForPractice)
                                        .limit(1),
                                source.flatMap(seat -> game.findMode(seat.mode())).stream())
                        .distinct()
                        .filter(ModeInfo::isSolo)
                        .flatMap(mode -> prepare(game, mode, source, language)));
    }

    /** Questions are taken as they are now, so that a mended answer is not drilled as it was. */
    private Stream<Activity> prepare(
            InstalledGame game, ModeInfo mode, Optional<SeatRecord> source, Language language) {
        Map<String, OptionValue> options = new HashMap<>(
                source.map(seat -> lastChoices.of(seat.match(), mode).options()).orElse(Map.of()));
        Given given = source.filter(any -> mode.setOption().isPresent())
                .flatMap(seat -> givenBy(seat.rules()))
                .orElse(new Given(OptionalLong.empty(), Map.of()));
        options.replaceAll(given.options()::getOrDefault);
        options.remove(Papers.TEST_FLAG);
        try {
            PreparedMode kept = games.prepareShared(game, mode.id(), options);
            return Stream.of(new Activity(
                    given.set().isPresent()
                            ? sets.latest(
                                    game,
                                    mode.id(),
                                    sets.withoutLostGroup(kept.options(), mode, given.set()),
                                    given.set())
                            : kept,
                    ScoringChoice.OWN,
                    given.set(),
                    language));
        } catch (InputException | GameFailure noLongerFits) {
            return Stream.empty();
        }
    }

    private Optional<Given> givenBy(MatchRules rules) {
        return rules.set()
                .flatMap(sets::find)
                .map(set -> new Given(OptionalLong.of(set.id()), Map.of()))
                .or(() -> rules.assignment()
                        .flatMap(assignments::find)
                        .map(work -> new Given(work.set(), assignments.options(work))))
                .or(() -> rules.room()
                        .flatMap(rooms::find)
                        .map(room -> new Given(room.label().set(), rooms.options(room))));
    }
}
