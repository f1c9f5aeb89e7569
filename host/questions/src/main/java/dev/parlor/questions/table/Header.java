package dev.parlor.questions.table;

import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Keys;
import dev.parlor.questions.table.Heading.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A row taken as the names of columns, and the layout that those names describe. */
public final class Header {
    static final Header NONE = new Header(Row.of(0, List.of()));

    private static final List<Role> EXTRAS =
            List.of(Role.PICTURE, Role.EXPLANATION, Role.SENTENCE, Role.TIME, Role.TYPE);

    private final Row row;
    private final List<Integer> columns;
    private final List<Heading> headings;

    public Header(Row row) {
        this(row, row.filled(), row.cells().stream().map(Heading::of).toList());
    }

    private Header(Row row, List<Integer> columns, List<Heading> headings) {
        this.row = row;
        this.columns = columns;
        this.headings = headings;
    }

    Row row() {
        return row;
    }

    /** Names both sides of a card. "question, Frage" does not: it names one side twice, so it is vocabulary. */
    public boolean isCertain() {
        long meanings = meanings(where(Heading::isAskedOrAnswered));
        boolean asks = !with(Role.SIDE, Role.LANGUAGE, Role.QUESTION).isEmpty();
        return (meanings > 1 && asks) || (meanings > 0 && !with(Role.PICTURE).isEmpty());
    }

    public boolean namesLanguages() {
        return !with(Role.LANGUAGE).isEmpty()
                || !where(heading -> heading.meaning().equals("translation")).isEmpty();
    }

    /** Returns it with a column taken for one side of a card, whatever its name. */
    Header asking(int column) {
        List<Heading> changed = new ArrayList<>(headings);
        changed.set(column, new Heading(Role.SIDE, "", false));
        return new Header(row, columns, changed);
    }

    /** Has some of a header's names, which is enough in a table's first row. */
    boolean isLikely() {
        List<Integer> known = where(heading -> heading.role() != Role.UNKNOWN && !heading.numbered());
        if (columns.size() > 2
                && meanings(known.stream().filter(c -> row.cell(c).length() > 1).toList()) > 1) {
            return true;
        }
        List<Integer> named = where(heading -> !heading.numbered()
                && (heading.role() == Role.LANGUAGE
                        || List.of("question", "answer", "word", "meaning", "translation")
                                .contains(heading.meaning())));
        return named.size() == 1
                && row.cell(named.get(0)).length() > 3
                && columns.stream().map(row::cell).noneMatch(name -> name.contains("?") || name.length() > 20)
                && columns.stream()
                        .allMatch(c -> Character.isUpperCase(row.cell(c).charAt(0)));
    }

