package dev.parlor.web.teacher;

import dev.parlor.api.Question;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.core.rewards.Animal;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.engine.load.Catalog;
import dev.parlor.school.classes.Cards;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.PicturePassword;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.marks.Dates;
import dev.parlor.school.marks.Growth;
import dev.parlor.school.marks.MarkStore;
import dev.parlor.school.marks.Markbook;
import dev.parlor.school.marks.NeedsHelp;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.work.Homework;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Invite;
import dev.parlor.web.view.Page;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What is printed: worksheets from a set or a pupil's weak facts, reports, certificates and sign-in cards. */
public record PaperPages(
        Site site,
        GameCatalog games,
        Classes classes,
        Players players,
        Sets sets,
        NeedsHelp help,
        Markbook markbook,
        HostClock clock,
        Cards homeCards,
        Growth.Finder growth,
        Rewards rewards) {
    private static final int MOST_OF_A_SET = 500;

    /**
     * A worksheet with its answer sheet.
     *
     * @param left how many more questions its set has
     */
    public record WorksheetPage(String title, Worksheet sheet, int left) implements Page.Titled {
        @Override
        public boolean prints() {
            return true;
        }
    }

    /** Sign-in cards, to be cut apart. */
    public record CardsPage(String title, SchoolClass schoolClass, Map<Pupil, PicturePassword> cards, Invite invite)
            implements Page.Titled {
        @Override
        public boolean prints() {
            return true;
        }
    }

    /** A letter for each pupil's parents, with the words of their card and the way in that those give. */
    public record LettersPage(String title, Map<Pupil, String> words, Function<String, Invite> invite)
            implements Page.Titled {
        @Override
        public boolean prints() {
            return true;
        }
    }

    /** A page for each pupil. Each part but the tests has a limit, so that it stays one page. */
    public record ReportsPage(
            String title,
            SchoolClass schoolClass,
            Dates dates,
            LocalDate today,
            List<Markbook.Report> reports,
            Catalog installed)
            implements Page.Titled {
        private static final int MOST_GAMES = 4;
        private static final int MOST_ASSIGNMENTS = 8;

        public List<MarkStore.Played> games(Markbook.Report report) {
            return report.played().stream().limit(MOST_GAMES).toList();
        }

        public List<SkillRecord> weakest(Markbook.Report report) {
            return report.growth().tricky();
        }

        public String game(String id, Language reader) {
            return installed.find(id).map(game -> game.title(reader)).orElse(id);
        }

        /** Returns every test, and as much of the latest practice as there is room for. */
        public List<Homework.Job> listedJobs(Markbook.Report report) {
            long tests = report.jobs().stream()
                    .filter(job -> job.assignment().isTest())
                    .count();
            return report.jobs().stream()
                    .sorted(Comparator.comparing(job -> !job.assignment().isTest()))
                    .limit(Math.max(tests, MOST_ASSIGNMENTS))
                    .toList();
        }

        @Override
        public boolean prints() {
            return true;
        }
    }

    /** A certificate for each pupil who has answered in these days. */
    public record CertificatesPage(
            String title,
            SchoolClass schoolClass,
            Dates dates,
            List<Long> picked,
            List<Growth> earners,
            Map<Long, Animal> animals)
            implements Page.Titled {
        @Override
        public boolean prints() {
            return true;
        }
    }

    @Inject
    public PaperPages {}

    public void set(Request request) {
        QuestionSet set = request.find(sets::find);
        List<Question> questions = sets.questions(set);
        int shown = Math.min(MOST_OF_A_SET, questions.size());
        Worksheet sheet = Worksheet.of(set.title(), questions.subList(0, shown), request.reader());
        request.show(new WorksheetPage(sheet.title(), sheet, questions.size() - shown));
    }

    public void weakFacts(Request request) {
        Worksheet sheet = help.worksheet(request.find(players::find), request.reader());
        request.show(new WorksheetPage(sheet.title(), sheet, 0));
    }

    public void cards(Request request) {
        SchoolClass schoolClass = request.find(id -> classes.find(id).filter(SchoolClass::isListed));
        Map<Pupil, PicturePassword> cards = new LinkedHashMap<>();
        request.sent().among(classes.pupils(schoolClass)).forEach(pupil -> cards.put(pupil, classes.password(pupil)));
        request.show(
                new CardsPage(request.reader().words("web.paper.cards"), schoolClass, cards, site.invite(schoolClass)));
    }

    public void letters(Request request) {
        SchoolClass schoolClass = request.find(id -> classes.find(id).filter(SchoolClass::isListed));
        request.show(new LettersPage(
                request.reader().words("web.letter.title"),
                homeCards.of(request.sent().among(classes.pupils(schoolClass))),
                words -> site.inviteTo("/card?key=" + words)));
    }

    public void certificates(Request request) {
        SchoolClass schoolClass = request.find(classes::find);
        FormValues sent = request.sent();
        Dates dates = sent.dates(clock);
        List<Growth> earners = sent.among(classes.pupils(schoolClass)).stream()
                .map(pupil -> growth.of(pupil, dates))
                .filter(each -> each.effort().answers() > 0)
                .toList();
        request.show(new CertificatesPage(
                request.reader().words("web.certificate.all"),
                schoolClass,
                dates,
                sent.numbers("pupil"),
                earners,
                rewards.animals(schoolClass.id())));
    }

    public void reports(Request request) {
        SchoolClass schoolClass = request.find(classes::find);
        FormValues sent = request.sent();
        Dates dates = sent.dates(clock);
        LocalDate today = clock.now().toLocalDate();
        List<Markbook.Report> reports =
                markbook.reports(schoolClass.id(), sent.among(classes.pupils(schoolClass)), dates, today);
        String title = request.reader().words("web.paper.reports");
        request.show(new ReportsPage(title, schoolClass, dates, today, reports, games.all()));
    }
}
