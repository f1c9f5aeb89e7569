package dev.parlor.questions.xlsx;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Xml;
import java.util.List;
import java.util.function.Predicate;

/** Points out what is read although the sheet hides it or strikes it out. It may be a filter, or may be meant as gone. */
final class Concealed {
    private final QuestionCollector deck;
    private final List<Boolean> struck;
    private final RangeSet<Integer> columns = TreeRangeSet.create();
    private final Predicate<String> partlyStruck;
    private boolean told;

    /** Takes what says whether a part of a text is struck out. */
    Concealed(Parts parts, Predicate<String> partlyStruck) {
        this.partlyStruck = partlyStruck;
        deck = parts.deck();
        List<Xml.Node> styles = parts.list("xl/styles.xml", "fonts", "cellXfs");
        List<Boolean> fonts = styles.stream()
                .flatMap(group -> group.all("font"))
                .map(Concealed::isStruck)
                .toList();
        struck = styles.stream()
                .flatMap(group -> group.all("xf"))
                .map(style -> at(fonts, style.attribute("fontId")))
                .toList();
    }

    static boolean isStruck(Xml.Node part) {
        return part.all("strike").anyMatch(strike -> !strike.attribute("val").matches("0|false"));
    }

    /** Takes the description of some of a sheet's columns. */
    void describe(Xml.Node col) {
        int first = FileText.number(col.attribute("min"));
        if (isHidden(col)) {
            columns.add(Range.closed(first, Math.max(first, FileText.number(col.attribute("max")))));
        }
    }

    /** Takes a cell that is not empty, with its column from 1. */
    void look(Xml.Node row, Xml.Node cell, int line, int column, String text) {
        if (!told
                && (isHidden(row)
                        || columns.contains(column)
                        || at(struck, cell.attribute("s"))
                        || partlyStruck.test(text))) {
            told = true;
            deck.note(line, "sheet.concealed", FileText.quote(text));
        }
    }

    private static boolean isHidden(Xml.Node part) {
        return part.attribute("hidden").matches("1|true");
    }

    private static boolean at(List<Boolean> list, String index) {
        int place = FileText.number(index);
        return place >= 0 && place < list.size() && list.get(place);
    }
}
