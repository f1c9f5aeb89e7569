package dev.parlor.math;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One problem, such as 8 * 7. */
record Fact(int left, Operation operation, int right) {
    /** The tables run from 1 to this. */
    static final int LAST_TABLE = 12;

    /** A slower answer was worked out, and not known by heart. */
    static final Duration FLUENT_TIME = Duration.ofSeconds(6);

    /** Returns a sum or product of two numbers, or the subtraction or division that undoes it and leaves the second. */
    static Fact of(int first, Operation operation, int second) {
        return switch (operation) {
            case ADD, MUL -> new Fact(first, operation, second);
            case SUB -> new Fact(first + second, operation, first);
            case DIV -> new Fact(first * second, operation, first);
        };
    }

    int answer() {
        return operation.apply(left, right);
    }

    Question question() {
        Question question = Question.of(Text.of("fact.asked", text()), Answer.number(answer()));
        return skill().map(question::withSkill).orElse(question);
    }

    /** Returns the key of its skill, such as {@code 8*7}. Players' memories are stored under it, so it must not change. */
    String key() {
        return left + operation.sign + right;
    }

    /** Only facts within the tables are learned by heart, so only they are skills. */
    Optional<Skill> skill() {
        int other = operation == Operation.ADD || operation == Operation.MUL ? left : answer();
        if (Math.min(other, right) < 1 || Math.max(other, right) > LAST_TABLE) {
            return Optional.empty();
        }
        Skill skill = Skill.of(key(), toString()).shownAs(text());
        return Optional.of(operation == Operation.MUL ? skill.inGrid(left, right, LAST_TABLE, LAST_TABLE) : skill);
    }

    /** Returns whether the course asks it as what makes 10 or 20. */
    boolean isBond() {
        return operation == Operation.SUB && (left == 10 || left == 20);
    }

    /** Returns the facts that it follows from: a sum or a product turned round, or either of those that it undoes. */
    List<Fact> roots() {
        return switch (operation) {
            case ADD, MUL -> left == right ? List.of() : List.of(new Fact(right, operation, left));
            case SUB, DIV -> {
                Operation undone = operation == Operation.SUB ? Operation.ADD : Operation.MUL;
                yield List.of(new Fact(right, undone, answer()), new Fact(answer(), undone, right));
            }
        };
    }

    /** Returns sums and number bonds on ten-frames, taking away on a number line, and the tables as an array. */
    Figure figure() {
        return switch (operation) {
            case ADD -> Counters.frames(left, right);
            case SUB -> isBond() ? Counters.frames(right, answer()) : Scales.countingBack(left, right);
            case MUL -> Counters.array(left, right);
            case DIV -> Counters.array(right, answer());
        };
    }

    /** Returns the fact with its answer, such as {@code 8 * 7 = 56}. */
    Text solved() {
        return Text.of("fact.solved", text(), answer());
    }

    Text text() {
        return Text.of("fact." + operation, left, right);
    }

    @Override
    public String toString() {
        return left + " " + operation.sign + " " + right;
    }
}
