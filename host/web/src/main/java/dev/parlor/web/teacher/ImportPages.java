package dev.parlor.web.teacher;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.api.Question;
import dev.parlor.core.HostClock;
import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Warning;
import dev.parlor.questions.QuestionFiles;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.Reading;
import dev.parlor.questions.read.Remark;
import dev.parlor.questions.register.Register;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.StaffStore;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Once;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.Purpose;
import dev.parlor.web.view.ReadingFields;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Taking in a register or a list of questions. Each shows how it was read before anything is kept. */
public record ImportPages(
        Once once, Classes classes, Sets sets, Snapshots snapshots, HostClock clock, Access access, Trail trail) {
    /**
     * The form for a register or a list of questions, which is pasted or uploaded.
     *
     * @param action where it is sent
     * @param target the name of the class or set that it adds to, or empty for a new one
     * @param fingerprint tells this reading from that of any other file or setting
     * @param names those that were read from a register
     * @param questions those that were read from a list
     */
    public record ImportPage(
            boolean register,
            String action,
            String target,
            FormValues sent,
            ReadingFields reading,
            List<Warning> warnings,
            String fingerprint,
            List<String> names,
            List<Question> questions,
            boolean uploaded,
            String refusal)
            implements Page {
        @Override
        public String title(Language reader) {
            return !target.isEmpty()
                    ? reader.words("web.import.addTo", target)
                    : register ? reader.words("web.class.new") : reader.words("web.sets.new");
        }
    }

    @Inject
    public ImportPages {}

    public void register(Request request) throws IOException {
        FormValues sent = request.sent();
        Optional<SchoolClass> target =
                target(sent, "class", id -> classes.find(id).filter(SchoolClass::isListed));
        Optional<OptionValue> file = file(request);
        Register register = new Register(List.of(), List.of());
        List<Warning> warnings = new ArrayList<>();
        String refusal = "";
        try {
            if (file.isPresent()) {
                register =
                        QuestionFiles.readRegister(file.get().text(), file.get().bytes(), sent.dialect());
            }
            List<String> names = register.names();
            warnings.addAll(warnings(register.remarks()));
            target.ifPresent(known -> warnings.addAll(classes.doubts(known, names)));
            if (isFinal(request, file, warnings)) {
                once.run(request, () -> {
                    snapshots.take(Snapshot.Reason.IMPORT);
                    Classes.Enrolment done = target.map(known -> classes.enrol(known, names))
                            .orElseGet(() -> classes.create(sent.get("name"), names));
                    if (target.isEmpty()) {
                        access.claim(
                                request.viewer(),
                                StaffStore.Holding.CLASS,
                                done.schoolClass().id());
                    }
                    trail.note(
                            request.viewer(),
                            Trail.Deed.IMPORTED,
                            request.inBrief() + ", class=" + done.schoolClass().id());
                    return "/teacher/classes/" + done.schoolClass().id() + "/pupils?added="
                            + done.added().size() + "&known=" + done.known().size();
                });
                return;
            }
        } catch (InputException e) {
            refusal = inWords(request, e);
        }
        request.show(new ImportPage(
                true,
                "/teacher/register?" + carried(sent),
                target.map(SchoolClass::name).orElse(""),
                sent,
                ReadingFields.of(file, sent.dialect()),
                warnings,
                fingerprint(file, sent),
                register.names(),
                List.of(),
                request.upload("file").isPresent(),
                refusal));
    }

    public void list(Request request) throws IOException {
        FormValues sent = request.sent();
        Optional<QuestionSet> target = target(
                sent,
                "set",
                id -> sets.find(id).filter(any -> access.allows(request.viewer(), Access.Subject.OWN_SET, id)));
        Optional<OptionValue> file = file(request);
        Reading reading = Reading.NONE;
        String language = target.map(QuestionSet::language).orElse(sent.get("set-language"));
        String refusal = "";
        try {
            if (file.isPresent()) {
                reading = QuestionFiles.read(
                                file.get().text(),
                                file.get().bytes(),
                                sent.dialect().with(Dialect.Setting.LANGUAGE, language))
                        .inLanguage(language);
            }
            Reading read = reading;
            if (isFinal(request, file, warnings(reading.remarks()))) {
                String title = !sent.get("name").isBlank()
                        ? sent.get("name")
                        : read.title().isEmpty() ? untitled(request) : read.title();
                once.run(request, () -> {
                    snapshots.take(Snapshot.Reason.IMPORT);
                    QuestionSet set = target.map(known -> sets.extend(known, read))
                            .orElseGet(() -> sets.add(title, read, language));
                    // A list of bare words is a spelling list, and those are mostly in the teacher's own language.
                    if (target.isEmpty()
                            && set.language().isEmpty()
                            && set.wordsAlone()
                            && !read.questions().isEmpty()
                            && !request.reader().isEnglish()) {
                        sets.setLanguage(set, request.reader().locale().getLanguage());
                    }
                    if (target.isEmpty()) {
                        access.claim(request.viewer(), StaffStore.Holding.SET, set.id());
                    }
                    trail.note(request.viewer(), Trail.Deed.IMPORTED, request.inBrief() + ", set=" + set.id());
                    return next(sent, set, read);
                });
                return;
            }
        } catch (InputException e) {
            refusal = inWords(request, e);
        }
        request.show(new ImportPage(
                false,
                "/teacher/list?" + carried(sent),
                target.map(QuestionSet::title).orElse(""),
                sent,
                ReadingFields.of(file, sent.dialect()),
                warnings(reading.remarks()),
                fingerprint(file, sent),
                List.of(),
                reading.questions(),
                request.upload("file").isPresent(),
                refusal));
    }

    /** Returns the class or the set that is added to, if the form names one. */
    private static <T> Optional<T> target(FormValues sent, String field, LongFunction<Optional<T>> byId) {
        return sent.numbers(field).stream()
                .findFirst()
                .map(id -> byId.apply(id).orElseThrow(() -> new BadInput("web.notFound")));
    }

    private String untitled(Request request) throws IOException {
        Language reader = request.reader();
        return Forms.upload(request, "file")
                .map(upload -> Activity.withoutExtension(upload.text()))
                .orElse(reader.words(
                        "web.import.untitled",
                        reader.day("day.whole", clock.now().toLocalDate())));
    }

    /** Goes on with what the teacher was doing, unless there is still something to type. */
    private static String next(FormValues sent, QuestionSet set, Reading read) {
        return Stream.of(Purpose.values())
                .filter(purpose -> purpose.word().equals(sent.get("then"))
                        && !read.questions().isEmpty())
                .findFirst()
                .map(purpose -> "/teacher/" + purpose.word() + "?" + carried(sent) + "&set=" + set.id())
                .orElse("/teacher/sets/" + set.id());
    }

    private static String carried(FormValues sent) {
        return Stream.of("class", "pupil", "set", "room", "then")
                .flatMap(name -> sent.all(name).stream()
                        .filter(value -> value.matches("\\w+"))
                        .map(value -> name + "=" + value))
                .collect(joining("&"));
    }

    private static Optional<OptionValue> file(Request request) throws IOException {
        return request.isGet() ? Optional.empty() : Forms.fileOrText(request);
    }

    /** What was skipped or guessed is shown first, so a form with warnings is final only once this very reading was shown. */
    private static boolean isFinal(Request request, Optional<OptionValue> file, List<Warning> warnings) {
        FormValues sent = request.sent();
        return !request.isGet()
                && !sent.has("preview")
                && (warnings.stream().allMatch(Warning::aside)
                        || sent.get("seen").equals(fingerprint(file, sent)));
    }

    private static String fingerprint(Optional<OptionValue> file, FormValues sent) {
        return file.map(read -> read.hash() + sent.dialect().settings()).orElse("");
    }

    private static List<Warning> warnings(List<Remark> remarks) {
        return remarks.stream().map(Warning::of).toList();
    }

    private static String inWords(Request request, InputException why) {
        request.answer().status(400);
        return request.reader()
                .words(why instanceof FileRefusal file ? file.remark().forForm() : why.text());
    }
}
