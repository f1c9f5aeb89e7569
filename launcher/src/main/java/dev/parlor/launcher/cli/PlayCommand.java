package dev.parlor.launcher.cli;

import dev.parlor.api.Mode;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Settings;
import java.util.List;

/** {@code parlor play}. */
final class PlayCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax(
                "play",
                List.of("GAME", "[MODE]"),
                "Play a match.",
                List.of(Flag.SEED, Flag.PLAYER, Flag.PLAIN, Flag.SET));
    }

    /** A game adds flags of its own, so it is loaded before the words are parsed. */
    @Override
    public int start(Host host, List<String> words) {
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
            } else {
                Settings settings = Settings.of(game, modes.get(0), flags.given(modes.get(0), arguments));
                new Matches(host, arguments)
                        .play(settings, arguments.number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE));
            }
            return 0;
        }
    }

    @Override
    public int run(Host host, Arguments arguments) {
        return start(host, arguments.operands());
    }
}
