package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Text;
import dev.parlor.api.data.Data;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Asks the first seat for the seed and for options that were not given, each once. The clock stands still meanwhile. */
final class SetupQuestions {
    private final Table table;
    private final Settings settings;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, String> answers = new TreeMap<>();
    private long seed;
    private boolean seedSettled;
    private boolean seedTyped;

    SetupQuestions(Table table, Settings settings, Setup setup) {
        this.table = table;
        this.settings = settings;
        this.seed = setup.seed();
        this.seedSettled = setup.seedGiven() || settings.mode().seedQuestion().isEmpty();
    }

    long seed() {
        if (!seedSettled) {
            String question = settings.mode().seedQuestion().orElseThrow();
            Reply reply = ask(Prompt.number(GameWording.translatable("menu.seed.ask", question))
                    .withAction("", Wording.text("match.pickSeed"))
                    .tersely());
            seedSettled = true;
            seedTyped = !reply.is("");
            if (seedTyped) {
                seed = reply.number();
            } else {
                table.player().say(Wording.text("match.seed", Long.toString(seed)));
            }
        }
        return seed;
    }

    @SuppressWarnings("unchecked") // each value came from the parser of the option with its name
    <T> T value(Option<T> option) {
        while (!values.containsKey(option.name())) {
            Reply reply = ask(prompt(option));
            String text = option.kind() == Option.Kind.FLAG ? Boolean.toString(reply.choice() == 0) : reply.text();
            try {
                values.put(option.name(), settings.parseAnswer(option, text, table.player()::say));
                answers.put(option.name(), text);
            } catch (InputException e) {
                table.player().say(e.text());
            }
        }
        return (T) requireNonNull(values.get(option.name()));
    }

    long settledSeed() {
        return seed;
    }

    Result result(Duration time, List<Result.Standing> standings) {
        return new Result(seed, seedTyped, Map.copyOf(answers), time, standings);
    }

    private Reply ask(Prompt prompt) {
        return table.ask(0, new Desk.Offer(Data.of(prompt).ask(), false, reply -> reply));
    }

    private static Prompt prompt(Option<?> option) {
        Text question = GameWording.translatable(
                "menu.option." + option.name() + ".ask", option.question().orElseThrow());
        return switch (option.kind()) {
            case NUMBER -> Prompt.number(question, option.min(), option.max());
            case CHOICE ->
                Prompt.choice(question, option.choices())
                        .withLabels(option.choices().stream()
                                .map(choice -> GameWording.translatable(
                                        "menu.option." + option.name() + ".is." + choice, choice))
                                .toList());
            case FLAG ->
                Prompt.choice(question, List.of("yes", "no"))
                        .withLabels(List.of(Wording.text("match.yes"), Wording.text("match.no")));
            case TEXT, FILE -> Prompt.text(question);
        };
    }
}
