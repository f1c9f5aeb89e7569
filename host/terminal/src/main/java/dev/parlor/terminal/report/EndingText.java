package dev.parlor.terminal.report;

import dev.parlor.api.Text;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.DailyResult;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Winners;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.List;

/** What the host says after a game's last words. */
public final class EndingText {
    private EndingText() {}

    public static List<Text> lines(SeatView view, Ending ending) {
        List<Text> lines = new ArrayList<>();
        int score = view.scene().score();
        if (ending.scoring() != ScoringChoice.OWN && view.match().players().size() == 1) {
            lines.add(Wording.text("ending.scoreBy", ending.scoring().id(), score));
        }
        if (ending.ranking().kind() == Ranking.Kind.ADAPTIVE) {
            lines.add(Wording.text("terminal.seeProgress", view.match().game()));
        }
        ending.ranking().inWords(view.player(), score, view.match().rules()).ifPresent(lines::add);
        ending.daily().map(EndingText::daily).ifPresent(lines::addAll);
        ending.code().ifPresent(code -> lines.add(Wording.text("terminal.share", code)));
        return lines;
    }

    /** Returns the scores of those who played together, and who has won unless all or none have. */
    public static List<Text> standings(List<SeatView> seats) {
        List<Text> lines = new ArrayList<>();
        seats.forEach(seat -> lines.add(
                Wording.text("terminal.standing", seat.player(), seat.scene().score())));
        List<SeatView> winners = Winners.among(
                seats,
                seat -> seat.ending().map(Ending::outcome).orElse(""),
                seat -> seat.scene().score());
        if (!winners.isEmpty() && winners.size() < seats.size()) {
            lines.add(Wording.text(
                    "terminal.winners",
                    String.join(", ", winners.stream().map(SeatView::player).toList())));
        }
        return lines;
    }

    /** Returns a daily's result between empty lines, to be easy to copy. */
    public static List<Text> daily(DailyResult result) {
        List<Text> lines = new ArrayList<>(result.lines());
        lines.add(0, Text.literal(""));
        lines.add(Text.literal(""));
        return lines;
    }
}
