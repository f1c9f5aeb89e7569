package dev.parlor.launcher.cli;

import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Settings;
import dev.parlor.launcher.play.Plan;
import dev.parlor.launcher.play.ShareCode;
import dev.parlor.launcher.store.Origin;
import java.util.List;
import java.util.OptionalLong;

/** {@code parlor play}. */
final class PlayCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax(
                "play",
                List.of("GAME", "[MODE]"),
                "Play a match.",
                List.of(Flag.SEED, Flag.PLAYER, Flag.SCORING, Flag.CODE, Flag.PLAIN, Flag.SET));
    }

    /** A game adds flags of its own, so it is loaded before the words are parsed. */
    @Override
    public int start(Host host, List<String> words) {
        if (!words.contains(Flag.HELP.dashed())) {
            host.warmUp();
        }
        for (int i = 0; i < words.size(); i++) {
            if (words.get(i).startsWith(Flag.CODE.dashed() + "=")) {
                return playCode(host, words.get(i).substring(Flag.CODE.dashed().length() + 1), words);
            }
            if (i > 0 && words.get(i - 1).equals(Flag.CODE.dashed())) {
                return playCode(host, words.get(i), words);
            }
        }
        int at = Arguments.firstOperand(syntax().flags(), words);
        if (at < 0) {
            return Command.super.start(host, words);
        }
        Arguments.parse(syntax(), words.subList(0, at + 1));
        try (LoadedGame game = host.load(words.get(at))) {
            GameFlags flags = new GameFlags(game.info(), words);
            Arguments arguments = Arguments.parse(syntax().with(flags.all()), words);
            List<Mode> modes = arguments.operand(1).isPresent()
                    ? List.of(game.mode(arguments.operands().get(1)))
                    : game.info().modes();
            if (arguments.has(Flag.HELP)) {
                host.streams().print(GameFlags.help(game.info(), modes));
                host.streams().print(List.of("", "Options of every game:"));
                host.streams().print(Picocli.describe(syntax().allFlags()));
                return 0;
            }
            Settings settings = Settings.of(game, modes.get(0), flags.given(modes.get(0), arguments));
            OptionalLong seed = arguments.number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE);
            ScoringChoice scoring =
                    ScoringChoice.of(arguments.value(Flag.SCORING).orElse(ScoringChoice.OWN.id()));
            new Matches(host, arguments)
                    .play(new Plan(settings, seed, scoring, seed.isPresent() ? Origin.CHOSEN : Origin.FRESH));
            return 0;
        }
    }

    @Override
    public int run(Host host, Arguments arguments) {
        return start(host, arguments.operands());
    }

    private static int playCode(Host host, String typed, List<String> words) {
        ShareCode code = ShareCode.parse(typed);
        try (LoadedGame game = host.load(
                code.game(),
                "The code needs the game '" + code.game() + "', which is not installed; ask for its jar.")) {
            Mode mode = code.modeOf(game.info());
            GameFlags flags = new GameFlags(game.info(), List.of(mode.id()));
            Syntax syntax = new Syntax(
                    "play --code CODE",
                    List.of(),
                    "",
                    new PlayCommand().syntax().flags());
            Arguments arguments = Arguments.parse(syntax.with(flags.all()), words);
            if (arguments.has(Flag.SEED) || arguments.has(Flag.SCORING)) {
                throw new InputException("--seed and --scoring cannot go with --code, which settles both.");
            }
            Plan plan = code.plan(
                    game,
                    flags.given(mode, arguments),
                    hash -> host.keeper().attempt(store -> store.saves().file(hash)));
            new Matches(host, arguments).play(plan);
            return 0;
        }
    }
}
