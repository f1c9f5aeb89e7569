package dev.parlor.engine.check;

import dev.parlor.api.Text;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.Step;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Looks through playthroughs of a mode with several seats for output that reached the wrong one. */
final class SeatCheck {
    /** Anything shorter turns up in other output by chance. */
    private static final int SHORTEST_SECRET = 3;

    private SeatCheck() {}

    static List<Text> faults(List<RandomPlayer.Playthrough> all) {
        int seats = all.stream().mapToInt(SeatCheck::seats).max().orElse(1);
        List<RandomPlayer.Playthrough> playthroughs =
                all.stream().filter(each -> seats(each) == seats).toList();
        List<Text> faults = new ArrayList<>();
        for (int seat = 0; seat < seats && seats > 1; seat++) {
            int it = seat;
            boolean shown = playthroughs.stream()
                    .flatMap(playthrough -> playthrough.steps().stream())
                    .flatMap(step -> step.events().stream())
                    .anyMatch(event -> event.seat() == it
                            && (event instanceof Event.Said
                                    || event instanceof Event.Drew
                                    || event instanceof Event.Posed));
            if (!shown) {
                faults.add(Wording.text("check.silentSeat", seat + 1));
            }
            if (leaks(seat, playthroughs)) {
                faults.add(Wording.text("check.leak", seat + 1));
            }
        }
        return faults;
    }

    private static int seats(RandomPlayer.Playthrough playthrough) {
        return playthrough.journal().setup().players().size();
    }

    /** A game may reveal a secret once others have moved, so only a seat's first secret, always passed on, counts. */
    private static boolean leaks(int seat, List<RandomPlayer.Playthrough> playthroughs) {
        List<Boolean> passedOn = playthroughs.stream()
                .flatMap(each -> firstSecretIsPassedOn(seat, each).stream())
                .toList();
        return passedOn.size() > 1 && !passedOn.contains(false);
    }

    private static Optional<Boolean> firstSecretIsPassedOn(int seat, RandomPlayer.Playthrough playthrough) {
        List<Move> moves = playthrough.journal().moves();
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).kind() != Move.Kind.REPLY) {
                return Optional.empty();
            }
            OpenPrompt asked =
                    playthrough.steps().get(i).promptOf(moves.get(i).seat()).orElseThrow();
            Step next = playthrough.steps().get(i + 1);
            String secret = moves.get(i).typed();
            if (asked.prompt().secret() && asked.seat() != seat) {
                return Optional.empty();
            }
            boolean accepted = next.question() != null
                    && !next.question().printed(playthrough.words()).equals(asked.printed(playthrough.words()));
            if (asked.prompt().secret()
                    && secret != null
                    && secret.length() >= SHORTEST_SECRET
                    && (accepted || (next.question() != null && next.question().seat() != seat))) {
                List<Event> others = next.events().stream()
                        .filter(event -> event.seat() != seat)
                        .toList();
                return Optional.of(Event.transcript(others, playthrough.words()).contains(secret));
            }
        }
        return Optional.empty();
    }
}
