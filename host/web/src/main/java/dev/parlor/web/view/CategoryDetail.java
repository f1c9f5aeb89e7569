package dev.parlor.web.view;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Option;
import dev.parlor.core.scores.Category;
import dev.parlor.engine.load.GameLabels;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Language;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a category of scores differs from the usual. Everyone sees it, so it holds no text that a player typed. */
public final class CategoryDetail {
    private CategoryDetail() {}

    public static String of(InstalledGame game, Category category, LocalDate today, Language reader) {
        List<String> parts = new ArrayList<>();
        if (!category.daily().isEmpty()) {
            parts.add(
                    category.daily().equals(today.toString())
                            ? reader.words("web.home.daily")
                            : reader.words(
                                    "scores.dailyOf", reader.day("day.ofYear", LocalDate.parse(category.daily()))));
        }
        game.findMode(category.mode())
                .ifPresent(mode -> mode.options()
                        .forEach(option -> describe(game.labels(reader), mode, option, category)
                                .ifPresent(parts::add)));
        if (category.scoring() != ScoringChoice.OWN) {
            parts.add(reader.words("web.scoring." + category.scoring()));
        }
        if (game.findMode(category.mode())
                .filter(mode -> mode.revision() == category.revision())
                .isEmpty()) {
            parts.add(reader.words("scores.otherRules"));
        }
        return String.join(" · ", parts);
    }

    /** A value is shown only if the game itself offers it. Of any other there is just the option's name. */
    private static Optional<String> describe(GameLabels words, ModeInfo mode, OptionInfo option, Category category) {
        Language reader = words.words().reader();
        Matcher flag = Pattern.compile("(?s)(?:^| )--" + option.name() + " (.*?)(?= --|$)")
                .matcher(category.options());
        String label = words.label(mode, option);
        Optional<String> ofLanguage = Optional.ofNullable(words.defaults(mode).get(option.name()));
        if (!flag.find()) {
            return ofLanguage.map(any -> reader.words("scores.standardOption", label));
        }
        if (ofLanguage.or(option::defaultText).equals(Optional.of(flag.group(1)))) {
            return Optional.empty();
        }
        String value = flag.group(1);
        if (option.kind() == Option.Kind.FLAG && value.equals("true")) {
            return Optional.of(label);
        }
        boolean plain = option.choices().contains(value)
                || value.equals("false")
                || (option.kind() == Option.Kind.NUMBER && value.matches("-?\\d{1,10}"));
        String offered = (plain ? List.of(value) : option.ticked(value))
                .stream().map(each -> words.value(mode, option, each)).collect(joining(", "));
        return Optional.of(
                offered.isEmpty()
                        ? reader.words("scores.ownOption", label)
                        : reader.words("scores.option", label, offered));
    }
}
