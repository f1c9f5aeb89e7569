package dev.parlor.api;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Deals one player's questions: first those that are due, then new ones, then known ones, and a miss comes back a few
 * questions later. It fills the progress bar as it goes.
 *
 * <pre>{@code
 * for (Question question : player.deck(questions).limit(10)) {
 *     player.ask(question);
 * }
 * }</pre>
 *
 * <p>A question is known by its skill, and one that names none is given {@link Skill#of(Question)}. Set a deck up before
 * the loop, and loop over it once.
 */
public final class Deck implements Iterable<Question> {
    private static final int GAP = 4;
    private static final int MOST_RETURNS = 2;
    private static final int ENDLESS_GAP = 5;
    private static final int LONGEST_ENDLESS_GAP = 12;

    /** Whose turn it is in an endless deck: the due, new or known pile. An empty one passes its turn on. */
    private static final String TURNS = "DNDNDNDNDK";

    private enum Style {
        USUAL,
        ONCE,
        ENDLESS
    }

    private record Return(Question question, int at, int misses) {}

    private final Player player;
    private final Random random;
    private final Deque<Question> due = new ArrayDeque<>();
    private final Deque<Question> unseen = new ArrayDeque<>();
    private final Deque<Question> known = new ArrayDeque<>();
    private List<Question> unsorted;
    private final List<Return> returns = new ArrayList<>();
    private final Map<String, Integer> misses = new HashMap<>();

    /** Those answered right in this match, oldest first, for when an endless deck's piles run out. */
    private final List<Question> done = new ArrayList<>();

    private Style style = Style.USUAL;
    private int limit = Integer.MAX_VALUE;
    private int dealt;
    private int drawn;
    private @Nullable Question latest;
    private int attemptsSeen;

    private Deck(Player player, List<Question> questions, Random random) {
        this.player = player;
        this.random = random;
        unsorted = new ArrayList<>(questions);
        Collections.shuffle(unsorted, random);
    }

    /** As {@link Player#deck}, shuffled by a stream of the game's choice. */
    public static Deck of(Player player, List<Question> questions, Random random) {
        return new Deck(player, questions, random);
    }

    /** Deals at most so many different questions, or in an endless deck exactly so many in all. Returns this deck. */
    public Deck limit(int most) {
        Require.that(most >= 0, "A deck cannot have " + most + " questions");
        limit = most;
        return this;
    }

    /** Brings no miss back. Returns this deck. */
    public Deck once() {
        style = Style.ONCE;
        return this;
    }

    /**
     * Makes it a drill, which mixes due, new and known questions and goes round again. Each further miss of a question
     * waits longer, so that a few stubborn ones leave room for others. Returns this deck.
     */
    public Deck endless() {
        style = Style.ENDLESS;
        return this;
    }

    /** Returns how many it has dealt, which is the number of the latest. */
    public int dealt() {
        return dealt;
    }

    /** Returns how many it will have dealt in all, if nothing more is missed. */
    public int size() {
        sort();
        int piled = due.size() + unseen.size() + known.size();
        return style == Style.ENDLESS && dealt + piled > 0
                ? limit
                : dealt + returns.size() + Math.min(limit - drawn, piled);
    }

    @Override
    public Iterator<Question> iterator() {

        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                noteMiss();
                return dealt < size();
            }

            @Override
            public Question next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The deck is empty");
                }
                return deal();
            }
        };
    }

    private Question deal() {
        int total = size();
        dealt++;
        // A first miss goes before one that keeps coming back.
        Question next = returns.stream()
                .filter(waiting -> waiting.at() <= dealt)
                .min(Comparator.comparingInt(Return::misses))
                .map(Return::question)
                .orElseGet(this::draw);
        boolean returned = returns.removeIf(waiting -> key(waiting.question()).equals(key(next)));
        latest = next;
        if (total < Integer.MAX_VALUE) {
            player.progress(dealt, total);
        }
        Question skilled = next.skill().isPresent() ? next : next.withSkill(Skill.of(next));
        if (!returned) {
            return skilled;
        }
        // Its answer has just been shown.
        return (style == Style.USUAL ? skilled.withHints(1) : skilled).asRetry();
    }

    private Question draw() {
        char turn = style == Style.ENDLESS ? TURNS.charAt(drawn % TURNS.length()) : 'D';
        for (Deque<Question> pile : List.of(turn == 'D' ? due : turn == 'N' ? unseen : known, due, unseen, known)) {
            if (!pile.isEmpty() && drawn < limit) {
                drawn++;
                return pile.remove();
            }
        }
        // One among the older half, so that neither the order nor the latest question repeats.
        return style == Style.ENDLESS && (done.size() > 1 || returns.isEmpty())
                ? done.remove(random.nextInt(Math.max(1, done.size() / 2)))
                : returns.get(0).question();
    }

    /** Looks at how the latest question went. */
    private void noteMiss() {
        Question question = latest;
        List<Attempt> attempts = player.attempts();
        if (question == null) {
            attemptsSeen = attempts.size();
            return;
        }
        String key = key(question);
        boolean missed = attempts.subList(attemptsSeen, attempts.size()).stream()
                .anyMatch(attempt -> !attempt.isRight() && !attempt.isHint());
        attemptsSeen = attempts.size();
        latest = null;
        if (!missed) {
            done.add(question);
            return;
        }
        int count = misses.merge(key, 1, Integer::sum);
        if (style == Style.ENDLESS) {
            returns.add(new Return(question, dealt + Math.min(count * ENDLESS_GAP, LONGEST_ENDLESS_GAP), count));
        } else if (style == Style.USUAL && count <= MOST_RETURNS) {
            returns.add(new Return(question, dealt + GAP, count));
        }
    }

    /** A set may be large and every pupil of a class has a deck of it, so no more is kept than can be dealt. */
    private void sort() {
        if (unsorted.isEmpty()) {
            return;
        }
        Set<String> met = new HashSet<>(player.dueSkills());
        met.addAll(player.knownSkills());
        Map<String, Question> left = new LinkedHashMap<>();
        for (Question question : unsorted) {
            String key = key(question);
            if (left.size() - met.size() < limit || met.contains(key)) {
                left.put(key, question);
            }
        }
        unsorted = List.of();
        player.dueSkills().stream().map(left::remove).filter(Objects::nonNull).forEach(due::add);
        player.knownSkills().stream().map(left::remove).filter(Objects::nonNull).forEach(known::add);
        unseen.addAll(left.values());
    }

    private static String key(Question question) {
        return question.skill().map(Skill::key).orElseGet(() -> Skill.keyOf(question));
    }
}
