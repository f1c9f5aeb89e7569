import dev.parlor.api.*;
import java.time.Duration;
import java.util.*;

/** Everyone invents a meaning for a rare word, and then votes for the true one. The meanings are model-written. */
public final class Bluff implements SimpleGame {

    @Override
    public GameInfo info() {
        Mode mode = Mode.of("party", Bluff.class).withSeats(2, 12).withRevision(2);
        String rules = "Finding the true meaning gains 2 points, and each player whom you fool gains you 1.";
        return GameInfo.of("bluff", "Bluff", mode.withRules(rules))
                .withSummary("Invent a meaning, and spot the truth.");
    }

    @Override
    public void play(Match match) {
        List<String> words = new ArrayList<>(match.lines("bluff/words.txt"));
        Collections.shuffle(words, match.random("words"));
        for (int round = 1; round <= 3; round++) {
            String word = words.get(round).split(": ", 2)[0];
            String truth = words.get(round).split(": ", 2)[1];
            match.stage().progress(round, 3);
            for (Player player : match.players()) player.progress(round, 3);
            match.draw(Screen.empty());
            match.say("What does " + word + " mean?");

            // Meanings are put in one style, so that the typing gives nobody away.
            Map<String, List<Player>> authors = new TreeMap<>(Map.of(truth, new ArrayList<>()));
            Prompt invent = Prompt.text("Invent a meaning: ").until(match.time().plusSeconds(90));
            match.askAll(player -> invent).forEach((player, reply) -> {
                String meaning = reply.text().toLowerCase(Locale.ROOT).replaceAll("[.!]+$", "");
                if (!meaning.isBlank())
                    authors.computeIfAbsent(meaning, any -> new ArrayList<>()).add(player);
            });
            List<String> meanings = new ArrayList<>(authors.keySet());
            Collections.shuffle(meanings, match.random("order"));
            // A chart's colours would not be those of a ballot, which lacks its voter's own bluff.
            match.stage()
                    .draw(Screen.empty()
                            .withList(meanings.stream().map(Item::of).toList()));

            Duration end = match.time().plusSeconds(60);
            Map<String, Integer> votes = new HashMap<>();
            var ballots = match.askAll(
                    player -> ballot(player, meanings, authors, truth).until(end));
            ballots.forEach((player, reply) -> {
                votes.merge(reply.text(), 1, Integer::sum);
                if (reply.text().equals(truth)) player.award(2, "You found the truth");
                else if (authors.containsKey(reply.text())) {
                    for (Player author : authors.get(reply.text())) author.award(1, "You fooled " + player.name());
                }
            });
            List<Bar> bars = new ArrayList<>();
            for (String meaning : meanings) {
                List<String> by =
                        authors.get(meaning).stream().map(Player::name).toList();
                String label = by.isEmpty() ? meaning : meaning + " (" + String.join(", ", by) + ")";
                bars.add(Bar.of(label, votes.getOrDefault(meaning, 0)).right(meaning.equals(truth)));
            }
            match.draw(Screen.empty().withChart(bars, match.players().size()));
            match.stage().ask(Prompt.next("Next"));
        }
        match.draw(Screen.empty());
    }

    /** Nobody can vote for their own bluff, unless it is the truth. */
    private static Prompt ballot(
            Player player, List<String> meanings, Map<String, List<Player>> authors, String truth) {
        List<String> others = meanings.stream()
                .filter(meaning ->
                        meaning.equals(truth) || !authors.get(meaning).contains(player))
                .toList();
        return others.size() > 1 ? Prompt.choice("Which is true? ", others) : Prompt.next("Nobody else has bluffed");
    }
}
