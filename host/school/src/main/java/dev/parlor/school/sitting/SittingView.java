package dev.parlor.school.sitting;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Panel;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Task;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.school.paper.Paper;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A sitting as a front end draws any match. It depends on no answer that was given. */
record SittingView(Paper paper, Sitting sitting) {
    SeatView at(Duration now, Pupil pupil) {
        MatchHeading heading = new MatchHeading(
                OptionalLong.of(sitting.match()),
                paper.game(),
                Text.literal(paper.title()),
                paper.mode(),
                MatchRules.of(new Origin.Assigned(sitting.test(), true)),
                List.of(pupil.name()),
                paper.letters(),
                GameWording.NONE);
        Paper.Item item = item();
        if (sitting.shown().isPresent()) {
            Stream<Text> warmUp = Stream.of(Wording.text("paper.warmUp"))
                    .filter(any -> item.entry().isEmpty());
            Scene scene = scene(
                    Stream.concat(warmUp, item.lead().lines().stream().map(Text::literal)),
                    item.panel(),
                    Optional.of(Text.literal(item.text())),
                    Optional.empty());
            Optional<Duration> left = sitting.due().map(due -> due.compareTo(now) > 0 ? due.minus(now) : Duration.ZERO);
            return new SeatView(heading, 0, scene, new Turn.Asked(prompt(), left), Ranking.Kind.NONE);
        }
        if (sitting.ready().compareTo(now) > 0) {
            // The keys keep their place meanwhile.
            Task.Given blank = new Task.Given(prompt(), "", "", "");
            Scene scene = scene(
                    Stream.empty(),
                    Panel.EMPTY,
                    Optional.empty(),
                    Optional.of(blank).filter(any -> item.choices().isEmpty()));
            return new SeatView(
                    heading, 0, scene, new Turn.Paused(sitting.ready().minus(now)), Ranking.Kind.NONE);
        }
        List<String> intro = item.lead().intro().orElse(List.of());
        Stream<Text> lines = intro.isEmpty()
                ? Stream.of(
                        sitting.place() > 0 && paper.number(sitting.place()) == 1
                                ? Wording.text("paper.nowCounts")
                                : Wording.text("paper.ready"))
                : intro.stream().map(Text::literal);
        return new SeatView(
                heading,
                0,
                scene(lines, Panel.EMPTY, Optional.empty(), Optional.empty()),
                new Turn.Ready(),
                Ranking.Kind.NONE);
    }

    /** Unless the question has a short clock of its own, a pupil who does not know needs another way on. */
    OpenPrompt prompt() {
        Optional<Paper.Clock> clock = item().clock();
        Ask ask = new Ask(
                Text.literal(""),
                item().control(),
                clock.filter(own -> own.takesDraft() || paper.endless()).isEmpty()
                        ? Map.of("", Wording.text("paper.skip"))
                        : Map.of(),
                clock.map(Paper.Clock::limit),
                false,
                clock.filter(Paper.Clock::takesDraft).isPresent(),
                false);
        return new OpenPrompt(sitting.place(), 0, ask, ask, true, Duration.ZERO);
    }

    private Scene scene(Stream<Text> lines, Panel panel, Optional<Text> question, Optional<Task.Given> last) {
        int number = paper.number(sitting.place());
        Task task = new Task(
                sitting.place(),
                number,
                paper.endless() || number == 0 ? 0 : paper.counted().size(),
                List.of(),
                question,
                last,
                Optional.empty());
        return new Scene(
                List.of(),
                List.of(),
                List.of(),
                lines.map(line -> new Line(Tone.PLAIN, line)).toList(),
                Tone.PLAIN,
                panel,
                0,
                true,
                task,
                sitting.place());
    }

    private Paper.Item item() {
        return paper.items().get(sitting.place());
    }
}
