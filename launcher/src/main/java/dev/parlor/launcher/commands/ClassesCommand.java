package dev.parlor.launcher.commands;

import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.register.Register;
import dev.parlor.questions.register.Roll;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.Intake;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor classes}. */
@Command(name = "classes")
final class ClassesCommand implements Runnable {
    record ClassJson(String name, String code, boolean archived, List<String> pupils) {}

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final Classes classes;
    private final Snapshots snapshots;
    private final Console console;
    private final Intake intake;
    private final Trail trail;

    @Inject
    ClassesCommand(Console console, Classes classes, Snapshots snapshots, Intake intake, Trail trail) {
        this.console = console;
        this.intake = intake;
        this.trail = trail;
        this.snapshots = snapshots;
        this.streams = console.streams();
        this.classes = classes;
    }

    @Override
    public void run() {
        List<SchoolClass> all =
                classes.all().stream().filter(SchoolClass::isListed).toList();
        if (json) {
            Json.printAll(streams, all.stream().map(this::json));
        } else if (all.isEmpty()) {
            streams.print(streams.words("classes.noneYet"));
        } else {
            Table.print(streams, streams.words("classes.columns"), all.stream().map(this::row));
        }
    }

    @Command(name = "add")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "FILE") String path,
            @Mixin ReadingFlags flags) {
        OptionValue file = OptionValue.read(OptionText.path(path), false);
        Register register = QuestionFiles.readRegister(file.text(), file.bytes(), flags.dialect());
        ReadingFlags.warn(streams, register.remarks());
        classes.named(name)
                .ifPresent(known -> classes.doubts(known, register.names())
                        .forEach(doubt -> streams.complain(streams.reader().words(doubt.terminal()))));
        snapshots.take(Snapshot.Reason.IMPORT);
        Classes.Enrolment done = classes.add(name, register.names());
        SchoolClass into = done.schoolClass();
        trail.note(Viewer.OWNER, Trail.Deed.IMPORTED, "classes add, class=" + into.id());
        streams.print(streams.words(
                "classes.added",
                SafeText.quote(into.name()),
                done.added().size(),
                done.known().size(),
                into.code()));
    }

    @Command(name = "import")
    void importRoll(
            @Parameters(paramLabel = "FILE") String path,
            @Option(names = "--dry-run", descriptionKey = "flag.dryRun") boolean dryRun,
            @Mixin ReadingFlags flags) {
        OptionValue file = OptionValue.read(OptionText.path(path), false);
        Roll roll = QuestionFiles.readRoll(file.text(), file.bytes(), flags.dialect());
        ReadingFlags.warn(streams, roll.remarks());
        Intake.Changes changes = intake.plan(roll);
        streams.print(Stream.concat(changes.lines().stream(), Stream.of(changes.inWords()))
                .map(line -> SafeText.line(streams.reader().words(line)))
                .toList());
        if (dryRun || !Confirmation.isGiven(console, Wording.text("roll.confirm"))) {
            streams.print(streams.words("roll.unchanged"));
            return;
        }
        snapshots.take(Snapshot.Reason.ROLL);
        intake.apply(roll, changes);
        trail.note(Viewer.OWNER, Trail.Deed.IMPORTED, "classes import");
        streams.print(changes.leavers().isEmpty() ? streams.words("roll.done") : streams.words("roll.doneButLeavers"));
    }

    private ClassJson json(SchoolClass each) {
        List<String> pupils = classes.pupils(each).stream().map(Pupil::name).toList();
        return new ClassJson(each.name(), each.code(), each.archived(), pupils);
    }

    private List<String> row(SchoolClass each) {
        String code = each.archived() ? streams.words("classes.isArchived") : each.code();
        return List.of(each.name(), Integer.toString(each.size()), code);
    }
}
