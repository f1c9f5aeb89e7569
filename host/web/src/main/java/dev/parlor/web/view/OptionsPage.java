package dev.parlor.web.view;

import dev.parlor.api.InputException;
import dev.parlor.core.play.SaveStore;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionRefusal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.questions.read.Dialect;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A mode's rules and options, before a pupil's match or the teacher's room.
 *
 * @param refusal why the choices were refused
 *
 */
public record OptionsPage(
        InstalledGame game, ModeInfo mode, boolean teacher, SaveStore.Choices choices, Optional<InputException> refusal)
        implements Page {

    public static OptionsPage of(InstalledGame game, ModeInfo mode, boolean teacher, SaveStore.Choices choices) {
        return new OptionsPage(game, mode, teacher, choices, Optional.empty());
    }

    @Override
    public String title(Language reader) {
        return game.title(reader);
    }

    public OptionsPage refused(InputException why) {
        return new OptionsPage(game, mode, teacher, choices, Optional.of(why));
    }

    public List<Field> fields(Language reader) {
        return mode.options().stream()
                .filter(option -> teacher ? !isAboutSet(option) : !option.needsFile())
                .map(option ->
                        Field.of(game.labels(reader), mode, option, value(option), teacher, refusalOf(option, reader)))
                .toList();
    }

    /** Returns a refusal that belongs to none of the fields, or nothing. */
    public String otherRefusal(Language reader) {
        return refusal.filter(any -> fields(reader).stream()
                        .allMatch(field -> field.refusal().isEmpty()))
                .map(why ->
                        game.words(reader).printed(why instanceof OptionRefusal reason ? reason.forForm() : why.text()))
                .orElse("");
    }

    /** Returns whether More options holds anything that should not be overlooked. */
    public boolean showsMore(Language reader) {
        return choices.scoring() != ScoringChoice.OWN
                || fields(reader).stream().anyMatch(field -> field.isAdvanced() && isChanged(field, reader));
    }

    public boolean isUsual(Language reader) {
        return choices.scoring() == ScoringChoice.OWN
                && fields(reader).stream().noneMatch(field -> isChanged(field, reader));
    }

    /** The teacher's form has controls of its own for a set, and for how its file is read. */
    private boolean isAboutSet(OptionInfo option) {
        return mode.setOption()
                .filter(set -> set.equals(option)
                        || (option.needsFile()
                                && Stream.of(Dialect.Setting.values())
                                        .filter(setting -> setting != Dialect.Setting.LANGUAGE)
                                        .anyMatch(setting -> setting.id().equals(option.name()))))
                .isPresent();
    }

    private boolean isChanged(Field field, Language reader) {
        return !field.refusal().isEmpty()
                || !field.value()
                        .equals(game.labels(reader)
                                .defaults(mode)
                                .getOrDefault(
                                        field.option().name(),
                                        field.option().defaultText().orElse("")));
    }

    private String value(OptionInfo option) {
        OptionValue given = choices.options().get(option.name());
        return given == null ? option.defaultText().orElse("") : given.text();
    }

    private String refusalOf(OptionInfo option, Language reader) {
        return refusal.map(why ->
                        why instanceof OptionRefusal reason && reason.field().equals(option.name())
                                ? game.words(reader).printed(reason.forForm())
                                : "")
                .orElse("");
    }
}
