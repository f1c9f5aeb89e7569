package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The daily: ten questions from the levels just behind a player, which are the same for all who are at one level. */
final class DailyTen implements Game {
    static final Mode MODE = Mode.of("ten", DailyTen.class)
            .withSummary("Ten questions at your own level.")
            .withRules(
                    "Ten questions on what you have learned lately. The first time, they find your level. Each right answer gains a point.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(Tutor.ALOUD)
            .withRevision(2)
            .adaptive();

    private static final int QUESTIONS = 10;
    private static final int RECENT_FACTS = 60;
    private static final int RECENT_SKILLS = 10;

    @Override
    public void play(Match match) {
        Player player = match.player();
        Tutor tutor = new Tutor(match, QUESTIONS);
        Bookmark bookmark = new Bookmark(player.bookmark());
        if (bookmark.level().isEmpty()) {
            bookmark.moveTo(Placement.find(match, tutor));
            player.keepBookmark(bookmark.toString());
        }
        Level level = bookmark.level().orElseThrow();
        Random random = match.random("problems");
        List<Fact> facts = new ArrayList<>(
                level.number() == 0
                        ? level.facts()
                        : level.earlier().stream().limit(RECENT_FACTS).toList());
        List<TopicSkill> skills = new ArrayList<>(level.earlierSkills().stream()
                .filter(skill -> level.topic().isPresent() && skill.year() >= level.year() - 1)
                .limit(RECENT_SKILLS)
                .toList());
        Collections.shuffle(facts, random);
        Collections.shuffle(skills, random);
        List<TopicSkill> topics = skills.stream().limit(tutor.stepsLeft() / 2).toList();
        facts.stream().limit(tutor.stepsLeft() - topics.size()).toList().forEach(fact -> tutor.ask(fact, level, false));
        topics.forEach(skill -> tutor.ask(skill, 1));
        tutor.finish(level);
    }
}
