package dev.parlor.word.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class WorkbookTest {
    @Test
    void numbersAreReadAsTheSheetShowsThem() throws IOException {
        byte[] book = book(
                0,
                sheet(row("Sum", 0, "0.30000000000000004")
                        + row("Noon", 1, "0.5")
                        + row("Half", 2, "0.5")
                        + row("Day", 3, "45292")));
        assertThat(Reading.of(book).pairs()).containsExactly("Sum>0.3", "Noon>12:00", "Half>50%", "Day>2024-01-01");
    }

    @Test
    void textIsReadFromSharedStringsAsExcelSavesIt() throws IOException {
        byte[] book = book(0, sheet("<row r='1'><c r='A1' t='s'><v>1</v></c><c r='B1' t='s'><v>0</v></c></row>"));
        assertThat(Reading.of(book).pairs()).containsExactly("Brücke>bridge");
    }

    @Test
    void severalTablesNeedASheetToBeNamed() throws IOException {
        byte[] book = book(0, sheet(row("one", 0, "1")), sheet(row("two", 0, "2")));
        assertThatThrownBy(() -> Reading.of(book)).hasMessageContainingAll("--sheet", "'Week 2'");
        assertThat(Reading.of(book, "sheet=week 2").pairs()).containsExactly("two>2");
        assertThat(Reading.of(book(0, sheet(""), sheet(row("two", 0, "2")))).pairs())
                .containsExactly("two>2");
    }

    @Test
    void raisedTextIsReported() throws IOException {
        String power = "5</t><r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r><t>";
        assertThat(Reading.of(book(0, sheet(row(power, 0, "25")))).warnings())
                .singleElement()
                .asString()
                .contains("raised");
        assertThat(Reading.of(book(0, sheet(row("superscript", 0, "25")))).warnings())
                .isEmpty();
    }

    @Test
    void entitiesAreNeverResolved() throws IOException {
        byte[] book = book(0, "<!DOCTYPE worksheet [<!ENTITY e 'owl'>]>" + sheet(row("&e;", 0, "1")));
        assertThatThrownBy(() -> Reading.of(book)).hasMessageContaining("entities");
    }

    @Test
    void aSwollenOrCutWorkbookIsRefused() throws IOException {
        byte[] book = book(201, sheet(row("one", 0, "1")));
        assertThatThrownBy(() -> Reading.of(book)).hasMessageContaining("200 MB");
        assertThatThrownBy(() -> Reading.of(Arrays.copyOf(book, 300))).hasMessageContaining("damaged");
    }

    private static String row(String question, int style, String number) {
        return "<row><c t='inlineStr'><is><t>" + question + "</t></is></c><c s='" + style + "'><v>" + number
                + "</v></c></row>";
    }

    private static String sheet(String rows) {
        return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    }

    private static byte[] book(int spareMegabytes, String... sheets) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(1);
            StringBuilder names = new StringBuilder();
            StringBuilder links = new StringBuilder();
            for (int i = 1; i <= sheets.length; i++) {
                names.append("<sheet name='Week %d' sheetId='%<d' r:id='s%<d'/>".formatted(i));
                links.append("<Relationship Id='s%d' Target='s%<d.xml'/>".formatted(i));
                put(zip, "xl/s" + i + ".xml", sheets[i - 1]);
            }
            put(
                    zip,
                    "[Content_Types].xml",
                    "<Types><Override PartName='/xl/styles.xml' "
                            + "ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/>"
                            + "<Override PartName='/xl/sharedStrings.xml' "
                            + "ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>");
            put(
                    zip,
                    "xl/sharedStrings.xml",
                    "<sst><si><t>bridge</t></si><si><r><t>Brü</t></r><r><rPr><b/></rPr><t>cke</t></r></si></sst>");
            put(
                    zip,
                    "xl/styles.xml",
                    "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/><xf numFmtId='9'/>"
                            + "<xf numFmtId='14'/></cellXfs></styleSheet>");
            put(
                    zip,
                    "xl/workbook.xml",
                    "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                            + "<sheets>" + names + "</sheets></workbook>");
            put(zip, "xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
            put(zip, "xl/media/spare.png", "");
            for (int i = 0; i < spareMegabytes; i++) {
                zip.write(new byte[1024 * 1024]);
            }
        }
        return bytes.toByteArray();
    }

    private static void put(ZipOutputStream zip, String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(text.getBytes(UTF_8));
    }
}
