package dev.parlor.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Question;
import dev.parlor.api.Verdict;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.judge.Judge;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Reading;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
                        + row("Day", 3, "45292")
                        + row("Price", 4, "5")
                        + row("Eighths", 5, "0.5")
                        + row("Month", 6, "45366")
                        + row("Strict", 3, "2024-01-31").replace("<c s", "<c t='d' s")));
        assertThat(Read.of(book).pairs())
                .containsExactly(
                        "Sum>0.3",
                        "Noon>12:00",
                        "Half>50%",
                        "Day>2024-01-01",
                        "Price>£5",
                        "Eighths>4/8",
                        "Month>March",
                        "Strict>2024-01-31");
    }

    @Test
    void aFormulasRoundingErrorIsNoPartOfItsAnswer() throws IOException {
        String rows = row("a", 0, "9.9999999999999645E-2")
                + row("b", 0, "0.70000000000000107")
                + row("Pi", 0, "3.14159265358979")
                + row("Big", 0, "1000000000001")
                + row("Tiny", 0, "1.5E-12")
                + row("Length", 8, "12");
        assertThat(Read.of(book(0, sheet(rows))).pairs())
                .containsExactly(
                        "a>0.1",
                        "b>0.7",
                        "Pi>3.14159265358979",
                        "Big>1000000000001",
                        "Tiny>0.0000000000015",
                        "Length>12 m");
    }

    @Test
    void whatIsHiddenOrStruckOutIsPointedOut() throws IOException {
        String plain = row("One", 0, "1");
        for (String sheet : List.of(
                sheet(plain + row("Two", 7, "2")),
                sheet(row("6 x </t><r><rPr><strike/></rPr><t>7</t></r><t>8", 0, "48")),
                sheet(plain + row("Two", 0, "2").replace("<row", "<row hidden='1'")),
                sheet(plain).replace("<sheetData>", "<cols><col min='2' max='9' hidden='true'/></cols><sheetData>"))) {
            assertThat(Read.of(book(0, sheet)).warnings())
                    .singleElement()
                    .asString()
                    .contains("hidden or struck out");
        }
    }

    @Test
    void aNumberIsItsValueInAnyLanguage() throws IOException {
        byte[] book = book(0, sheet(row("Nine eighths", 0, "1.125")));
        Reading read = QuestionFiles.read("set", SetFile.write(Read.of(book).questions()), Dialect.DETECT);
        Judge judge = new Judge(Locale.GERMAN);
        for (Question question : List.of(
                read.questions().get(0), read.inLanguage("de").questions().get(0))) {
            assertThat(judge.judge("1,125", question).kind()).isEqualTo(Verdict.Kind.RIGHT);
            assertThat(judge.judge("1125", question).kind()).isEqualTo(Verdict.Kind.WRONG);
        }
        assertThat(read.inLanguage("de").questions().get(0).answer()).isEqualTo("1,125");
    }

    @Test
    void textIsReadFromSharedStringsAsExcelSavesIt() throws IOException {
        byte[] book = book(0, sheet("<row r='1'><c r='A1' t='s'><v>1</v></c><c r='B1' t='s'><v>0</v></c></row>"));
        assertThat(Read.of(book).pairs()).containsExactly("Brücke>bridge");
    }

    @Test
    void severalTablesNeedASheetToBeNamed() throws IOException {
        byte[] book = book(0, sheet(row("one", 0, "1")), sheet(row("two", 0, "2")));
        assertThatThrownBy(() -> Read.of(book)).hasMessageContainingAll("--sheet", "'Week 2'");
        assertThat(Read.of(book, "sheet=week 2").pairs()).containsExactly("two>2");
        assertThat(Read.of(book(0, sheet(""), sheet(row("two", 0, "2")))).pairs())
                .containsExactly("two>2");
    }

    @Test
    void aFormulaThatWasNeverWorkedOutIsNamed() throws IOException {
        String unworked =
                row("Two and two", 0, "4").replace("<v>4</v>", "<f>2+2</f><v/>").replace("<c s", "<c r='B3' s");

        assertThat(Read.of(book(0, sheet(row("One", 0, "1") + row("Two", 0, "2") + unworked)))
                        .warnings())
                .anyMatch(warning -> warning.contains("'B3' has no saved result"));
    }

    @Test
    void raisedTextStaysRaised() throws IOException {
        String power = "5</t><r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r><t>";
        assertThat(Read.of(book(0, sheet(row(power, 0, "25")))).pairs()).containsExactly("5²>25");
    }

    @Test
    void aPictureOnARowOrInACellGoesWithItsQuestion() throws IOException {
        String placed = row("In?", 0, "2").replace("</row>", "<c t='e' vm='1'><v>#VALUE!</v></c></row>");
        assertThat(Read.of(book(0, sheet(row("None?", 0, "0") + row("On?", 0, "1") + placed + row("No?", 0, "3"))))
                        .questions())
                .map(question -> question.picture().isPresent())
                .containsExactly(false, true, true, false);
    }

    @Test
    void entitiesAreNeverResolved() throws IOException {
        byte[] book = book(0, "<!DOCTYPE worksheet [<!ENTITY e 'owl'>]>" + sheet(row("&e;", 0, "1")));
        assertThatThrownBy(() -> Read.of(book)).hasMessageContaining("entities");
    }

    @Test
    void aSwollenOrCutWorkbookIsRefused() throws IOException {
        byte[] book = book(201, sheet(row("one", 0, "1")));
        assertThatThrownBy(() -> Read.of(book)).hasMessageContaining("200 MB");
        assertThatThrownBy(() -> Read.of(Arrays.copyOf(book, 300))).hasMessageContaining("damaged");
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
                    "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='\"£\"0'/><numFmt numFmtId='165' formatCode='# ?/8'/><numFmt numFmtId='166' formatCode='mmmm'/><numFmt numFmtId='167' formatCode='General\\ \"m\"'/></numFmts><fonts><font/><font><strike/></font></fonts><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/><xf numFmtId='9'/>"
                            + "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='0' fontId='1'/><xf numFmtId='167'/></cellXfs></styleSheet>");
            put(
                    zip,
                    "xl/workbook.xml",
                    "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                            + "<sheets>" + names + "</sheets></workbook>");
            put(zip, "xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
            String link = "<Relationships><Relationship Id='a' Target='%s'/></Relationships>";
            put(zip, "xl/_rels/s1.xml.rels", link.formatted("drawings/d.xml"));
            put(
                    zip,
                    "xl/drawings/d.xml",
                    "<d><oneCellAnchor><from><col>2</col><row>1</row></from><pic><blip embed='a'/></pic></oneCellAnchor></d>");
            put(zip, "xl/drawings/_rels/d.xml.rels", link.formatted("../media/p.png"));
            put(zip, "xl/metadata.xml", "<m><rvb i='0'/><valueMetadata><bk><rc v='0'/></bk></valueMetadata></m>");
            put(zip, "xl/richData/rdrichvalue.xml", "<d><rv><v>0</v></rv></d>");
            put(zip, "xl/richData/richValueRel.xml", "<d><rel id='a'/></d>");
            put(zip, "xl/richData/_rels/richValueRel.xml.rels", link.formatted("/xl/media/p.png"));
            zip.putNextEntry(new ZipEntry("xl/media/p.png"));
            zip.write(PicturesTest.SMALL);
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
