package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Bar;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One question of a live quiz, from the asking to the leader's Next. */
final class LiveQuestion {
    static final int POINTS = 100;
    private static final Duration USUAL_TIME = Duration.ofSeconds(20);
    static final Option<Integer> SECONDS = Option.number(
                    "seconds", "The time for a question that has none of its own; 0 for no clock at all.", 0, 600)
            .withDefault("" + USUAL_TIME.toSeconds());
    static final Option<Boolean> SPEED = Option.flag("speed", "Give up to 100 more points for a quick right answer.");
    private static final int WRONG_SHOWN = 4;
    private static final int LONGEST_LABEL = 36;
    private static final String OTHERS = "more";

    private final Match match;
    private final Standings standings;
    private final Question question;
    private final Optional<Duration> limit;
    private final int number;
    private final int total;
    private final List<Reply> right = new ArrayList<>();

    /** By their words. The leader may still accept them. */
    private final Map<String, List<Reply>> wrong = new LinkedHashMap<>();

    LiveQuestion(Match match, Standings standings, Question bare, int number, int total) {
        this.match = match;
        this.standings = standings;
        this.question = Quizmaster.dressed(match, bare, match.random("question " + number));
        int seconds = match.option(SECONDS);
        this.limit = seconds == 0
                ? Optional.empty()
                : Optional.of(question.timeLimit().orElse(Duration.ofSeconds(seconds)));
        this.number = number;
        this.total = total;
    }

    void run() {
        standings.nextQuestion();
        announce(match.stage());
        match.players().forEach(this::announce);
        // Everyone gets the explanation, under the chart.
        Prompt prompt = Quizmaster.prompt(match, question.withExplanation("")).openToAppeal();
        Prompt timed = limit.map(time -> prompt.until(match.time().plus(time))).orElse(prompt);
        List<Reply> replies = ask(timed);
        // The leader's buttons are numbered in the order that the answers came.
        replies.sort(Comparator.comparing(reply -> reply.verdict().time()));
        for (Reply reply : replies) {
            standings.count(reply);
            if (reply.verdict().isRight()) {
                reward(reply);
            } else if (!reply.timedOut()) {
                wrong.computeIfAbsent(key(reply.text()), any -> new ArrayList<>())
                        .add(reply);
            }
        }
        discuss();
    }

    private List<Reply> ask(Prompt prompt) {
        boolean cutShort = true;
        try {
            List<Reply> replies = new ArrayList<>(match.askAll(player -> prompt).values());
            cutShort = false;
            return replies;
        } finally {
            if (cutShort) {
                match.players().stream().filter(standings::wasAsked).forEach(this::rewardLatest);
            }
        }
    }

    /** When the leader ends the quiz, an answer is only in its player's attempts. */
    private void rewardLatest(Player player) {
        Attempt latest = player.attempts().get(player.attempts().size() - 1);
        if (latest.isRight()) {
            rewardSpeed(player, latest.time());
        }
    }

    private void announce(Player player) {
        player.progress(number, total);
        player.say(Text.of(
                QuestionSource.isOwn(match) ? "heading" : "heading.letters",
                number,
                total,
                new HiddenWord(question.answer()).size()));
        player.draw(standings
                .teamOf(player)
                .map(team -> Screen.empty().withText(team))
                .orElse(Screen.empty()));
    }

    /** Shows the chart until the leader goes on. A lone odd answer may be rude, so it waits until the leader asks. */
    private void discuss() {
        int page = -1;
        while (true) {
            List<String> typed = wrong.keySet().stream()
                    .filter(words -> !isOneChoice())
                    .sorted(Comparator.comparingInt(words -> -gave(words).size()))
                    .toList();
            List<String> shown = (page < 0
                            ? typed.stream().filter(this::isLikely)
                            : typed.stream().skip(page * WRONG_SHOWN < typed.size() ? (long) page * WRONG_SHOWN : 0))
                    .limit(WRONG_SHOWN)
                    .toList();
            Screen screen = picture().withChart(bars(shown), match.players().size());
            match.draw(standings.under(
                    question.explanation().isEmpty() ? screen : screen.withText(question.explanation())));
            Prompt next = Prompt.next(Text.of(number < total ? "live.next" : "live.last"));
            for (int i = 0; i < shown.size(); i++) {
                next = next.withAction("" + (i + 1), Text.of("live.accept", shortened(shown.get(i))));
            }
            Reply reply = match.stage()
                    .ask(shown.size() < typed.size() ? next.withAction(OTHERS, Text.of("live.others")) : next);
            if (reply.is(OTHERS)) {
                page = (page + 1) * WRONG_SHOWN < typed.size() ? page + 1 : 0;
            } else if (reply.text().isEmpty()) {
                return;
            } else {
                String words = shown.get(Integer.parseInt(reply.text()) - 1);
                for (Reply accepted : gave(words)) {
                    accepted.verdict().accept();
                    reward(accepted);
                }
                wrong.remove(words);
            }
        }
    }

    private Screen picture() {
        return question.picture()
                .map(picture -> Screen.empty()
                        .withPicture(picture, question.pictureWords().orElse(Text.of("live.picture"))))
                .orElse(Screen.empty());
    }

    private List<Bar> bars(List<String> shown) {
        if (isOneChoice()) {
            return question.choices().stream()
                    .map(choice -> Bar.of(choice, (int) Stream.concat(right.stream(), gave(key(choice)).stream())
                                    .filter(reply -> reply.text().equals(choice))
                                    .count())
                            .right(question.answers().contains(choice)))
                    .toList();
        }
        List<Bar> bars =
                new ArrayList<>(List.of(Bar.of(question.answer(), right.size()).right(true)));
        shown.forEach(words -> bars.add(Bar.of(shortened(words), gave(words).size())));
        int others = wrong.keySet().stream()
                .filter(words -> !shown.contains(words))
                .mapToInt(words -> gave(words).size())
                .sum();
        if (others > 0) {
            bars.add(Bar.of(Text.of("live.otherAnswers"), others));
        }
        return bars;
    }

    private void reward(Reply reply) {
        right.add(reply);
        standings.wasRight(reply.player());
        rewardSpeed(reply.player(), reply.verdict().time());
    }

    private void rewardSpeed(Player player, Duration took) {
        long window = limit.orElse(USUAL_TIME).toMillis();
        int bonus = (int) (POINTS * Math.max(0, window - took.toMillis()) / Math.max(1, window));
        if (match.option(SPEED) && bonus > 0) {
            player.award(bonus, Text.of("live.speed"));
        }
    }

    private boolean isOneChoice() {
        return !question.choices().isEmpty() && !question.expected().kind().isList();
    }

    private boolean isLikely(String words) {
        return gave(words).size() > 1 || gave(words).get(0).verdict().kind() != Verdict.Kind.WRONG;
    }

    private List<Reply> gave(String words) {
        return wrong.getOrDefault(words, List.of());
    }

    private static String key(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_LABEL
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_LABEL - 3)) + "...";
    }
}
