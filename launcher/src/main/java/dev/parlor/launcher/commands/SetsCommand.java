package dev.parlor.launcher.commands;

import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.read.Reading;
import dev.parlor.questions.read.Remark;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.Sets;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor sets}. */
@Command(name = "sets")
final class SetsCommand implements Runnable {
    record SetJson(String title, int questions) {}

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final Sets sets;
    private final Snapshots snapshots;

    @Inject
    SetsCommand(Streams streams, Sets sets, Snapshots snapshots) {
        this.snapshots = snapshots;
        this.streams = streams;
        this.sets = sets;
    }

    @Override
    public void run() {
        List<QuestionSet> all = sets.all();
        if (json) {
            Json.printAll(streams, all.stream().map(set -> new SetJson(set.title(), set.size())));
        } else if (all.isEmpty()) {
            streams.print(streams.words("sets.none"));
        } else {
            Table.print(
                    streams,
                    streams.words("sets.columns"),
                    all.stream().map(set -> List.of(set.title(), "" + set.size())));
        }
    }

    @Command(name = "add")
    void add(
            @Parameters(paramLabel = "FILE") String name,
            @Option(names = "--title", paramLabel = "T", descriptionKey = "flag.title") @Nullable String title,
            @Mixin QuestionFlags flags) {
        OptionValue file = OptionValue.read(OptionText.path(name), true);
        Reading reading = QuestionFiles.read(file.text(), file.bytes(), flags.dialect());
        ReadingFlags.warn(
                streams,
                reading.remarks().stream()
                        .filter(remark -> remark.kind() != Remark.Kind.ASIDE)
                        .toList());
        snapshots.take(Snapshot.Reason.IMPORT);
        QuestionSet set = sets.add(
                title != null
                        ? title
                        : reading.title().isEmpty() ? Activity.withoutExtension(file.text()) : reading.title(),
                reading,
                flags.language);
        streams.print(streams.words("sets.added", SafeText.quote(set.title()), set.size()));
    }

    /** A terminal cannot show a zip. */
    @Command(name = "export")
    void export(@Parameters(paramLabel = "TITLE") String title) {
        byte[] file = sets.export(sets.require(title));
        if (Streams.isTerminal(1)) {
            throw new BadInput("sets.toFile");
        }
        streams.write(file);
    }
}
