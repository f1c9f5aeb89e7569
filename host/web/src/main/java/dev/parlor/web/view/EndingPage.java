package dev.parlor.web.view;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.core.rewards.Wardrobe;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.Outcomes;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.work.Homework;
import dev.parlor.school.work.Today;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a match ended for one of its seats.
 *
 * @param game unless it has been uninstalled
 * @param company its room, if it had one
 * @param job the assignment that it was for, if it was for one
 * @param address where others reach the server
 * @param day where a match without a room leaves its player
 */
public record EndingPage(
        SeatView view,
        String path,
        Ending ending,
        Optional<InstalledGame> game,
        String address,
        Optional<Company> company,
        Optional<Homework.Job> job,
        Optional<Day> day)
        implements Page {
    /**
     * A player's day so far.
     *
     * @param steps of Today, which are none unless the match was one of them
     * @param place at the daily, if the match was one and they have a place
     */
    public record Day(Today.Steps steps, Wardrobe.Purse purse, Optional<Integer> place) {}

    /** Returns whether the match was a step of Today. */
    public boolean inToday() {
        return !ending.state().isFailure()
                && day.filter(own -> !own.steps().all().isEmpty()).isPresent();
    }

    /** Returns what is said of a daily's place. */
    public String placeInWords(Language reader) {
        return view.scene().score() < 0
                ? reader.words("web.daily.private")
                : day.flatMap(Day::place)
                        .map(place -> reader.words("web.daily.place", place))
                        .orElse(
                                ending.ranking().kind() == Ranking.Kind.ADAPTIVE
                                        ? reader.words("web.daily.ownLevel")
                                        : reader.words("web.daily.unplaced"));
    }

    @Override
    public String title(Language reader) {
        return game.map(installed -> installed.title(reader))
                .orElse(words(reader).printed(view.match().title()));
    }

    /** Held words, the next game or a new partner may still come. */
    @Override
    public String events() {
        return company.filter(each -> each.room().state() != Room.State.CLOSED).isPresent() ? "/events" : "";
    }

    /** Returns whether the room's game goes on, so that it may have another match for this player. */
    public boolean roomGoesOn() {
        return company.filter(each -> !each.room().hasEnded()).isPresent();
    }

    public Optional<Long> room() {
        return view.match().rules().room();
    }

    /** A daily goes by its day, since it may be finished or looked at on another. */
    public String modeName(Language reader) {
        String mode = view.match().mode();
        return view.match()
                .rules()
                .daily()
                .map(day -> reader.words("scores.dailyOf", reader.day("day.ofYear", day)))
                .or(() -> game.map(installed -> installed.labels(reader).name(mode)))
                .orElse(mode);
    }

    public boolean canPlayAgain() {
        MatchRules rules = view.match().rules();
        return (rules.isOwn() || rules.set().isPresent())
                && view.match().players().size() == 1
                && game.isPresent();
    }

    /** Returns where Play again is sent. */
    public String again() {
        MatchHeading match = view.match();
        return match.rules()
                .set()
                .map(set -> "/sets/" + set + "/" + match.game() + "/" + match.mode())
                .orElse(path + "/again");
    }

    public Optional<Podium> podium() {
        boolean played = !ending.state().isFailure() && !(ending.state() == Ending.State.STOPPED && roomGoesOn());
        return company.filter(any -> played)
                .flatMap(each -> each.gathering().resultOf(view.match().id().orElseThrow()))
                .map(Podium::new);
    }

    public boolean isNewBest() {
        return ending.daily().isEmpty()
                && ending.ranking().isNewBest(view.scene().score());
    }

    public boolean celebrates() {
        return view.scene().score() >= 0
                && (isNewBest()
                        || !ending.badges().isEmpty()
                        || ending.outcome().equals("won")
                        || day.filter(own -> own.steps().isDone()).isPresent());
    }

    public String headline(Language reader) {
        return switch (ending.state()) {
            case RESIGNED -> reader.words("web.match.resigned");
            case STOPPED ->
                view.match().rules().assignment().isEmpty()
                                && company.filter(each -> each.room().opener().isEmpty())
                                        .isEmpty()
                        ? reader.words("web.match.ended")
                        : reader.words("web.match.stopped");
            // A failure's own words may quote an answer.
            case FAILED -> reader.words("web.match.failed", title(reader));
            case SWITCHED_OFF -> reader.words("web.match.switchedOff", title(reader));
            case CHANGED -> title(reader);
            case FINISHED, HELD ->
                switch (ending.outcome()) {
                    // Solving a puzzle beside others is no win over them, which the podium decides.
                    case "won" ->
                        company.filter(each -> each.room().mostSeats() == 1).isPresent()
                                ? reader.words("web.match.done")
                                : reader.words("web.match.won");
                    case "lost" -> reader.words("web.match.lost");
                    case "drawn" -> reader.words("web.match.drawn");
                    default ->
                        inToday() && job.stream().allMatch(Homework.Job::isDone)
                                ? (day.get().steps().isDone()
                                        ? reader.words("web.today.done")
                                        : reader.words("web.today.step"))
                                : isNewBest()
                                        ? reader.words("web.match.newBest")
                                        : ending.timedOut()
                                                ? reader.words("web.match.timeUp")
                                                : reader.words("web.match.done");
                };
        };
    }

    /** Returns what the host adds to the score. */
    public List<String> notes(Language reader) {
        boolean held = ending.state() == Ending.State.HELD;
        Optional<Integer> best =
                ending.ranking().earlierBest().filter(any -> ending.daily().isEmpty());
        return Stream.of(
                        held && ending.outcome().matches("\\d.*")
                                ? reader.words(Outcomes.inWords(ending.outcome()))
                                : "",
                        held ? reader.words("web.match.held") : "",
                        ending.state() == Ending.State.CHANGED ? reader.words("web.match.changed", title(reader)) : "",
                        reader.words(Unranked.why(ending.ranking().kind())),
                        best.map(score -> isNewBest()
                                        ? reader.words("web.match.oldBest", score)
                                        : reader.words("ranking.best", score))
                                .orElse(""))
                .filter(note -> !note.isEmpty())
                .toList();
    }

    private GameWords words(Language reader) {
        return view.match().words(reader);
    }

    /** Returns the game's last words. */
    public List<Line> lastWords(Language reader) {
        // A last "Yes!" would push Today's next step off a phone's screen.
        return Line.shown(
                Stream.concat(
                                view.scene().response().stream()
                                        .filter(line -> !inToday() || line.tone() != Tone.RIGHT),
                                view.scene().lines().stream())
                        .toList(),
                words(reader));
    }

    public List<Line> earlier(Language reader) {
        return Line.shown(view.scene().earlier(), words(reader));
    }

    /** Returns the panel, without a keyboard or a word that was never filled in. */
    public List<Block> panel(Language reader) {
        return words(reader).shown(view.scene().panel()).blocks().stream()
                .filter(block -> !(block instanceof Block.Keyboard))
                .filter(block ->
                        !(block instanceof Block.Slots slots && slots.letters().contains("")))
                .toList();
    }

    public List<Medal> medals(Language reader) {
        return Stream.concat(ending.badges().stream(), day.stream().flatMap(own -> own.steps().earned().stream()))
                .map(badge -> Medal.of(badge, game, reader))
                .toList();
    }

    /** Returns what to send to a friend. It ends with a link that opens the same match. */
    public Optional<String> share(Language reader) {
        // The code of a daily's questions would use up the friend's ranked try.
        boolean isDaily = view.match().rules().daily().isPresent();
        return ending.daily()
                .map(daily -> daily.lines().stream().map(reader::words).collect(joining("\n")))
                .or(() -> ending.code()
                        .map(any -> reader.words("web.share.text", view.scene().score(), title(reader))))
                .map(words -> words + "\n" + address + "/join?code="
                        + (isDaily
                                ? JoinPage.DAILY + view.match().game()
                                : ending.code().orElseThrow()));
    }
}
