package dev.parlor.launcher.cli;

import dev.parlor.engine.text.Columns;
import dev.parlor.launcher.store.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code parlor history}. */
final class HistoryCommand implements Command {
    private static final Flag LIMIT =
            new Flag("limit", "N", "How many to show (default 20, and 1000 in JSON); 0 for all.");

    @Override
    public Syntax syntax() {
        return new Syntax(
                "history", List.of(), "List the latest matches, newest first.", List.of(Flag.WHOSE, LIMIT, Flag.JSON));
    }

    @Override
    public int run(Host host, Arguments arguments) {
        long asked = arguments.number(LIMIT, 0, Integer.MAX_VALUE).orElse(arguments.has(Flag.JSON) ? 1000 : 20);
        long limit = asked == 0 ? Integer.MAX_VALUE : asked;
        List<History.Entry> entries = host.store().history().latest(arguments.value(Flag.WHOSE), limit + 1);
        List<History.Entry> shown = entries.stream().limit(limit).toList();
        if (arguments.has(Flag.JSON)) {
            Json.print(
                    host.streams().out(),
                    shown.stream().map(HistoryCommand::json).toList());
        } else {
            host.streams().print(shown.isEmpty() ? List.of("No matches yet.") : table(shown));
        }
        if (entries.size() > limit && !arguments.has(LIMIT)) {
            host.streams().complain("These are the latest " + limit + "; --limit 0 shows all.");
        }
        return 0;
    }

    static Map<String, @Nullable Object> json(History.Entry entry) {
        return Json.object(
                "id",
                entry.id(),
                "game",
                entry.game(),
                "mode",
                entry.mode(),
                "player",
                entry.player(),
                "score",
                entry.score(),
                "finished",
                entry.finished(),
                "seat",
                entry.seat(),
                "outcome",
                entry.outcome(),
                "ranked",
                entry.ranked(),
                "started",
                entry.started().toString(),
                "origin",
                entry.origin().kind().name().toLowerCase(Locale.ROOT),
                "code",
                entry.code());
    }

    private static List<String> table(List<History.Entry> entries) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("ID", "WHEN", "GAME", "PLAYER", "SCORE", "RESULT"));
        for (History.Entry entry : entries) {
            String result = entry.finished() ? entry.outcome() : entry.open() ? "unfinished" : "the game failed";
            rows.add(List.of(
                    Long.toString(entry.id()),
                    entry.when(),
                    entry.game() + " " + entry.mode(),
                    entry.player(),
                    Integer.toString(entry.score()),
                    result));
        }
        return Columns.align(rows);
    }
}
