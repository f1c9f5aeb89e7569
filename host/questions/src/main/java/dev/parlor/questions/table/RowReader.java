package dev.parlor.questions.table;

import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Keys;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.table.Heading.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes questions of the rows under a header, and reports what it leaves out. */
final class RowReader {
    private static final Pattern UNMARKED = Pattern.compile("poll|survey|open.?ended|essay|draw|word cloud|slide");
    private static final Pattern GAP = Pattern.compile("fill.*|short answer|type answer");

    private static final Pattern ORDER = Pattern.compile("re-?order|order(ing)?|puzzle|sequence");
    private static final Pattern ALL = Pattern.compile("checkbox|multi(ple)?.?(select|response)");
    private static final Pattern ONE = Pattern.compile(
            "(?i)(?!.*\\b(all|are|both|two|three)\\b).*\\b(is|has|one|(name|pick|choose|select) an?)\\b.*");

    private final Header header;
    private final List<Row> sample;
    private final boolean chosen;
    private final QuestionCollector deck;
    private final Groups groups;
    private final Alternatives alternatives;
    private final Set<Boolean> severalSaid = new HashSet<>();
    private final Set<Integer> explained = new HashSet<>();
    private final Map<Layout, Keys> layouts = new LinkedHashMap<>();

    /** Where a person has chosen the columns, the others need no mention. */
    RowReader(Header header, List<Layout> found, List<Row> sample, Dialect dialect, QuestionCollector deck) {
        this.header = header;
        this.sample = sample;
        this.chosen = dialect.get(Dialect.Setting.COLUMNS).isPresent();
        this.alternatives = new Alternatives(deck, dialect, header.namesLanguages());
        this.deck = deck;
        this.groups = new Groups(header, sample, deck);
        found.forEach(this::use);
    }

    /** Takes the rows in their order, with the separator that a cell may hold by mistake and the table's width. */
    void read(Row written, String separator, int width) {
        Row row = written;
        if (!separator.isEmpty() && row.cells().size() > width && width > 1) {
            if (width > 2 || separator.matches("[;,|]")) {
                deck.skip(row.line(), "skip.tooManyCells", row.cells().size(), width, separator);
                return;
            }
            deck.note(row.line(), "row.splitOnce", separator);
            String rest =
                    String.join(separator, row.cells().subList(1, row.cells().size()));
            row = Row.of(row.line(), List.of(row.cell(0), rest));
        }
        if (repeatsHeader(row)) {
            deck.skip(row.line(), "skip.repeatsHeader");
            Optional<Layout> turned = new Header(row).layout(List.of()).filter(any -> !chosen && layouts.size() == 1);
            if (turned.isPresent() && !layouts.containsKey(turned.get())) {
                layouts.clear();
                use(turned.get());
            }
        } else {
            read(row);
        }
    }

    private void use(Layout layout) {
        List<Keys.Keyed> keyed = layout.choices().isEmpty()
                ? List.of()
                : sample.stream().map(layout::keyed).toList();
        if (layout.answers().stream().filter(header::isNumbered).count() > 2
                && sample.stream()
                        .allMatch(row -> row.cells(layout.answers()).stream()
                                        .filter(cell -> !cell.isEmpty())
                                        .count()
                                > 2)) {
            throw deck.refuse("choices.noKey");
        }
        if (layout.hint() == Keys.Hint.TEXT && !layout.extras().containsKey(Role.TYPE) && Keys.standApart(keyed)) {
            if (!chosen && header.isLettered(layout.answers().get(0))) {
                throw deck.refuse("choices.noKey");
            }
            deck.note(Problem.of("choices.apart"));
            use(layout.withChoicesWrong());
            return;
        }
        layouts.put(layout, Keys.settle(keyed, layout.hint(), deck));
        explained.addAll(layout.columns());
    }

    private void read(Row row) {
        Row grouped = groups.filled(row);
        boolean blank = true;
        for (Map.Entry<Layout, Keys> layout : layouts.entrySet()) {
            if (!layout.getKey().isBlank(row)) {
                blank = false;
                read(grouped, layout.getKey(), layout.getValue());
            }
        }
        // A template numbers its unused rows.
        if (blank && !row.cells().stream().allMatch(cell -> cell.isEmpty() || FileText.number(cell) >= 0)) {
            deck.skip(row.line(), "skip.blank");
        } else if (!blank && !chosen) {
            noteUnread(row);
        }
    }

