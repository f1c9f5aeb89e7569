package dev.parlor.web.teacher;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.SaveStore;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.school.paper.DryRun;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sitting.Papers;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.OptionsPage;
import dev.parlor.web.view.Purpose;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** One sending of the form on which a teacher chooses a mode's questions and options. It has only those that apply. */
final class ActivityForm {
    final FormValues sent;
    final OptionsPage options;
    final Optional<QuestionSet> set;
    final long seed;
    private final GameCatalog games;
    private final Sets sets;
    private final Language reader;
    private final boolean setGone;

    ActivityForm(GameCatalog games, Sets sets, Request request, Purpose purpose, boolean test) throws IOException {
        InstalledGame game = request.game(games);
        ModeInfo mode = game.mode(request.path("mode"));
        this.games = games;
        this.sets = sets;
        this.reader = request.reader();
        this.sent = request.sent();
        Optional<Long> id = sent.numbers("set").stream()
                .filter(any -> mode.setOption().isPresent())
                .findFirst();
        this.set = id.flatMap(sets::find);
        this.setGone = id.isPresent() && set.isEmpty();
        this.seed =
                sent.has("reshuffle") ? Setup.freshSeed() : sent.number("seed").orElseGet(Setup::freshSeed);

        SaveStore.Choices given = request.isGet()
                ? new SaveStore.Choices(games.defaults(game, mode, reader), ScoringChoice.OWN)
                : Forms.choices(request, mode);
        Map<String, OptionValue> values = new HashMap<>(given.options());
        boolean own = set.isPresent()
                || mode.setOption()
                        .filter(option -> option.required() || values.containsKey(option.name()))
                        .isPresent();
        ModeInfo offered = mode.offering(mode.options().stream()
                .filter(option -> purpose == Purpose.PRINT || !Papers.isTestFlag(option))
                .filter(option ->
                        !((test || purpose == Purpose.PRINT) && option.traits().contains(Option.Trait.WITHOUT_VOICE)))
                .filter(option -> mode.setOption().isEmpty()
                        || !option.traits().contains(own ? Option.Trait.WITHOUT_SET : Option.Trait.ABOUT_FILE))
                .flatMap(option ->
                        own && option.traits().contains(Option.Trait.GROUP) ? ofSet(option) : Stream.of(option))
                .toList());
        values.keySet().removeIf(name -> offered.findOption(name).isEmpty());
        String language = Question.LANGUAGE.name();
        // The form still holds the language of the set that it was drawn for.
        if (sent.has("drawn-for") && !sent.get("drawn-for").equals(sent.get("set"))) {
            values.remove(language);
        }
        set.map(QuestionSet::language)
                .filter(tag -> !tag.isEmpty())
                .ifPresent(tag -> values.putIfAbsent(language, OptionValue.text(tag)));
        this.options = OptionsPage.of(
                game, offered, true, new SaveStore.Choices(values, test ? ScoringChoice.OWN : given.scoring()));
    }

    /** Throws an {@link InputException} for a choice that the game refuses. */
    Activity activity() {
        if (setGone) {
            throw new BadInput("web.activity.setGone");
        }
        OptionalLong id = set.stream().mapToLong(QuestionSet::id).findFirst();
        Map<String, OptionValue> given = sets.into(options.choices().options(), options.mode(), id);
        ModeInfo mode = options.mode();
        PreparedMode prepared = games.prepareShared(options.game(), mode.id(), Forms.checked(mode, given, reader));
        // A mode that adapts may have nothing for a pupil of whom it knows nothing.
        if (mode.isSolo()
                && !mode.adaptive()
                && mode.setOption()
                        .filter(file -> given.containsKey(file.name()))
                        .isPresent()) {
            DryRun.requirePrompt(prepared, seed, reader);
        }
        return new Activity(prepared, options.choices().scoring(), id, reader);
    }

    /** A list of words keeps the first language that it is given, so that pupils who practise it hear that too. */
    void rememberLanguage() {
        Optional.ofNullable(options.choices().options().get(Question.LANGUAGE.name()))
                .ifPresent(tag -> set.filter(
                                list -> list.wordsAlone() && list.language().isEmpty())
                        .ifPresent(list -> sets.setLanguage(list, tag.text())));
    }

    /** The groups of a file that is uploaded with the form are not known yet, and are typed. */
    private Stream<OptionInfo> ofSet(OptionInfo option) {
        List<String> groups = set.map(sets::groups).orElse(List.of());
        return Stream.of(option.suggesting(groups)).filter(any -> set.isEmpty() || !groups.isEmpty());
    }
}
