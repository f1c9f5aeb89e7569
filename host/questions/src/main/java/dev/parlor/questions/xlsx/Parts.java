package dev.parlor.questions.xlsx;

import com.google.common.collect.Streams;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Xml;
import dev.parlor.questions.read.Zip;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The files inside a workbook, and the links between them. */
record Parts(Zip zip, QuestionCollector deck) {

    /** A part that is missing has no elements. */
    Stream<Xml.Node> read(String part, String... elements) {
        return zip.has(part) ? Streams.stream(new Xml(Uncheck.apply(zip::open, part), deck, elements)) : Stream.empty();
    }

    /** As {@link #read}, for a part that says where things are, and so is short. */
    List<Xml.Node> list(String part, String... elements) {
        return read(part, elements).limit(QuestionCollector.MOST_QUESTIONS).toList();
    }

    /** Returns the parts that one links to, by the links' ids. */
    Map<String, String> links(String part) {
        Map<String, String> links = new HashMap<>();
        for (Xml.Node link : list(part.replaceFirst("[^/]*$", "_rels/$0.rels"), "Relationship")) {
            String target = link.attribute("Target");
            links.put(
                    link.attribute("Id"),
                    link.attribute("TargetMode").equals("External") ? target : Zip.resolve(part, target));
        }
        return links;
    }

    /** Returns the pictures that float over a sheet, by the row from 1 and the column from 0 that they lie on. */
    Map<Integer, Map<Integer, String>> floatingPictures(String sheet) {
        Map<Integer, Map<Integer, String>> pictures = new HashMap<>();
        for (String drawing : new TreeSet<>(links(sheet).values())) {
            Map<String, String> files = drawing.matches(".*/drawings/[^/]*\\.xml") ? links(drawing) : Map.of();
            for (Xml.Node anchor :
                    files.isEmpty() ? List.<Xml.Node>of() : list(drawing, "twoCellAnchor", "oneCellAnchor")) {
                int top = corner(anchor, "from", "row");
                int bottom = corner(anchor, "to", "row");
                int down = corner(anchor, "from", "rowOff");
                int over = corner(anchor, "to", "rowOff");
                // A picture that was dragged into place often overlaps the rows on either side.
                boolean low = bottom == top + 1 && over > 0 && down > over / 2 && down > 190_500;
                int row = low ? bottom : (top + Math.max(top, bottom)) / 2;
                int column = corner(anchor, "from", "col");
                anchor.all("blip")
                        .findFirst()
                        .map(blip -> files.getOrDefault(blip.attribute("embed") + blip.attribute("link"), "?"))
                        .ifPresent(file -> pictures.computeIfAbsent(row + 1, any -> new TreeMap<>())
                                .putIfAbsent(column, file));
            }
        }
        return pictures;
    }

    /** Returns the pictures that were placed in cells, in the order that a cell's {@code vm} counts from 1. */
    List<String> placedPictures() {
        String index = "xl/richData/richValueRel.xml";
        if (!zip.has(index)) {
            return List.of();
        }
        Map<String, String> links = links(index);
        List<String> files = list(index, "rel").stream()
                .map(rel -> links.getOrDefault(rel.attribute("id"), "?"))
                .toList();
        List<String> values = list("xl/richData/rdrichvalue.xml", "rv").stream()
                .map(value -> at(files, value.child("v").text()))
                .toList();
        List<String> blocks = list("xl/metadata.xml", "rvb").stream()
                .map(block -> at(values, block.attribute("i")))
                .toList();
        return list("xl/metadata.xml", "valueMetadata").stream()
                .flatMap(all -> all.all("rc"))
                .map(record -> at(blocks, record.attribute("v")))
                .toList();
    }

    private static int corner(Xml.Node anchor, String corner, String measure) {
        return FileText.number(anchor.child(corner).child(measure).text());
    }

    private static String at(List<String> list, String index) {
        int place = FileText.number(index);
        return place >= 0 && place < list.size() ? list.get(place) : "";
    }
}