    private void read(Row row, Layout layout, Keys keys) {
        String type = layout.extra(row, Role.TYPE).toLowerCase(Locale.ROOT);
        Keys.Keyed keyed = layout.keyed(row);
        List<String> options = keyed.options();
        boolean offers = options.stream().anyMatch(option -> !option.isEmpty());
        List<String> right = new ArrayList<>();
        if (row.hasError(layout.question()) || layout.answers().stream().anyMatch(row::hasError)) {
            deck.skip(row.line(), "skip.error");
            return;
        } else if (keyed.key().isEmpty() && UNMARKED.matcher(type).matches()) {
            deck.skip(row.line(), "skip.kind", FileText.quote(type));
            return;
        } else if (GAP.matcher(type).matches() && offers) {
            right.addAll(options);
            right.add(keys.right(keyed).isEmpty() ? keyed.key() : "");
            options = List.of();
        } else if (offers && ORDER.matcher(type).matches()) {
            right.addAll(keys.right(keyed).size() > 1 ? keys.right(keyed) : options);
            options = right;
        } else if (offers && !keyed.key().isEmpty()) {
            right.addAll(keys.right(keyed).isEmpty() ? List.of(keyed.key()) : keys.right(keyed));
        } else {
            List<String> wrong = Layout.listed(row, layout.wrong()).stream()
                    .filter(text -> !text.isEmpty())
                    .toList();
            for (int column : layout.answers()) {
                List<String> lines = row.written(column).lines().toList();
                right.addAll(wrong.isEmpty() ? alternatives.of(row.line(), lines) : List.of(row.cell(column)));
            }
            options = wrong.isEmpty() ? List.of() : Answers.mixed(right, wrong);
        }
        List<String> labels = new ArrayList<>(List.of(layout.title()));
        row.cells(layout.tags()).forEach(cell -> labels.addAll(Answers.list(cell)));
        boolean unasked = layout.question() == Layout.NO_QUESTION;
        Role explains = unasked && layout.extras().containsKey(Role.SENTENCE) ? Role.SENTENCE : Role.EXPLANATION;
        deck.add(new Draft(row.line(), row.cell(layout.question()), right)
                .wordAlone(unasked && !layout.extras().containsKey(Role.PICTURE))
                .choices(options)
                .kind(kind(row, layout, type, offers && !options.isEmpty() && right.size() > 1))
                .pointed(row.numbers().contains(layout.answers().get(0)))
                .tags(labels)
                .picture(picture(row, layout))
                .explanation(layout.extra(row, explains))
                .time(layout.extra(row, Role.TIME)));
    }

    /** Without a type, several right choices must all be ticked, unless the question's words ask for one. */
    private Optional<AnswerKind> kind(Row row, Layout layout, String type, boolean several) {
        if (ORDER.matcher(type).matches() || ALL.matcher(type).matches()) {
            return Optional.of(ALL.matcher(type).matches() ? AnswerKind.ALL : AnswerKind.ORDER);
        }
        boolean all = several && !ONE.matcher(row.cell(layout.question())).matches();
        if (several && severalSaid.add(all)) {
            deck.aside(Problem.of(all ? "choices.all" : "choices.any").at(row.line()));
        }
        return Optional.of(AnswerKind.ALL).filter(any -> all);
    }

    /** A picture that lies on a row belongs to the nearest of the tables that stand side by side. */
    private String picture(Row row, Layout layout) {
        for (Map.Entry<Integer, String> picture : row.pictures().entrySet()) {
            Comparator<Layout> nearest = Comparator.comparingInt(each -> distance(each, picture.getKey()));
            if (layout.equals(Collections.min(layouts.keySet(), nearest))) {
                return picture.getValue();
            }
        }
        return layout.extra(row, Role.PICTURE);
    }

    private static int distance(Layout layout, int column) {
        return layout.columns().stream()
                .filter(own -> own >= 0)
                .mapToInt(own -> Math.abs(own - column))
                .min()
                .orElse(0);
    }

    private boolean repeatsHeader(Row row) {
        List<String> names = header.row().cells();
        return row.cells().size() == names.size()
                && names.containsAll(row.cells())
                && row.cells().containsAll(names);
    }

    private void noteUnread(Row row) {
        for (int column = 0; column < row.cells().size(); column++) {
            if (!row.cell(column).isEmpty()
                    && explained.add(column)
                    && !header.isAside(column)
                    && !Row.areCounted(sample, column, false)) {
                deck.note(Problem.of("columns.unread", ColumnsFlag.describe(header.row(), List.of(column)))
                        .at(row.line())
                        .helpedBy(Dialect.Setting.COLUMNS));
            }
        }
    }
}
