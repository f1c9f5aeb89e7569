package dev.parlor.web.view;

import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.engine.load.GameLabels;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import java.util.ArrayList;
import java.util.List;

/**
 * One option in a form.
 *
 * @param picks the tick boxes or round buttons, where it has them
 * @param refusal why its value was refused, or empty
 */
public record Field(
        OptionInfo option, Control control, String label, String help, String value, List<Pick> picks, String refusal) {
    /** What the hidden field before a set of tick boxes holds. */
    public static final String TICKS = "(ticks)";

    public enum Control {
        TICKS,
        ROUND,
        SWITCH,
        LANGUAGE,
        TYPED,
        FILE
    }

    public record Pick(String value, String label, boolean chosen) {}

    static Field of(GameLabels words, ModeInfo mode, OptionInfo option, String value, boolean teacher, String refusal) {
        Control control = control(option, mode, teacher);
        List<String> chosen = control == Control.TICKS ? option.ticked(value) : List.of(value);
        List<Pick> picks = new ArrayList<>();
        if (control == Control.ROUND
                && option.defaultText().isEmpty()
                && !option.required()
                && !words.defaults(mode).containsKey(option.name())) {
            picks.add(new Pick("", words.words().reader().words("web.options.any"), value.isEmpty()));
        }
        for (String each : option.kind() == Option.Kind.CHOICE ? option.choices() : option.suggestions()) {
            picks.add(new Pick(each, words.value(mode, option, each), chosen.contains(each)));
        }
        String help = words.help(mode, option);
        help = help.isEmpty() && control == Control.TYPED ? words.description(mode, option) : help;
        return new Field(option, control, words.label(mode, option), help, value, picks, refusal);
    }

    public static String nameOf(OptionInfo option) {
        return "option-" + option.name();
    }

    public static boolean isTicked(OptionInfo option) {
        return option.traits().contains(Option.Trait.MANY_VALUED)
                && !option.suggestions().isEmpty();
    }

    public String name() {
        return nameOf(option);
    }

    public boolean isAdvanced() {
        return option.traits().contains(Option.Trait.ADVANCED) && !option.required();
    }

    /** Returns the keyboard that a tablet should show. Its number pad has no minus sign. */
    public String keyboard() {
        return option.kind() == Option.Kind.NUMBER && option.min() >= 0 ? "numeric" : "text";
    }

    private static Control control(OptionInfo option, ModeInfo mode, boolean teacher) {
        if (mode.setOption().isPresent() && option.name().equals(Question.LANGUAGE.name())) {
            return Control.LANGUAGE;
        }
        // A file of the teacher's own brings values of its own.
        boolean mayType = teacher
                && !option.traits().contains(Option.Trait.GROUP)
                && mode.options().stream().anyMatch(OptionInfo::needsFile);
        return switch (option.kind()) {
            case FILE -> Control.FILE;
            case FLAG -> Control.SWITCH;
            case CHOICE -> Control.ROUND;
            case NUMBER, TEXT ->
                isTicked(option)
                        ? Control.TICKS
                        : option.suggestions().isEmpty() || mayType ? Control.TYPED : Control.ROUND;
        };
    }
}
