package dev.parlor.math;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Screen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Questions on the topics of years 1 to 6, which grow harder as the match goes on. */
final class Topics implements Game {
    private static final Option<Optional<String>> TOPIC = Option.choice(
                    "topic",
                    "One topic, in place of a mix.",
                    Stream.of(Topic.values()).map(Topic::id).toArray(String[]::new))
            .optional();
    private static final Option<Optional<String>> YEAR = Option.choice(
                    "year",
                    "The school year in England, where year 1 begins at five. Without it, the player's age decides.",
                    "1",
                    "2",
                    "3",
                    "4",
                    "5",
                    "6")
            .optional();
    private static final Option<Integer> QUESTIONS =
            Option.number("questions", "How many questions to ask.", 1, 200).withDefault("10");

    static final Mode MODE = Mode.of("topics", Topics.class)
            .withSummary("Fractions, money, time and more.")
            .withRules("Pick a topic and a year. There is no clock, and you may use paper. After a miss you"
                    + " see how it is done. Each right answer gains a point.")
            .scoredBy(RightAnswerScoring.class)
            .withOptions(TOPIC, YEAR, QUESTIONS, Tutor.ALOUD);

    @Override
    public void play(Match match) {
        Player player = match.player();
        int questions = match.option(QUESTIONS);
        Optional<String> topic = match.option(TOPIC);
        Optional<Integer> year = match.option(YEAR)
                .map(Integer::valueOf)
                .or(() -> player.age().stream().mapToObj(Topic::yearAt).findFirst());
        List<TopicSkill> skills = new ArrayList<>(Stream.of(Topic.values())
                .filter(each -> topic.map(each.id()::equals).orElse(true))
                .flatMap(each -> year.map(each::skillsOf).orElseGet(each::skills).stream())
                .toList());
        // Where every skill gets a turn, a match on a given year need not know its player, and so can be ranked and
        // shared.
        if (skills.size() <= questions) {
            Collections.shuffle(skills, match.random("skills"));
        } else {
            skills = Revision.weakestFirst(player, skills, TopicSkill::id, match.random("skills"));
        }
        List<TopicSkill> asked = Collections.nCopies(questions, skills).stream()
                .flatMap(List::stream)
                .limit(questions)
                .sorted(Comparator.comparingInt(TopicSkill::year))
                .toList();

        Tutor tutor = new Tutor(match, questions);
        for (int at = 0; at < questions; at++) {
            tutor.askNew(asked.get(at), at * (TopicSkill.LAST_STAGE + 1) / questions);
        }
        tutor.finish(Screen.empty());
    }
}
