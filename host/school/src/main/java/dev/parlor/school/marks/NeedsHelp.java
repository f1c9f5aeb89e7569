package dev.parlor.school.marks;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.work.Assigner;
import dev.parlor.school.work.Assignment;
import dev.parlor.school.work.AssignmentStore;
import dev.parlor.school.work.Target;
import dev.parlor.school.work.Work;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds who has shaky facts, and gives each of them their worst facts. */
@Singleton
public record NeedsHelp(
        MarkStore marks,
        PlayerStore players,
        Drills drills,
        Assigner assigner,
        AssignmentStore store,
        HostClock clock) {
    public static final int WORST_FACTS = 5;

    /** Each match asks a fact at least once, and it takes two right answers in a row to clear one. */
    private static final Target TWICE = new Target(Target.Kind.TIMES, 2);

    private static final int FACTS_ON_PAPER = 20;
    private static final int DAYS_TO_DO = 7;

    /** A pupil with their shaky skills, the worst first. */
    public record Behind(Pupil pupil, List<MarkStore.Shaky> shaky) {
        public List<MarkStore.Shaky> worst() {
            return shaky.stream().limit(WORST_FACTS).toList();
        }
    }

    @Inject
    public NeedsHelp {}

    /** Returns every pupil of a class who has a shaky skill, those with the most first. */
    public List<Behind> of(long schoolClass) {
        return players.in(schoolClass).stream()
                .map(behind())
                .filter(each -> !each.shaky().isEmpty())
                .sorted(Comparator.comparingInt(each -> -each.shaky().size()))
                .toList();
    }

    /** Returns the ids of the pupils who have yet to do what {@link #assign} gave them. */
    public Set<Long> helped(long schoolClass) {
        Set<Long> helped = new HashSet<>();
        for (Assignment assignment : store.dueFrom(schoolClass, clock.now().toLocalDate())) {
            if (!assignment.everyone() && assignment.isOpen()) {
                Map<Long, Work> work = store.work(assignment);
                store.assignees(assignment).forEach((pupil, focus) -> {
                    if (!focus.isEmpty()
                            && assignment.target().status(work.getOrDefault(pupil, Work.NONE)) != Work.Status.DONE) {
                        helped.add(pupil);
                    }
                });
            }
        }
        return helped;
    }

    /**
     * Assigns these pupils their worst facts, or with none given, all who need help. Those who need the same
     * options share an assignment, and nobody gets a second while they have one to do.
     */
    public synchronized void assign(long schoolClass, List<Long> chosen, Language language) {
        Set<Long> helped = helped(schoolClass);
        List<Pupil> pupils = (chosen.isEmpty()
                        ? of(schoolClass).stream().map(Behind::pupil)
                        : players.in(schoolClass).stream().filter(pupil -> chosen.contains(pupil.id())))
                .filter(pupil -> !helped.contains(pupil.id()))
                .toList();
        record Shared(Activity activity, Map<Long, List<String>> focus) {}
        Map<List<Object>, Shared> modes = new LinkedHashMap<>();
        for (Pupil pupil : pupils) {
            for (Drills.Drill drill : drills.of(pupil, behind().apply(pupil).worst(), language)) {
                PreparedMode prepared = drill.activity().prepared();
                List<Object> key = List.of(
                        prepared.game().id(),
                        prepared.mode().id(),
                        Map.copyOf(Maps.transformValues(prepared.options(), value -> value.identity(false))));
                List<String> focus = modes.computeIfAbsent(key, any -> new Shared(drill.activity(), new HashMap<>()))
                        .focus()
                        .computeIfAbsent(pupil.id(), any -> new ArrayList<>());
                drill.items().forEach(item -> focus.add(item.skill()));
            }
        }
        if (modes.isEmpty() && !pupils.isEmpty()) {
            throw new BadInput("marks.noDrill");
        }
        LocalDate due = clock.now().toLocalDate().plusDays(DAYS_TO_DO);
        for (Shared each : modes.values()) {
            Activity activity = each.activity();
            String name = activity.title("");
            boolean shared = modes.values().stream()
                    .map(Shared::activity)
                    .anyMatch(other ->
                            other.title("").equals(name) && !other.modeName().equals(activity.modeName()));
            String title = language.words("marks.tricky", shared ? name + " · " + activity.modeName() : name);
            Assigner.Order order =
                    new Assigner.Order(schoolClass, each.focus(), "", title, TWICE, Optional.empty(), due, 0);
            assigner.assign(activity, List.of(order));
        }
    }

    public Worksheet worksheet(Pupil pupil, Language language) {
        List<MarkStore.Shaky> facts = marks.shaky(pupil, FACTS_ON_PAPER);
        List<Worksheet.Item> items = drills.of(pupil, facts, language).stream()
                .flatMap(drill -> drill.items().stream())
                .toList();
        if (items.isEmpty()) {
            throw new BadInput("marks.noDrill");
        }
        return new Worksheet(language.words("marks.trickyFor", pupil.name()), items);
    }

    /** The facts of a game that has gone cannot be gone over. */
    private Function<Pupil, Behind> behind() {
        Set<String> installed =
                drills.games().all().games().stream().map(InstalledGame::id).collect(toSet());
        return pupil -> new Behind(
                pupil,
                marks.shaky(pupil, Integer.MAX_VALUE).stream()
                        .filter(fact -> installed.contains(fact.game()))
                        .toList());
    }
}
