package dev.parlor.engine.check;

import dev.parlor.api.Answer;
import dev.parlor.api.Canvas;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Step;
import dev.parlor.questions.json.SetFile;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds a mode that takes any set but gives the player nothing to go on with some. It plays two sets of one kind on one
 * seed: if all is the same up to the first answer, the question cannot have been shown.
 */
final class SetCheck {
    private SetCheck() {}

    static List<Text> faults(LoadedGame game, Mode mode, Map<String, OptionValue> options) {
        List<Text> faults = new ArrayList<>();
        for (Option<?> option : mode.options()) {
            for (String kind : option.traits().contains(Option.Trait.QUESTIONS)
                    ? List.of("words", "pictures")
                    : List.<String>of()) {
                Function<List<String>, Optional<List<Object>>> shown = answers -> {
                    Map<String, OptionValue> given = new HashMap<>(options);
                    List<Question> set =
                            answers.stream().map(answer -> sample(answer, kind)).toList();
                    given.put(option.name(), OptionValue.file("sample.zip", SetFile.write(set)));
                    return beforeFirstAnswer(game, mode, given);
                };
                Optional<List<Object>> one = shown.apply(List.of("cat", "dog", "hen", "owl"));
                if (one.isPresent() && one.equals(shown.apply(List.of("rabbit", "monkey", "spider", "donkey")))) {
                    faults.add(Wording.text("check.blank." + kind));
                }
            }
        }
        return faults;
    }

    private static Question sample(String answer, String kind) {
        Question question = Question.of("", Answer.words(answer));
        return kind.equals("words")
                ? question
                : question.withPicture(
                        new Canvas(60, 20).text(30, 10, 10, answer).picture());
    }

    /** Returns nothing where the mode refuses such a set, or records no answer to it. */
    private static Optional<List<Object>> beforeFirstAnswer(
            LoadedGame game, Mode mode, Map<String, OptionValue> options) {
        RandomPlayer.Playthrough played;
        try {
            played = RandomPlayer.play(Settings.of(game, mode, options), 0);
        } catch (InputException refused) {
            return Optional.empty();
        }
        if (played.last().failure() != null) {
            throw played.last().failure();
        }
        List<Object> shown = new ArrayList<>();
        for (Step step : played.steps()) {
            if (step.events().stream()
                    .anyMatch(event -> event instanceof Event.Scored scored
                            && !scored.attempt().isHint())) {
                return Optional.of(shown);
            }
            for (Event event : step.events()) {
                shown.addAll(event.lines(played.words()));
                Panel panel = event instanceof Event.Drew drew
                        ? drew.panel()
                        : event instanceof Event.Posed posed ? posed.panel() : Panel.EMPTY;
                panel.pictures().forEach(shown::add);
                panel.speech().ifPresent(speech -> shown.add(speech.words()));
            }
            step.open().forEach(prompt -> shown.add(prompt.printed(played.words())));
        }
        return Optional.empty();
    }
}
