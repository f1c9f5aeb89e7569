package dev.parlor.questions.register;

import static java.util.stream.Collectors.toSet;

import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.table.Row;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a register keeps its names.
 *
 * @param parts for each part of a name in its order, the columns that may have it, the better first
 * @param role the column that says who is a pupil, or -1
 * @param surnameFirst whether a whole name is written that way, even without a comma
 */
record NameHeader(List<List<Integer>> parts, int role, boolean surnameFirst) {
    private static final String WHOSE = "(?:(?:student|pupil|child|learner)s? ?(?:s )?)?";
    private static final String LEGAL = WHOSE + "(?:legal |official )?";
    private static final String GIVEN =
            "(?:(?:first|given|fore|christian) ?names?|first|vorname|rufname|prenoms?|nombres?|isim|voornaam)";
    private static final String FAMILY =
            "(?:(?:last|family|sur) ?names?|last|nachname|familienname|nom de famille|apellidos?|primer apellido|apellido (?:paterno|1)|soyadi?|soy ?isim|achternaam)";
    private static final String TURNED = WHOSE + "(?:" + FAMILY + "|name|nom) ?(?:and |et |y )?" + GIVEN;

    /** Each list has the better heading first. */
    private static final List<Pattern> GIVEN_NAMES =
            patterns(WHOSE + "(?:(?:preferred|chosen) " + GIVEN + "|known as)", WHOSE + GIVEN, LEGAL + GIVEN, "adi?");

    private static final List<Pattern> FAMILY_NAMES =
            patterns(WHOSE + "(?:preferred|chosen) " + FAMILY, WHOSE + FAMILY, LEGAL + FAMILY);
    private static final List<Pattern> WHOLE_NAMES = patterns(
            WHOSE + "(?:full |display )?names?|name of (?:student|pupil|child)|adi? soyadi?|الاسم|имя|фио|姓名|" + GIVEN
                    + " ?(?:and )?" + FAMILY + "|" + TURNED,
            "students?|pupils?|child|children|learners?|nom|naam|eleves?|schuler(?: ?in(?:nen)?)?|alumn[oa]s?|estudiantes?|ogrenci(?: adi)?",
            LEGAL + "(?:preferred |chosen )?name");

    private static final List<Pattern> MIDDLE_NAMES =
            patterns(LEGAL + "(?:middle|second) ?names?|segundo nombre|zweiter vorname|tussenvoegsel|namenszusatz");
    private static final List<Pattern> SECOND_SURNAMES =
            patterns("segundo apellido|apellido materno|apellido 2|second (?:surname|last name)");
    private static final List<Pattern> ROLES = patterns("(?:user )?(?:roles?|type)|rolle|rol|benutzertyp");
    private static final Pattern PUPIL =
            Pattern.compile("student|pupil|learner|child|schuler|eleve|alumn|estudiante|ogrenci");
    private static final Pattern ADULT =
            Pattern.compile("teacher|parent|guardian|admin|staff|coach|aide|observer|lehr|enseignant|profes|ogretmen");

    /** Takes one column for each part of a name. */
    static NameHeader of(List<Integer> columns) {
        return new NameHeader(columns.stream().map(List::of).toList(), -1, false);
    }

    /** Reads a row as a header, if it is one. */
    static Optional<NameHeader> in(Row row) {
        List<String> headings = row.cells().stream()
                .map(cell -> cell.length() > 80
                        ? ""
                        : FileText.fold(cell)
                                .replaceAll("\\[.*?]|(?<=.)\\((?![^)]*,).*?\\)", "")
                                .replaceAll("(?<=apellido)(?=[12])", " ")
                                .replaceAll("(?:(?!(?<=apellido )[12])\\P{L})+", " ")
                                .replaceFirst(
                                        "(?<=nom|name|nombre|apellidos?) (?:de l |del |des )?(?:eleve|alumn[oa](?: a)?|schulers) ?$",
                                        "")
                                .strip())
                .toList();
        int role = find(ROLES, headings).stream().findFirst().orElse(-1);
        List<Integer> given = find(GIVEN_NAMES, headings);
        List<Integer> family = find(FAMILY_NAMES, headings);
        List<Integer> whole = find(WHOLE_NAMES, headings).stream().limit(1).toList();
        String wholeHeading = whole.isEmpty() ? "" : headings.get(whole.get(0));
        // Beside one part of a name, "Name" or "Nom" is the other part.
        List<Integer> other = wholeHeading.matches("name|nom|naam|(preferred|chosen) name") ? whole : List.of();
        List<List<Integer>> both = List.of(given.isEmpty() ? other : given, family.isEmpty() ? other : family);
        if (!both.contains(List.<Integer>of()) && !both.get(0).equals(both.get(1))) {
            return Optional.of(new NameHeader(
                    List.of(both.get(0), find(MIDDLE_NAMES, headings), both.get(1), find(SECOND_SURNAMES, headings)),
                    role,
                    false));
        }
        // Adi is Turkish for a first name, and by itself more likely a child.
        return Stream.of(whole, given, family)
                .filter(columns ->
                        !columns.isEmpty() && !headings.get(columns.get(0)).matches("adi?"))
                .findFirst()
                .map(columns -> new NameHeader(List.of(columns), role, wholeHeading.matches(TURNED)));
    }

    /** Returns the rows of other people. A role that is not known counts only where others are called pupils. */
    Set<Row> noPupils(List<Row> rows) {
        boolean namesPupils = rows.stream().anyMatch(row -> hasRole(row, PUPIL));
        return rows.stream()
                .filter(row -> hasRole(row, ADULT)
                        || (namesPupils && !FileText.fold(row.cell(role)).isEmpty() && !hasRole(row, PUPIL)))
                .collect(toSet());
    }

    void skipNoPupil(Row row, String name, QuestionCollector deck) {
        deck.skip(row.line(), "register.noPupil", FileText.quote(name), FileText.quote(row.cell(role)));
    }

    private boolean hasRole(Row row, Pattern kind) {
        return kind.matcher(FileText.fold(row.cell(role))).find();
    }

    /** Returns the parts of the name that a row has. */
    List<String> cells(Row row) {
        return parts.stream()
                .flatMap(columns -> row.cells(columns).stream()
                        .filter(cell -> !cell.isEmpty())
                        .limit(1))
                .toList();
    }

    /** Returns the columns whose headings match, those of the better pattern first. */
    static List<Integer> find(List<Pattern> patterns, List<String> headings) {
        return patterns.stream()
                .flatMap(pattern -> IntStream.range(0, headings.size())
                        .filter(column -> pattern.matcher(headings.get(column)).matches())
                        .boxed())
                .distinct()
                .toList();
    }

    static List<Pattern> patterns(String... texts) {
        return Stream.of(texts).map(Pattern::compile).toList();
    }
}
