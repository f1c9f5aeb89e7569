package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Text;
import java.util.List;
import java.util.Optional;

/** The course, from sums within 5 to division. */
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
            .withSummary("A course from first sums to division.")
            .withRules(
                    "A few questions find where you are. After that, each lesson shows you a few new facts among ones"
                            + " that you know. A fact is mastered when you are quick as well as right. Master a level, and"
                            + " you move on along the map.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(LEVEL, Tutor.ALOUD, QUESTIONS)
            .adaptive();

    private static final double PASS = 0.9;

    @Override
    public void play(Match match) {
        Player player = match.player();
        Tutor tutor = new Tutor(match, match.option(QUESTIONS));
        Optional<Level> fixed = match.option(LEVEL).flatMap(Level::named);
        Optional<Level> own = Level.in(player.bookmark());
        Trouble trouble = new Trouble(player.bookmark());
        if (fixed.isEmpty() && own.isEmpty()) {
            player.say(Text.of("learn.placing"));
            own = Optional.of(Placement.find(tutor, match.random("placement")));
            player.keepBookmark(own.get().id() + trouble);
        }
        Level level = fixed.isPresent() ? fixed.get() : own.orElseThrow();
        Lesson lesson = new Lesson(
                player,
                level,
                fixed.isPresent() ? List.of() : level.earlier(),
                trouble,
                tutor.stepsLeft(),
                match.random("problems"));
        while (tutor.stepsLeft() > 0) {
            Lesson.Step step = lesson.next();
            if (step.shown()) {
                tutor.show(step.fact(), level);
            } else {
                lesson.answered(
                        step, tutor.ask(step.fact(), level, step.helped()).isRight());
            }
        }
        if (fixed.isEmpty()
                && tutor.mastered(level) >= Math.round(PASS * level.facts().size())
                && level.next().isPresent()) {
            player.say(Text.of("learn.passed", level.name()));
            level = level.next().get();
            own = Optional.of(level);
        }
        player.keepBookmark(own.map(Level::id).orElse("") + trouble);
        player.say(Text.of(
                "learn.level",
                level.name(),
                tutor.mastered(level),
                level.facts().size()));
        tutor.finish(level);
    }
}
