package dev.parlor.web.teacher;

import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.AttemptCsv;
import dev.parlor.core.history.History;
import dev.parlor.core.play.Pace;
import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Particulars;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.Progress;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.classes.Cards;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.school.classes.PicturePassword;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.marks.Growth;
import dev.parlor.school.sitting.Sittings;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One pupil's page. */
public record PupilPages(
        GameCatalog games,
        Players players,
        Classes classes,
        Devices devices,
        Memories memories,
        History history,
        Snapshots snapshots,
        Classroom classroom,
        Access access,
        Trail trail,
        Cards cards,
        Dossiers dossiers,
        Site site,
        Sittings sittings,
        Growth.Finder growth) {
    /**
     * One pupil, as the teacher sees and manages them.
     *
     * @param others everyone whom they could be merged with
     * @param ticket a code that hands their name to another device, or empty
     */
    public record PupilPage(
            String title,
            Pupil pupil,
            SchoolClass schoolClass,
            PicturePassword password,
            List<SchoolClass> classes,
            List<PlayerStore.Entry> others,
            List<Progress> games,
            Catalog installed,
            Particulars particulars,
            int age,
            Growth week,
            boolean published,
            String ticket)
            implements Page.Titled {}

    @Inject
    public PupilPages {}

    public void pupil(Request request) {
        show(request, request.find(players::find), "");
    }

    /** Shows a code that hands the name of a player in no class to another device. */
    public void handOver(Request request) {
        Pupil pupil = request.find(players::find);
        show(request, pupil, pupil.isListed() ? "" : devices.ticket(pupil));
    }

    public void csv(Request request) {
        Pupil pupil = request.find(players::find);
        Downloads.csv(
                request, pupil.name(), csv -> history.attempts(Optional.of(pupil), Map.of(), new AttemptCsv(csv)));
    }

    public void dossier(Request request) {
        Pupil pupil = request.find(players::find);
        byte[] zip = dossiers.of(pupil);
        Downloads.attach(request, pupil.name() + ".zip").send("application/zip", zip);
    }

    public void act(Request request) {
        Pupil pupil = request.find(players::find);
        FormValues sent = request.sent();
        switch (request.path("action")) {
            case "change" -> {
                classes.change(
                        pupil,
                        sent.has("name") ? sent.get("name") : pupil.name(),
                        classes.find(sent.number("class").orElse(pupil.schoolClass()))
                                .orElseThrow(Refusal::notFound));
                classroom.renamed(pupil);
            }
            case "card" -> cards.replace(pupil);
            case "support" -> support(pupil, sent);
            case "age" -> memories.setAge(pupil, sent.number("age").orElse(-1));
            case "password" -> classes.newPassword(pupil);
            case "merge" -> {
                Pupil into = players.find(sent.number("into").orElse(0)).orElseThrow(Refusal::notFound);
                if (!snapshots.take(Snapshot.Reason.MERGE)) {
                    throw new BadInput(snapshots.trouble().orElseThrow());
                }
                players.merge(
                        pupil, into, memories.behind(pupil, into, games.all().games()));
                trail.note(request.viewer(), Trail.Deed.MERGED, request.inBrief());
                request.redirect("/teacher/pupils/" + into.id());
                return;
            }
            default -> throw Refusal.notFound();
        }
        request.back("/teacher/pupils/" + pupil.id());
    }

    private void support(Pupil pupil, FormValues sent) {
        Particulars before = players.particulars(pupil);
        int extra = Particulars.EXTRA_TIMES.stream()
                .filter(each -> sent.get("extra").equals("" + each))
                .findFirst()
                .orElse(0);
        classes.describe(
                pupil,
                new Particulars(
                        before.schoolId(),
                        word(sent, "year"),
                        word(sent, "group"),
                        extra,
                        sent.has("aloud"),
                        sent.has("untimed")));
        sittings.extend(pupil, new Pace(before.extraTime(), false), new Pace(extra, false));
    }

    private static String word(FormValues sent, String field) {
        return SafeText.cut(SafeText.line(sent.get(field)).strip(), 30);
    }

    private void show(Request request, Pupil pupil, String ticket) {
        request.show(new PupilPage(
                pupil.name(),
                pupil,
                classes.find(pupil.schoolClass()).orElseThrow(),
                classes.password(pupil),
                access.classes(request.viewer()).stream()
                        .filter(each -> !each.archived() || each.id() == pupil.schoolClass())
                        .toList(),
                access.pupils(request.viewer()).stream()
                        .filter(other -> other.pupil().id() != pupil.id())
                        .toList(),
                memories.progress(pupil),
                games.all(),
                players.particulars(pupil),
                memories.age(pupil).orElse(0),
                growth.thisWeek(pupil),
                site.isPublic(),
                ticket));
    }
}
