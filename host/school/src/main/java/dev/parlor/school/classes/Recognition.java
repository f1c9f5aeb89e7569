package dev.parlor.school.classes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import dev.parlor.core.players.Names;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.register.Roll;
import dev.parlor.wording.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds whom each line of a roll is about, and refuses a roll that could give one child another's work. */
final class Recognition {
    private final Map<Roll.Line, Intake.Known> found = new HashMap<>();

    private Recognition() {}

    /** Takes every pupil, and those who have no id yet and are in a class that is in use. */
    static Map<Roll.Line, Intake.Known> of(Roll roll, List<Intake.Known> all, List<Intake.Known> withoutId) {
        Recognition recognition = new Recognition();
        recognition.byId(roll, all);
        recognition.byName(roll, withoutId);
        return recognition.found;
    }

    private void byId(Roll roll, List<Intake.Known> all) {
        Map<String, Intake.Known> byId = new HashMap<>();
        all.forEach(known -> byId.put(known.particulars().schoolId(), known));
        for (Roll.Line line : roll.lines()) {
            Intake.Known known = byId.get(line.id());
            if (known != null) {
                if (Collections.disjoint(words(known.name()), words(line.name()))) {
                    throw new BadInput(
                            "roll.otherChild",
                            SafeText.quote(line.id()),
                            known.pupil().name(),
                            known.className(),
                            line.name());
                }
                found.put(line, known);
            }
        }
    }

    /** Namesakes are told apart by where their classmates go, which in the middle of a year is nowhere. */
    private void byName(Roll roll, List<Intake.Known> withoutId) {
        ListMultimap<String, Intake.Known> pupils = Multimaps.index(withoutId, known -> Names.fold(known.name()));
        ListMultimap<String, Roll.Line> lines = Multimaps.index(
                roll.lines().stream().filter(line -> !found.containsKey(line)).toList(),
                line -> Names.fold(line.name()));
        List<String> shared = new ArrayList<>();
        for (String name : Sets.intersection(lines.keySet(), pupils.keySet())) {
            if (lines.get(name).size() == 1 && pupils.get(name).size() == 1) {
                found.put(lines.get(name).get(0), pupils.get(name).get(0));
            } else {
                shared.add(name);
            }
        }
        Map<String, List<String>> ways = found.entrySet().stream()
                .collect(groupingBy(
                        each -> each.getValue().className(),
                        mapping(each -> Names.fold(each.getKey().className()), toList())));
        for (String name : shared) {
            pairOff(
                    lines.get(name),
                    Multimaps.index(
                            pupils.get(name),
                            known -> commonest(
                                    ways.getOrDefault(known.className(), List.of(Names.fold(known.className()))))));
        }
    }

    private void pairOff(List<Roll.Line> lines, ListMultimap<String, Intake.Known> byNextClass) {
        ListMultimap<String, Roll.Line> byClass = Multimaps.index(lines, line -> Names.fold(line.className()));
        List<String> sure = byClass.keySet().stream()
                .filter(each ->
                        byClass.get(each).size() == 1 && byNextClass.get(each).size() == 1)
                .toList();
        if (sure.size() < Math.min(lines.size(), byNextClass.size())) {
            throw new BadInput("roll.namesakes", lines.get(0).name());
        }
        sure.forEach(each ->
                found.put(byClass.get(each).get(0), byNextClass.get(each).get(0)));
    }

    private static String commonest(List<String> classes) {
        return Multisets.copyHighestCountFirst(TreeMultiset.create(classes))
                .iterator()
                .next();
    }

    private static List<String> words(String name) {
        return List.of(FileText.fold(name).split("[\\s\\p{Pd}]+", -1));
    }
}
