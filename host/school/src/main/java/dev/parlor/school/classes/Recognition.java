package dev.parlor.school.classes;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import dev.parlor.api.Text;
import dev.parlor.core.players.Names;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.register.Roll;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Finds whom each line of a roll is about, and refuses a roll that could give one child another's work. */
final class Recognition {
    private static final int MOST_NAMED = 50;

    // No class has such a name.
    private static final String LEAVING = "";
    private static final String MIXED = "\t";

    private final Map<Roll.Line, Intake.Known> found = new HashMap<>();
    private final List<Text> doubts = new ArrayList<>();

    private Recognition() {}

    /** Takes every pupil, and those whose class is in use or is named by the roll. */
    static Map<Roll.Line, Intake.Known> of(Roll roll, List<Intake.Known> all, List<Intake.Known> present) {
        Recognition recognition = new Recognition();
        recognition.byId(roll, all);
        recognition.byName(roll, present);
        if (!recognition.doubts.isEmpty()) {
            throw new BadInput(Wording.joined(
                    " ", recognition.doubts.stream().limit(MOST_NAMED).toArray()));
        }
        return recognition.found;
    }

    private void byId(Roll roll, List<Intake.Known> all) {
        Map<String, Intake.Known> byId = new HashMap<>();
        all.forEach(known -> byId.put(known.particulars().schoolId(), known));
        for (Roll.Line line : roll.lines()) {
            Intake.Known known = byId.get(line.id());
            if (known != null) {
                found.put(line, known);
                if (!mayBeOne(words(known.name()), words(line.name()), known.archived())) {
                    doubts.add(Wording.text(
                            "roll.otherChild",
                            SafeText.quote(line.id()),
                            known.pupil().name(),
                            known.className(),
                            line.name()));
                }
            }
        }
    }

    /** It is a leaver's id that a school gives out again, so there a shared surname is not enough. */
    private static boolean mayBeOne(List<String> was, List<String> now, boolean archived) {
        String before = String.join("", was);
        String after = String.join("", now);
        return archived
                ? before.equals(after) || now.contains(was.get(0))
                : before.startsWith(after) || after.startsWith(before) || !Collections.disjoint(was, now);
    }

    /** Namesakes are told apart by where their classmates go, which in the middle of a year is nowhere. */
    private void byName(Roll roll, List<Intake.Known> present) {

        List<Intake.Known> withoutId =
                present.stream().filter(known -> !known.hasId()).toList();
        ListMultimap<String, Intake.Known> pupils = Multimaps.index(withoutId, known -> Names.caseless(known.name()));
        ListMultimap<String, Roll.Line> lines = Multimaps.index(
                roll.lines().stream().filter(line -> !found.containsKey(line)).toList(),
                line -> Names.caseless(line.name()));
        List<String> shared = new ArrayList<>();
        for (String name : Sets.intersection(lines.keySet(), pupils.keySet())) {
            if (lines.get(name).size() == 1 && pupils.get(name).size() == 1) {
                found.put(lines.get(name).get(0), pupils.get(name).get(0));
            } else {
                shared.add(name);
            }
        }
        Set<String> namesakes = Set.copyOf(shared);
        Function<String, Multiset<String>> ways = ways(present.stream()
                .filter(known -> known.hasId() || !namesakes.contains(Names.caseless(known.name())))
                .toList());
        List<String> unsettled = new ArrayList<>();
        for (String name : shared) {
            boolean anyLeaves = lines.get(name).size() < pupils.get(name).size();
            if (!pairOff(
                    lines.get(name),
                    Multimaps.index(
                            pupils.get(name), known -> next(ways.apply(Names.fold(known.className())), anyLeaves)))) {
                unsettled.add(pupils.get(name).stream()
                        .map(Intake.Known::className)
                        .collect(joining(", ", lines.get(name).get(0).name() + " (", ")")));
            }
        }
        if (!unsettled.isEmpty()) {
            doubts.add(0, Wording.text("roll.namesakes", String.join(", ", unsettled)));
        }
    }

    /** Returns for each class where its pupils go. */
    private Function<String, Multiset<String>> ways(List<Intake.Known> classmates) {
        Map<Intake.Known, String> next = new HashMap<>();
        found.forEach((line, known) -> next.put(known, Names.fold(line.className())));
        Map<String, Multiset<String>> ways = new HashMap<>();
        classmates.forEach(known -> ways.computeIfAbsent(Names.fold(known.className()), any -> HashMultiset.create())
                .add(next.getOrDefault(known, LEAVING)));
        int staying = ways.entrySet().stream()
                .mapToInt(way -> way.getValue().count(way.getKey()))
                .sum();
        boolean midYear = 2 * staying >= found.size();
        return from -> ways.getOrDefault(from, ImmutableMultiset.of(midYear ? from : MIXED));
    }

    /** Four in five settle it. Leavers count where they are that many, or are most of a class and a namesake leaves too. */
    private static String next(Multiset<String> ways, boolean anyLeaves) {
        boolean leaversCount =
                5 * ways.count(LEAVING) >= 4 * ways.size() || (anyLeaves && 2 * ways.count(LEAVING) > ways.size());
        Multiset<String> counted = Multisets.filter(ways, way -> leaversCount || !way.equals(LEAVING));
        return counted.elementSet().stream()
                .filter(each -> 5 * counted.count(each) >= 4 * counted.size())
                .findAny()
                .orElse(MIXED);
    }

    /** Returns whether that has left nobody who could be taken for another. */
    private boolean pairOff(List<Roll.Line> lines, ListMultimap<String, Intake.Known> byNextClass) {
        ListMultimap<String, Roll.Line> byClass = Multimaps.index(lines, line -> Names.fold(line.className()));
        List<String> sure = byClass.keySet().stream()
                .filter(each ->
                        byClass.get(each).size() == 1 && byNextClass.get(each).size() == 1)
                .toList();
        sure.forEach(each ->
                found.put(byClass.get(each).get(0), byNextClass.get(each).get(0)));
        return !byNextClass.containsKey(MIXED) && sure.size() == Math.min(lines.size(), byNextClass.size());
    }

    private static List<String> words(String name) {
        return List.of(FileText.fold(name).split("[\\s\\p{Pd}]+", -1));
    }
}
