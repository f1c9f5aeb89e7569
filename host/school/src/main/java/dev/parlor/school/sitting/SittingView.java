package dev.parlor.school.sitting;

import com.google.common.collect.Comparators;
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
        Scene scene;
        Turn turn;
        if (sitting.shown().isPresent()) {
            Stream<Text> warmUp = item.entry().isEmpty() ? Stream.of(Wording.text("paper.warmUp")) : Stream.of();
            Stream<Text> lines =
                    Stream.concat(warmUp, item.lead().lines().stream().map(Text::literal));
            scene = scene(lines, item.panel(), Optional.of(Text.literal(item.text())), Optional.empty());
            turn = new Turn.Asked(prompt(), sitting.due().map(due -> Comparators.max(due.minus(now), Duration.ZERO)));
        } else if (sitting.ready().compareTo(now) > 0) {
            // The keys keep their place meanwhile.
            Optional<Task.Given> blank =
                    item.choices().isEmpty() ? Optional.of(new Task.Given(prompt(), "", "", "")) : Optional.empty();
            scene = scene(Stream.empty(), Panel.EMPTY, Optional.empty(), blank);
            turn = new Turn.Paused(sitting.ready().minus(now));
        } else {
            scene = scene(intro(), Panel.EMPTY, Optional.empty(), Optional.empty());
            turn = new Turn.Ready();
        }
        return new SeatView(heading, 0, scene, turn, Ranking.Kind.NONE);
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
                paper.takesDraft(item()),
                false);
        return new OpenPrompt(sitting.place(), 0, ask, ask, true, Duration.ZERO);
    }

    private Stream<Text> intro() {
        List<String> own = item().lead().intro().orElse(List.of());
        boolean afterWarmUp = sitting.place() > 0 && paper.number(sitting.place()) == 1;
        Text usual = afterWarmUp ? Wording.text("paper.nowCounts") : Wording.text("paper.ready");
        return own.isEmpty() ? Stream.of(usual) : own.stream().map(Text::literal);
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
