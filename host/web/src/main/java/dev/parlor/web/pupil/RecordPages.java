package dev.parlor.web.pupil;

import com.google.common.primitives.Longs;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Course;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.Progress;
import dev.parlor.core.rewards.Animal;
import dev.parlor.core.rewards.Avatar;
import dev.parlor.core.rewards.Badge;
import dev.parlor.core.rewards.Profile;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.scores.Category;
import dev.parlor.core.scores.Leaders;
import dev.parlor.core.scores.Scores;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.skill.Memory;
import dev.parlor.school.marks.Growth;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.CategoryDetail;
import dev.parlor.web.view.Face;
import dev.parlor.web.view.Medal;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a pupil has to show for their play: scores, progress and badges. */
public record RecordPages(GameCatalog games, Scores scores, Memories memories, Rewards rewards, Growth.Finder growth) {
    private static final int TABLES_A_PAGE = 12;

    /**
     * One page of the score tables, as one pupil sees them.
     *
     * @param number from 1
     * @param more whether another page follows
     */
    public record ScoresPage(String title, List<Table> tables, Map<Long, Animal> animals, long number, boolean more)
            implements Page.Titled {
        public record Table(InstalledGame game, String heading, String detail, Leaders leaders) {}

        public Face face(Pupil player) {
            return new Face(player.name(), Optional.ofNullable(animals.get(player.id())));
        }
    }

    /** A pupil's own progress. */
    public record ProgressPage(String title, Face face, Growth week, List<Progress> games, Catalog installed)
            implements Page.Titled {
        public long count(Course course, Memory.Level level) {
            return games.stream()
                    .filter(each -> each.game().equals(course.game().id()))
                    .mapToLong(each -> each.count(level))
                    .sum();
        }
    }

    /** A pupil's picture, goal and badges. {@code next} has the badges of {@link Profile#next}, in its order. */
    public record MePage(String title, Pupil pupil, Profile profile, List<Medal> earned, List<Medal> next)
            implements Page.Titled {}

    @Inject
    public RecordPages {}

    public void scores(Request request) {
        Pupil viewer = request.pupil();
        Catalog installed = games.all();
        long page = Longs.constrainToRange(request.sent().number("page").orElse(1), 1, Integer.MAX_VALUE);
        List<Leaders> found = scores.leaders(viewer, (page - 1) * TABLES_A_PAGE, TABLES_A_PAGE + 1);
        if (found.isEmpty() && page > 1) {
            throw Refusal.notFound();
        }
        List<ScoresPage.Table> tables = new ArrayList<>();
        for (Leaders table : found.subList(0, Math.min(TABLES_A_PAGE, found.size()))) {
            Category category = table.category();
            installed
                    .find(category.game())
                    .ifPresent(game -> tables.add(new ScoresPage.Table(
                            game,
                            game.labels(request.reader()).name(category.mode()),
                            CategoryDetail.of(game, category, scores.today(), request.reader()),
                            table)));
        }
        request.show(new ScoresPage(
                request.reader().words("scores.title"),
                tables,
                rewards.animals(viewer.schoolClass()),
                page,
                found.size() > TABLES_A_PAGE));
    }

    public void progress(Request request) {
        Pupil pupil = request.pupil();
        request.show(new ProgressPage(
                request.reader().words("progress.title"),
                new Face(pupil.name(), rewards.animal(pupil)),
                growth.thisWeek(pupil),
                memories.progress(pupil),
                games.all()));
    }

    public void me(Request request) {
        Pupil pupil = request.pupil();
        Profile profile = rewards.profile(pupil);
        Catalog installed = games.all();
        Function<Badge, Medal> medal = badge -> Medal.of(badge, installed.find(badge.game()), request.reader());
        List<Medal> earned = profile.badges().stream().map(medal).toList();
        List<Medal> next =
                profile.next().stream().map(Profile.Next::badge).map(medal).toList();
        request.show(new MePage(pupil.name(), pupil, profile, earned, next));
    }

    /** Takes a new picture or a new goal. */
    public void choose(Request request) {
        Pupil pupil = request.pupil();
        Avatar.withId(request.field("avatar")).ifPresent(avatar -> rewards.choose(pupil, avatar));
        String goal = request.field("goal");
        if (goal.matches("\\d{1,4}")) {
            rewards.aimFor(pupil, Integer.parseInt(goal));
        }
        if (request.isFromScript()) {
            me(request);
        } else {
            request.redirect("/me");
        }
    }
}
