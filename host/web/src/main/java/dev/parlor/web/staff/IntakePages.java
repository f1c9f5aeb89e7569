package dev.parlor.web.staff;

import dev.parlor.api.InputException;
import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Warning;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.register.Roll;
import dev.parlor.school.classes.Intake;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.ReadingFields;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Importing the school's roll. Nothing is kept until its changes have been shown. */
public record IntakePages(Intake intake, Snapshots snapshots, Trail trail) {
    /**
     * The form for a roll.
     *
     * @param fingerprint tells these changes from any others
     * @param done whether they have been made
     */
    public record IntakePage(
            String title,
            FormValues sent,
            ReadingFields reading,
            List<Warning> warnings,
            Optional<Intake.Changes> changes,
            String fingerprint,
            boolean done,
            String refusal)
            implements Page.Titled {}

    @Inject
    public IntakePages {}

    public void roll(Request request) throws IOException {
        FormValues sent = request.sent();
        Optional<OptionValue> file = request.isGet() ? Optional.empty() : Forms.fileOrText(request);
        Optional<Intake.Changes> changes = Optional.empty();
        List<Warning> warnings = List.of();
        String fingerprint = "";
        String refusal = "";
        boolean done = false;
        try {
            if (file.isPresent()) {
                Roll roll = QuestionFiles.readRoll(file.get().text(), file.get().bytes(), sent.dialect());
                warnings = roll.remarks().stream().map(Warning::of).toList();
                changes = Optional.of(intake.plan(roll));
                fingerprint = OptionValue.text(changes.toString()).hash();
                if (!sent.has("preview") && sent.get("seen").equals(fingerprint)) {
                    snapshots.take(Snapshot.Reason.ROLL);
                    changes = Optional.of(intake.apply(roll, changes.get()));
                    trail.note(request.viewer(), Trail.Deed.IMPORTED, request.inBrief());
                    done = true;
                }
            }
        } catch (InputException e) {
            request.answer().status(400);
            refusal = request.reader()
                    .words(e instanceof FileRefusal why ? why.remark().forForm() : e.text());
        }
        request.show(new IntakePage(
                request.reader().words("web.intake.title"),
                sent,
                ReadingFields.of(file, sent.dialect()),
                warnings,
                changes,
                fingerprint,
                done,
                refusal));
    }
}
