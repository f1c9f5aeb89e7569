package dev.parlor.questions.xlsx;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Xml;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** What a sheet shows for a number. A time, a date or a price is stored as one that nobody would recognise. */
final class NumberText {
    private static final MathContext SHOWN = new MathContext(15);
    private static final MathContext IN_GENERAL = new MathContext(10);
    private static final Pattern GENERAL = Pattern.compile("General(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)");
    private static final int LONGEST_FORMAT = 255;

    private record Style(int id, String code) {}

    private final List<Style> styles = new ArrayList<>();
    private final boolean from1904;
    private @Nullable DataFormatter formatter;

    NumberText(Parts parts) {
        Map<String, String> codes = new HashMap<>();
        for (Xml.Node group : parts.list("xl/styles.xml", "numFmts", "cellXfs")) {
            group.all("numFmt")
                    .forEach(format -> codes.put(format.attribute("numFmtId"), format.attribute("formatCode")));
            group.all("xf")
                    .map(style -> style.attribute("numFmtId"))
                    .forEach(id -> styles.add(new Style(FileText.number(id), codes.getOrDefault(id, ""))));
        }
        from1904 = parts.read(Workbook.INDEX, "workbookPr")
                .anyMatch(book -> book.attribute("date1904").matches("1|true"));
    }

    String of(String stored, int style) {
        try {
            BigDecimal number =
                    stored.isEmpty() || stored.length() > LONGEST_FORMAT ? null : new BigDecimal(stored).round(SHOWN);
            return number == null || Math.abs((long) number.scale()) > 300 ? stored : shown(number, style);
        } catch (RuntimeException e) {
            // POI meets a format that it cannot read with many kinds of exception.
            return stored;
        }
    }

    /** Takes a date as strict workbooks store it. */
    String ofDate(String stored, int style) {
        try {
            LocalDateTime moment =
                    LocalDateTime.parse(stored.contains("T") ? stored.replace("Z", "") : stored + "T00:00");
            return code(style).isEmpty()
                    ? stored
                    : shown(BigDecimal.valueOf(DateUtil.getExcelDate(moment, from1904)), style);
        } catch (RuntimeException e) {
            return stored;
        }
    }

    private String shown(BigDecimal number, int style) {
        BigDecimal plain = withoutNoise(number.stripTrailingZeros());
        String code = code(style);
        if (code.isEmpty() || code.equalsIgnoreCase("General") || code.equals("@") || code.length() > LONGEST_FORMAT) {
            return plain.toPlainString();
        }
        // Beside a unit, POI gives a whole number a decimal place.
        String digits = plain.scale() > 0 ? "0." + "0".repeat(plain.scale()) : "0";
        formatter = formatter == null ? new DataFormatter(Locale.US) : formatter;
        return formatter.formatRawCellContents(
                number.doubleValue(),
                styles.get(style).id(),
                GENERAL.matcher(code).replaceAll(digits),
                from1904);
    }

    /** A sheet stores 5.1 - 5 as 0.0999999999999996, and shows ten digits of it. A long number that was meant stays whole. */
    private static BigDecimal withoutNoise(BigDecimal number) {
        BigDecimal shown = number.round(IN_GENERAL).stripTrailingZeros();
        return number.scale() > 9 && shown.precision() < 8 ? shown : number;
    }

    private String code(int style) {
        Style found = style < 0 || style >= styles.size() ? new Style(0, "") : styles.get(style);
        int id = found.id();
        if (!found.code().isEmpty() || id <= 0) {
            return found.code();
        }
        // These show a date as the reader's own country writes it, which the file does not say.
        if (id == 14 || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) {
            return id == 22 ? "yyyy-mm-dd h:mm" : "yyyy-mm-dd";
        }
        return requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), "");
    }
}
