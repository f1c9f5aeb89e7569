package dev.parlor.web.teacher;

import dev.parlor.api.Mark;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.skill.Memory;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.marks.CorrectionStore;
import dev.parlor.school.marks.Corrections;
import dev.parlor.school.marks.Dates;
import dev.parlor.school.marks.Markbook;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A class's markbook, and its typed answers. */
public record MarkbookPages(
        GameCatalog games, Classes classes, Markbook markbook, Corrections corrections, HostClock clock, Trail trail) {
    /**
     * A class against its assignments, or against the skills of one game.
     *
     * @param games those in which the class has met skills
     * @param game the id of the one that is shown, or empty for assignments
     */
    public record MarkbookPage(
            String title,
            SchoolClass schoolClass,
            Dates dates,
            List<InstalledGame> games,
            String game,
            Markbook.Table table)
            implements Page.Titled {
        private static final int MOST_COLUMNS = 60;

        /** Returns how many columns the page has room for. */
        public int columns() {
            return Math.min(MOST_COLUMNS, table.columns().size());
        }

        public String query() {
            return "?game=" + game + "&from=" + dates.from() + "&to=" + dates.to();
        }

        /** Returns the style of a share of right answers. */
        public static String level(Mark mark) {
            return (mark.percent() >= 90
                            ? Memory.Level.FLUENT
                            : mark.percent() >= 70 ? Memory.Level.SLOW : Memory.Level.SHAKY)
                    .word();
        }
    }

    /** The latest typed answers that were judged wrong, of a class or of one of its pupils. */
    public record AnswersPage(
            String title,
            SchoolClass schoolClass,
            List<Pupil> pupils,
            OptionalLong chosen,
            Dates dates,
            List<CorrectionStore.Answer> misses)
            implements Page.Titled {
        public static final int MOST = 200;
    }

    @Inject
    public MarkbookPages {}

    public void markbook(Request request) {
        request.show(page(request));
    }

    public void csv(Request request) {
        MarkbookPage page = page(request);
        Downloads.marks(request, page.title() + " " + page.dates().to(), page.table());
    }

    public void answers(Request request) {
        SchoolClass schoolClass = request.find(classes::find);
        FormValues sent = request.sent();
        List<Pupil> pupils = classes.pupils(schoolClass);
        Dates dates = sent.dates(clock);
        request.show(new AnswersPage(
                request.reader().words(schoolClass.title()),
                schoolClass,
                pupils,
                sent.number("pupil"),
                dates,
                corrections.written(
                        corrections.misses(sent.among(pupils), dates, AnswersPage.MOST), request.reader())));
    }

    public void mark(Request request) {
        corrections
                .mark(
                        request.id("match"),
                        (int) Math.min(Integer.MAX_VALUE, request.id("number")),
                        request.field("right").equals("true"))
                .ifPresent(pupil ->
                        trail.note(request.viewer(), Trail.Deed.MARKED, request.inBrief() + ", pupil=" + pupil.id()));
        request.back("/teacher");
    }

    private MarkbookPage page(Request request) {
        SchoolClass schoolClass = request.find(classes::find);
        FormValues sent = request.sent();
        Dates dates = sent.dates(clock);
        List<InstalledGame> played = markbook.games(schoolClass.id(), games.all());
        Optional<InstalledGame> game = played.stream()
                .filter(each -> each.id().equals(sent.get("game")))
                .findFirst();
        return new MarkbookPage(
                request.reader().words(schoolClass.title()),
                schoolClass,
                dates,
                played,
                game.map(InstalledGame::id).orElse(""),
                game.map(chosen -> markbook.bySkill(schoolClass.id(), chosen, dates, request.reader()))
                        .orElseGet(() -> markbook.byAssignment(
                                schoolClass.id(), dates, clock.now().toLocalDate(), request.reader())));
    }
}
