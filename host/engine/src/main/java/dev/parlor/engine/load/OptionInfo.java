package dev.parlor.engine.load;

import com.google.common.primitives.Longs;
import dev.parlor.api.Option;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * An {@link Option} without its parser.
 *
 * @param asked whether the match asks for it when it is left out
 */
public record OptionInfo(
        String name,
        String description,
        Option.Kind kind,
        int min,
        int max,
        List<String> choices,
        Optional<String> defaultText,
        boolean asked,
        boolean required,
        List<String> suggestions,
        Set<Option.Trait> traits) {
    static OptionInfo of(Option<?> option) {
        return new OptionInfo(
                option.name(),
                option.description(),
                option.kind(),
                option.min(),
                option.max(),
                option.choices(),
                option.defaultText(),
                option.question().isPresent(),
                option.isRequired(),
                option.suggestions(),
                option.traits());
    }

    public OptionInfo suggesting(List<String> values) {
        return new OptionInfo(name, description, kind, min, max, choices, defaultText, asked, required, values, traits);
    }

    /** Returns what a form shows at first: the default, unless the match would ask. */
    public String initialText() {
        return asked ? "" : defaultText.orElse("");
    }

    /** Returns whether a value in its tidy form is in its range or among its choices. A game's own parser may still refuse it. */
    public boolean allows(String tidy) {
        return switch (kind) {
            case NUMBER ->
                Optional.ofNullable(Longs.tryParse(tidy))
                        .filter(number -> number >= min && number <= max)
                        .isPresent();
            case CHOICE -> choices.stream().anyMatch(tidy::equalsIgnoreCase);
            default -> true;
        };
    }

    /** Returns whether only someone who can give a file has a use for it. */
    public boolean needsFile() {
        return kind == Option.Kind.FILE || traits.contains(Option.Trait.ABOUT_FILE);
    }

    /** Returns the suggestions that the text of a many-valued option names, in their own order. */
    public List<String> ticked(String text) {
        BitSet named = new BitSet();
        for (String item : text.toLowerCase(Locale.ROOT).split(",", -1)) {
            String[] ends = place(item) >= 0 ? new String[] {item} : item.split("[-–]", 2);
            int first = place(ends[0]);
            int last = place(ends[ends.length - 1]);
            if (first >= 0 && last >= first) {
                named.set(first, last + 1);
            }
        }
        return named.stream().mapToObj(suggestions::get).toList();
    }

    private int place(String value) {
        return suggestions.stream()
                .map(each -> each.toLowerCase(Locale.ROOT))
                .toList()
                .indexOf(value.strip());
    }
}
