package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Text;
import java.util.Optional;

/** The course, from sums within 5 to the topics of year 6. */
final class Learn implements Game {
    private static final Option<Optional<String>> LEVEL = Option.choice(
                    "level",
                    "Stay at this level, in place of the player's own.",
                    Level.COURSE.stream().map(Level::id).toArray(String[]::new))
            .optional()
            .with(Option.Trait.LEVEL);
    private static final Option<Integer> QUESTIONS = Option.number(
                    "questions", "How many steps a lesson has; a fact that is shown is one.", 12, 200)
            .withDefault("20")
            .with(Option.Trait.ADVANCED);

    static final Mode MODE = Mode.of("learn", Learn.class)
            .withSummary("Step by step, from first sums to fractions.")
            .withRules("First we see what you can do. Then each lesson has something new and something you"
                    + " know. If you are stuck, a picture helps. When you know a level, you move on along the"
                    + " map.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(LEVEL, Tutor.ALOUD, QUESTIONS)
            .withRevision(2)
            .adaptive();

    @Override
    public void play(Match match) {
        Player player = match.player();
        Bookmark bookmark = new Bookmark(player.bookmark());
        Optional<Level> fixed = match.option(LEVEL).flatMap(Level::named);
        boolean isTopic = fixed.or(bookmark::level).flatMap(Level::topic).isPresent();
        Tutor tutor = new Tutor(match, isTopic ? TopicLesson.steps(match.option(QUESTIONS)) : match.option(QUESTIONS));
        if (fixed.isEmpty() && bookmark.level().isEmpty()) {
            bookmark.moveTo(Placement.find(match, tutor));
            // A place that rests on the age alone is not kept yet, since that may be put right.
            if (!player.attempts().isEmpty()) {
                player.keepBookmark(bookmark.toString());
            }
        }
        Level level = fixed.or(bookmark::level).orElseThrow();
        Lesson lesson = level.topic().isPresent()
                ? new TopicLesson(match, tutor, level, bookmark.notesOn(level), fixed.isEmpty())
                : new FactLesson(match, tutor, level, bookmark.notesOn(level), fixed.isEmpty());
        lesson.teach();
        bookmark.note(level, lesson.notes());

        Optional<Level> next = level.next(player.age()).filter(any -> fixed.isEmpty() && lesson.isPassed());
        next.ifPresent(bookmark::moveTo);
        player.keepBookmark(bookmark.toString());
        player.say(
                !lesson.isPassed()
                        ? lesson.standing()
                        : fixed.isEmpty() && next.isEmpty()
                                ? Text.of("learn.finished")
                                : Text.of("learn.passed", level.name()));
        next.ifPresent(ahead -> player.say(Text.of("learn.next", ahead.name())));
        tutor.finish(next.orElse(level));
    }
}