    /** Divides tables that stand side by side, where the name of a side comes again. */
    List<Header> tables() {
        List<Integer> sides = where(heading -> heading.isAskedOrAnswered() && !heading.numbered());
        List<Header> tables = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < sides.size(); i++) {
            if (i > 1 && row.cell(sides.get(i)).equals(row.cell(sides.get(0)))) {
                int end = columns.indexOf(sides.get(i)) - columns.indexOf(sides.get(0));
                if (end > start) {
                    tables.add(new Header(row, columns.subList(start, end), headings));
                    start = end;
                }
            }
        }
        tables.add(new Header(row, columns.subList(start, columns.size()), headings));
        return tables;
    }

    /** Finds the question and the answer, unless the names leave them open. Unnamed columns may serve. */
    public Optional<Layout> layout(List<Integer> used) {
        List<Integer> questions = with(Role.QUESTION);
        List<Integer> answers = Stream.of(Role.CORRECT, Role.INDEX, Role.ANSWER)
                .map(this::with)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (answers.size() > 1
                && headings.get(answers.get(0)).meaning().equals("a")
                && !letters().isEmpty()) {
            answers = answers.subList(1, answers.size());
        }
        int wanted = (questions.isEmpty() ? 1 : 0) + (answers.isEmpty() ? 1 : 0);
        List<Integer> unknown =
                used.stream().filter(c -> role(c) == Role.UNKNOWN).toList();
        List<Integer> open = new ArrayList<>(where(Heading::isSide));
        if (open.size() > wanted && with(Role.LANGUAGE).size() == 2 && wanted == 2) {
            open.retainAll(with(Role.LANGUAGE));
        } else if (open.size() < wanted) {
            open.addAll(unknown);
            open.sort(null);
        }
        // Words alone, or pictures that ask.
        if (questions.isEmpty() && open.size() == wanted - 1 && !columns.isEmpty()) {
            open.add(0, Layout.NO_QUESTION);
        }
        // Beside Answer 1 to 4, a column with an unknown name may well say which of them is right.
        boolean hiddenKey = answers.size() > 2 && unknown.stream().anyMatch(column -> !open.contains(column));
        if (hiddenKey || questions.size() > 1 || (wanted > 0 && open.size() != wanted)) {
            return Optional.empty();
        }
        int question = questions.isEmpty() ? open.remove(0) : questions.get(0);
        return Optional.of(layout(question, answers.isEmpty() ? open : answers));
    }

    /** Lays out the columns that were asked for, with the choices and tags that go with them. */
    Layout layout(int question, int answer) {
        List<Integer> numbered = where(Heading::numbered);
        boolean key = !numbered.contains(answer)
                && (numbered.size() > 1
                        || !letters().isEmpty()
                        || with(Role.CORRECT, Role.INDEX, Role.ANSWER).contains(answer));
        return key
                ? layout(question, List.of(answer))
                : Layout.plain(question, answer, others(Role.TAG, question, answer), extras(question, answer));
    }

    private Layout layout(int question, List<Integer> answers) {
        List<Integer> numbered = where(heading -> heading.role() == Role.ANSWER && heading.numbered());
        boolean kahoot = numbered.size() > 1 && !numbered.contains(answers.get(0));
        List<Integer> choices = new ArrayList<>(kahoot ? numbered : with(Role.CHOICE));
        choices.addAll(letters());
        choices.removeAll(answers);
        choices.removeAll(List.of(question));
        // Choices count in the order of their names, wherever the columns stand.
        choices = choices.stream()
                .distinct()
                .sorted(Comparator.comparing(column -> FileText.fold(row.cell(column))))
                .toList();
        List<Integer> accepted = new ArrayList<>(answers);
        accepted.addAll(with(Role.ALSO));
        int first = answers.get(0);
        List<Integer> tags = others(Role.TAG, question, first);
        Layout layout = new Layout(
                question, accepted, choices, with(Role.WRONG), tags, extras(question, first), hint(first, kahoot), "");
        // Where the options start at the second, the right answer is the first.
        return !choices.isEmpty() && row.cell(choices.get(0)).matches("\\D*2\\D*") ? layout.withChoicesWrong() : layout;
    }

    /** Kahoot's and Quizizz's sheets always give a number, and the second is told by its column of types. */
    private Keys.Hint hint(int answer, boolean kahoot) {
        boolean quizizz = !with(Role.TYPE).isEmpty()
                && with(Role.CORRECT).contains(answer)
                && where(Heading::numbered).size() > 1;
        return with(Role.INDEX).contains(answer)
                ? Keys.Hint.INDEX
                : kahoot || quizizz ? Keys.Hint.PLACE : Keys.Hint.TEXT;
    }

    private Map<Role, Integer> extras(int question, int answer) {
        Map<Role, Integer> extras = new EnumMap<>(Role.class);
        for (Role role : EXTRAS) {
            others(role, question, answer).stream().findFirst().ifPresent(column -> extras.put(role, column));
        }
        return extras;
    }

    boolean isNumbered(int column) {
        return column < headings.size() && headings.get(column).numbered() && role(column) == Role.ANSWER;
    }

    boolean isLettered(int column) {
        return letters().contains(column);
    }

    /** Whether a column is called Number in full, beside a language or something unknown such as Double. */
    boolean asksNumbers(int column) {
        return row.cell(column).matches("(?i)number|nummer|numéro")
                && with(Role.LANGUAGE, Role.UNKNOWN).size() == columns.size() - 1;
    }

    /** Whether a column is named as something that no card needs, such as notes. */
    boolean isAside(int column) {
        return role(column) == Role.ASIDE || role(column) == Role.SENTENCE;
    }

    /** The tag columns that divide a list into parts, such as weeks or topics. */
    List<Integer> groups() {
        return where(heading ->
                heading.role() == Role.TAG && !List.of("tag", "level").contains(heading.meaning()));
    }

    private Role role(int column) {
        return column < headings.size() ? headings.get(column).role() : Role.UNKNOWN;
    }

    private long meanings(List<Integer> some) {
        return some.stream().map(c -> headings.get(c).meaning()).distinct().count();
    }

    private List<Integer> others(Role role, int question, int answer) {
        return with(role).stream().filter(c -> c != question && c != answer).toList();
    }

    /** Choices headed A, B, C, where A does not stand for the answer. */
    private List<Integer> letters() {
        List<Integer> letters = columns.stream()
                .filter(column -> row.cell(column).matches("[A-Ha-h][.)]?"))
                .toList();
        return letters.size() > 1 ? letters : List.of();
    }

    private List<Integer> with(Role... roles) {
        return where(heading -> List.of(roles).contains(heading.role()));
    }

    private List<Integer> where(Predicate<Heading> test) {
        return columns.stream()
                .filter(column -> test.test(headings.get(column)))
                .toList();
    }
}
