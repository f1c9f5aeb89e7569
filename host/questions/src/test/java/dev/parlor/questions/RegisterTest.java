package dev.parlor.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.register.Register;
import dev.parlor.questions.register.Roll;
import dev.parlor.wording.Language;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegisterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ana Silva\nBo O'Neil",
                "1. Ana Silva\n2) Bo O'Neil\n",
                "Name\r\nAna Silva\r\n\r\nBo O'Neil\r\n",
                "\"Silva, Ana\"\n\"O'Neil, Bo\"",
                "Silva, Ana\nO'Neil, Bo",
                "Name\nSilva, Ana\nO'Neil, Bo",
                "Pupil,DOB\n\"Silva, Ana\",1/2/2017\n\"O'Neil, Bo\",2/3/2017",
                "Class 4B register\nPrinted 3/9/2026\n\nAdno;Surname;Forename;Gender\n17;Silva;Ana;F\n18;O'Neil;Bo;M\nTotal: 2",
                "Parent name\tLegal Forename\tPreferred Forename\tLegal Surname\nEva Silva\tAnastasia\tAna\tSilva\nJo O'Neil\tRobert\tBo\tO'Neil",
                "First Name [Required],Last Name [Required],Email Address [Required]\nAna,Silva,a@example.org\nBo,O'Neil,b@example.org",
                "sourcedId,givenName,familyName\n1,Ana,Silva\n2,Bo,O'Neil",
                "Ana Silva - nut allergy\nBo O'Neil (PP, EAL)",
                "Ana \"Annie\" Silva*\nBo O'Neil [SEN]",
                "Legal Forename,Preferred Forename,Legal Surname,Preferred Surname\nAna,,Silva,\nRobert,Bo,O'Neil,",
                "Surname Forename\nSilva Ana\nO'Neil Bo",
                "LastFirst\n\"Silva, Ana\"\n\"O'Neil, Bo\"",
                "Pupils 2026-27\nForename,Surname\nAna,Silva\nBo,O'Neil",
                "Students\nName\nAna Silva\nBo O'Neil",
                "Name;Vorname\nSilva;Ana\nO'Neil;Bo",
                "Nom;Prénom\nSilva;Ana\nO'Neil;Bo",
                "101\tAna Silva\tF\n102\tBo O'Neil\tM"
            })
    void aRegisterGivesItsNamesAndNothingElse(String text) {
        assertThat(read(text, Map.of()).names()).containsExactly("Ana Silva", "Bo O'Neil");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Class | 1,Ana Silva,#N/A > under 'Class' in row 2",
                "Class | #N/A,Ana Silva,4B > under 'Id' in row 2",
                "Class | 1,Ana Silva, > under 'Class' in row 2",
                "Class 2025-26,Class 2026-27 | 1,Ana Silva,3B,4B > two columns for the class"
            })
    void aRollIsRefusedWhereAPupilsClassOrIdIsInDoubt(String rest, String cause) {
        byte[] roll = ("Id,Name," + rest.replace(" | ", "\n")).getBytes(UTF_8);
        assertThatThrownBy(() -> QuestionFiles.readRoll("roll", roll, Dialect.DETECT))
                .hasMessageContaining(cause);
    }

    @Test
    void aChildWhoseNameIsAHeadingIsNoHeader() {
        assertThat(read("Name\nAdams, Ann\nChild, Rosie\nDorn, Cy", Map.of()).names())
                .containsExactly("Ann Adams", "Rosie Child", "Cy Dorn");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Homeroom,Homeroom #\n1,Ana Silva,4B,12",
                "Class,Class\n1,Ana Silva,4B,4B",
                "Class,Year\n1,Ana Silva,4B,#N/A"
            })
    void aRollsOtherColumnsCastNoDoubtOnItsClasses(String rest) {
        assertThat(QuestionFiles.readRoll("roll", ("Id,Name," + rest).getBytes(UTF_8), Dialect.DETECT)
                        .lines())
                .containsExactly(new Roll.Line("1", "Ana Silva", "4B", ""));
    }

    @Test
    void aWholeSchoolMayHaveATypeThatIsNoRole() {
        String school = IntStream.rangeClosed(1, 5000)
                .mapToObj(id -> id + ",Ana Silva,4B,Boarder\n")
                .collect(joining("", "Id,Name,Class,Type\n", ""));
        assertThat(QuestionFiles.readRoll("roll", school.getBytes(UTF_8), Dialect.DETECT)
                        .lines())
                .hasSize(5000);

        byte[] withAPupil = (school + "5001,Bo Lee,4B,Pupil\n").getBytes(UTF_8);
        assertThat(QuestionFiles.readRoll("roll", withAPupil, Dialect.DETECT).lines())
                .extracting(Roll.Line::name)
                .containsExactly("Bo Lee");
    }

    @Test
    void namesOnOneLineAndNamesakesAreAllKept() {
        assertThat(read("Ana, Bo, Ana, 李", Map.of()).names()).containsExactly("Ana", "Bo", "Ana", "李");
    }

    @Test
    void namesThatLookLikeSomethingElseAreStillNames() {
        assertThat(read("Page, Ivy\nRoom, Al", Map.of()).names()).containsExactly("Ivy Page", "Al Room");
        assertThat(read("John Smith, Jr.\nBo Lee\nCy Day", Map.of()).names()).startsWith("John Smith Jr.");
        assertThat(read("Amira, Ben, Chloe\nDev, Ella", Map.of()).names())
                .containsExactly("Amira", "Ben", "Chloe", "Dev", "Ella");
    }

    @Test
    void aChildIsNotTakenForAHeaderAndWhatStandsAboveOneIsMentioned() {
        assertThat(read("Ana\nAdi\nBo", Map.of()).names()).containsExactly("Ana", "Adi", "Bo");
        assertThat(read("Oak\nName\nBo", Map.of()).remarks())
                .singleElement()
                .extracting(remark -> Language.ROOT.words(remark.forForm()))
                .asString()
                .contains("'Oak'");
    }

    @Test
    void aSecondColumnOfWholeNamesIsPointedOut() {
        assertThat(read("Ana Silva\tBo Lind\nCy Day\tMia Wong", Map.of()).remarks())
                .singleElement()
                .extracting(remark -> Language.ROOT.words(remark.forTerminal()))
                .asString()
                .contains("'Bo Lind'", "--columns 2");
    }

    @Test
    void aNoteOfNeedsIsLeftOutAndASuffixStaysLast() {
        assertThat(read("Name;Age\nMia Wong EAL PP;8\nAmit SEN;8\nReed, Sam, Jr.;8", Map.of())
                        .names())
                .containsExactly("Mia Wong", "Amit SEN", "Sam Reed Jr.");
    }

    @Test
    void aGuessedOrderIsAnnouncedAndCanBeSettled() {
        Register guessed = read("Ana\tSilva\nBo\tLee", Map.of());
        assertThat(guessed.remarks())
                .singleElement()
                .extracting(remark -> Language.ROOT.words(remark.forTerminal()))
                .asString()
                .contains("no header", "--columns 1,2");

        Register settled = read("Ana\tSilva\nBo\tLee", Map.of(Dialect.Setting.COLUMNS, "1,2"));
        assertThat(settled.names()).containsExactly("Ana Silva", "Bo Lee");
        assertThat(settled.remarks()).isEmpty();
    }

    @Test
    void whatIsNoNameIsReportedAndAFileWithoutAnyIsRefused() {
        assertThat(read("Ana\nbo@example.org\nCy", Map.of()).remarks())
                .singleElement()
                .extracting(remark -> Language.ROOT.words(remark.forForm()))
                .asString()
                .contains("line 2", "bo@example.org");
        assertThatThrownBy(() -> read("1,2\n3,4", Map.of()))
                .isInstanceOf(FileRefusal.class)
                .hasMessageContaining("has no names");
        assertThatThrownBy(() -> read("Ana\n".repeat(201), Map.of())).hasMessageContaining("more than 200 names");
        assertThatThrownBy(() -> read("%PDF-1.7", Map.of())).hasMessageContaining("PDF");
    }

    @ParameterizedTest
    @CsvSource({
        "NIA;Nombre;Curso;Grupo, 3º;A, 3º A",
        "NIA;Nombre;Curso;Grupo, Tercero;A, Tercero A",
        "NIA;Nombre;Curso;Grupo, 3º;3ºA, 3ºA",
        "NIA;Nombre;Clase;Grupo, 3ºB;A, 3ºB",
        "Okul No;Adı Soyadı;Sınıfı;Şubesi, 3;Ç, 3 Ç",
        "INE;Nom;Division;Sexe, CE2;F, CE2",
        "Okul No;Adı Soyadı;Sınıfı;Şubesi, 5-Ç;Ç, 5-Ç",
        "NIA;Nombre;Clase;Grupo, Delfines;A, Delfines",
        "NIA;Nombre;Curso;Grupo, 2026/2027;A, A",
        "ID;Name;Division;Class, Lower;4A, 4A",
        "ID;Name;Year;Class, 3;A, A"
    })
    void aYearAndALetterInTwoColumnsMakeOneClass(String header, String cells, String className) {
        byte[] file = (header + "\n7;Ana;" + cells).getBytes(UTF_8);

        assertThat(QuestionFiles.readRoll("roll.csv", file, new Dialect(Map.of()))
                        .lines())
                .extracting(Roll.Line::className)
                .containsExactly(className);
    }

    private static Register read(String text, Map<Dialect.Setting, String> settings) {
        return QuestionFiles.readRegister("4b.csv", text.getBytes(UTF_8), new Dialect(settings));
    }
}
