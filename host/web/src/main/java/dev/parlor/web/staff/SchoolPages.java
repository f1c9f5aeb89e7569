package dev.parlor.web.staff;

import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Account;
import dev.parlor.school.staff.Accounts;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Page;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The staff, as an administrator manages them, and the school's log. */
public record SchoolPages(Site site, Accounts accounts, Access access, Trail trail, HostClock clock) {
    /** Everyone who has an account. */
    public record SchoolPage(String title, List<Account> staff, boolean published, String refusal)
            implements Page.Titled {}

    /**
     * One of them.
     *
     * @param link one that has just been made, or empty. It cannot be shown again.
     */
    public record ColleaguePage(
            String title, Account account, List<SchoolClass> classes, Set<Long> taught, boolean self, String link)
            implements Page.Titled {}

    /** Some of the log, the latest first. */
    public record TrailPage(String title, List<Trail.Entry> entries, long after, ZoneId zone) implements Page.Titled {
        public static final int ROWS = 200;

        private static final Pattern SUBJECT = Pattern.compile("\\b(class|pupil|set|assignment|room)(?:e?s/|=)(\\d+)");

        /** Returns the pages of what an entry names, each with its words. They may have been deleted since. */
        public Map<String, String> subjects(Trail.Entry entry, Language reader) {
            Map<String, String> pages = new LinkedHashMap<>();
            SUBJECT.matcher(entry.what())
                    .results()
                    .forEach(named -> pages.put(
                            "/teacher/" + named.group(1) + (named.group(1).equals("class") ? "es/" : "s/")
                                    + named.group(2),
                            reader.words("web.trail.of." + named.group(1), named.group(2))));
            return pages;
        }

        public String when(Trail.Entry entry, Language reader) {
            OffsetDateTime time = OffsetDateTime.ofInstant(entry.at(), zone).truncatedTo(ChronoUnit.MINUTES);
            return reader.day("day.whole", time.toLocalDate()) + ", " + time.toLocalTime();
        }
    }

    @Inject
    public SchoolPages {}

    public void staff(Request request) {
        staff(request, "");
    }

    public void add(Request request) {
        try {
            Account account = accounts.add(request.field("name"), Rank.withId(request.field("role")));
            trail.note(request.viewer(), Trail.Deed.CHANGED_STAFF, request.inBrief() + " " + account.name());
            show(request, account, link(account));
        } catch (InputException refusal) {
            staff(request, request.refuse(400, refusal));
        }
    }

    public void colleague(Request request) {
        show(request, request.find(accounts::find), "");
    }

    public void act(Request request) {
        Account account = request.find(accounts::find);
        // The last administrator must not shut themselves out.
        boolean self = account.id() == request.viewer().id();
        String link = "";
        switch (request.path("action")) {
            case "change" -> {
                accounts.setRank(account, self ? account.rank() : Rank.withId(request.field("role")));
                access.setClasses(account, request.sent().numbers("class"));
            }
            case "out" -> accounts.endSessions(account);
            case "reset" -> link = link(other(account, self));
            case "remove" -> accounts.remove(other(account, self));
            default -> throw Refusal.notFound();
        }
        trail.note(request.viewer(), Trail.Deed.CHANGED_STAFF, request.inBrief() + " " + account.name());
        if (link.isEmpty()) {
            request.redirect("/teacher/staff");
        } else {
            show(request, account, link);
        }
    }

    public void log(Request request) {
        long after = request.sent().number("after").orElse(0);
        request.show(new TrailPage(
                request.reader().words("web.trail.title"), trail.latest(after, TrailPage.ROWS), after, clock.zone()));
    }

    /** Notes whatever an adult has been sent as a file. */
    public void noteDownload(Request request) {
        if (request.answer().hasHeader("Content-Disposition")) {
            request.knownViewer().ifPresent(viewer -> trail.note(viewer, Trail.Deed.EXPORTED, request.inBrief()));
        }
    }

    private static Account other(Account account, boolean self) {
        if (self) {
            throw new Refusal(403, "web.staff.notYours");
        }
        return account;
    }

    private String link(Account account) {
        return site.staffAddress() + "/staff/welcome?key=" + accounts.invite(account);
    }

    private void staff(Request request, String refusal) {
        request.show(
                new SchoolPage(request.reader().words("web.staff.title"), accounts.all(), site.isPublic(), refusal));
    }

    private void show(Request request, Account account, String link) {
        request.show(new ColleaguePage(
                account.name(),
                account,
                access.classes(request.viewer()),
                access.classesOf(account),
                account.id() == request.viewer().id(),
                link));
    }
}
