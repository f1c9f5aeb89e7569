package dev.parlor.launcher.cli;

import java.util.List;

/** {@code parlor daily}. */
final class DailyCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax(
                "daily",
                List.of("[GAME]"),
                "Play the match that everyone gets today.",
                List.of(Flag.PLAYER, Flag.PLAIN));
    }

    @Override
    public int run(Host host, Arguments arguments) {
        Matches matches = new Matches(host, arguments);
        arguments.operand(0).ifPresentOrElse(matches::daily, matches::nextDaily);
        return 0;
    }
}
