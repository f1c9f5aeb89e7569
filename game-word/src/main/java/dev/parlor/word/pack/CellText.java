package dev.parlor.word.pack;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/** What a workbook's cell shows. A time, a date or a percentage is stored as a number that nobody would recognise. */
final class CellText {
    private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*+\"|\\[(?![hms]++])[^\\[\\]]*+]|[\\\\_*].");
    private static final Pattern DIGITS = Pattern.compile("[#,]*+0[0,]*+(\\.0*+#*+)?%?");
    private static final Pattern CURRENCY = Pattern.compile("(?<!\\[)\\$(?!-)|[€£¥₺₹]");
    private static final MathContext SHOWN = new MathContext(15);

    private CellText() {}

    static String of(Cell cell, boolean from1904) {
        Object value = cell.getValue();
        if (cell.getType() == CellType.ERROR) {
            return "#N/A";
        }
        if (value instanceof BigDecimal number && Math.abs((long) number.scale()) < 400) {
            int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
            String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
            // These built-in formats are the dates of East Asian editions.
            boolean date = format.isEmpty() && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58));
            return number(number.round(SHOWN), date ? "ymd" : format.length() > 255 ? "" : format, from1904);
        }
        if (value instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        String text = Objects.toString(value, "");
        return !text.contains("_x")
                ? text
                : ESCAPED.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    static String number(BigDecimal number, String format, boolean from1904) {
        String section = Text.split(format, ";", 2).get(0);
        String code = DECORATION
                .matcher(section)
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace("general", "");
        double value = number.doubleValue();
        if (code.matches(".*[ydhms].*") && value >= 0 && value < 2_958_466) {
            return moment(value, code, from1904);
        }
        if (code.contains("?/") && Math.abs(value) < 1e9) {
            for (long below = 2; below < 1000 && value != Math.rint(value); below++) {
                long above = Math.round(Math.abs(value) * below);
                if (Math.abs(Math.abs(value) * below - (double) above) < 1e-9) {
                    String whole = above > below && code.contains(" ") ? (above / below) + " " : "";
                    return (value < 0 ? "-" : "") + whole + (whole.isEmpty() ? above : above % below) + "/" + below;
                }
            }
        }
        Matcher digits = DIGITS.matcher(code);
        if (!digits.find() || code.contains("e")) {
            return number.stripTrailingZeros().toPlainString();
        }
        DecimalFormat shown =
                new DecimalFormat(digits.group().replace(",", ""), DecimalFormatSymbols.getInstance(Locale.ROOT));
        shown.setRoundingMode(RoundingMode.HALF_UP);
        Matcher currency = CURRENCY.matcher(section);
        if (!currency.find()) {
            return shown.format(number);
        }
        return currency.start() < section.indexOf("0.") || currency.start() < section.indexOf('#')
                ? currency.group() + shown.format(number)
                : shown.format(number) + " " + currency.group();
    }

    private static String moment(double days, String code, boolean from1904) {
        long seconds = Math.round(days * 86_400);
        // Spreadsheets count a 29 February 1900 that never was.
        LocalDate zero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, days < 60 ? 31 : 30);
        LocalDateTime moment = zero.atStartOfDay().plusSeconds(seconds);
        if (!code.contains("h") && !code.contains("s")) {
            return moment.toLocalDate().toString();
        }
        boolean twelve = code.contains("am/pm");
        long hour = code.contains("[h") ? seconds / 3600 : twelve ? (moment.getHour() + 11) % 12 + 1 : moment.getHour();
        String time = (code.contains("h") ? (code.contains("hh") ? two(hour) : Long.toString(hour)) + ":" : "")
                + two(moment.getMinute())
                + (code.contains("s") ? ":" + two(moment.getSecond()) : "")
                + (twelve ? (moment.getHour() < 12 ? " AM" : " PM") : "");
        return code.contains("d") || code.contains("y") ? moment.toLocalDate() + " " + time : time;
    }

    private static String two(long number) {
        return (number < 10 ? "0" : "") + number;
    }
}
