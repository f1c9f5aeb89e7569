package dev.parlor.school.marks;

import dev.parlor.core.history.Csv;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;

/** Writes a markbook's table with one number in a cell, so that a spreadsheet can work on it and takes none for a date. */
public final class MarkbookCsv {
    private MarkbookCsv() {}

    public static void write(Markbook.Table table, Csv csv, Language language) {
        List<Object> header = new ArrayList<>(List.of(language.words("marks.pupil")));
        for (Markbook.Column column : table.columns()) {
            column.assignment()
                    .ifPresent(work -> header.add(language.words("marks.csv.status", column.label(), work.due())));
            header.add(language.words("marks.csv.right", column.label()));
            header.add(language.words("marks.csv.asked", column.label()));
        }
        csv.write(header);
        table.rows().forEach((pupil, cells) -> {
            List<Object> row = new ArrayList<>(List.of(pupil.name()));
            for (int at = 0; at < cells.size(); at++) {
                Markbook.Cell cell = cells.get(at);
                if (table.columns().get(at).assignment().isPresent()) {
                    row.add(cell.status()
                            .map(status -> language.words(status.inWords())
                                    + (cell.late() ? ", " + language.words("web.assign.late") : ""))
                            .orElse(""));
                }
                row.addAll(cell.mark()
                        .<List<Object>>map(mark -> List.of(mark.right(), mark.asked()))
                        .orElse(List.of("", "")));
            }
            csv.write(row);
        });
    }
}
