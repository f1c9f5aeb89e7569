package dev.parlor.launcher.commands;

import dev.parlor.api.Text;
import dev.parlor.terminal.Console;

/** Asks before something that is hard to undo. A script is not asked. */
final class Confirmation {
    private Confirmation() {}

    static boolean isGiven(Console console, Text question) {
        return !console.streams().inputIsTerminal()
                || console.lines()
                        .ask(console.reader().words(question))
                        .orElse("")
                        .matches("(?iu)y(es)?|" + console.reader().setting("keys.yes") + "|"
                                + console.reader().setting("match.yes"));
    }
}
