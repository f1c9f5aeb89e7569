package dev.parlor.math;

import dev.parlor.api.Attempt;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;

/** One problem, such as 8 * 7. */
record Fact(int left, Operation operation, int right) {
    int answer() {
        return operation.apply(left, right);
    }

    Prompt prompt() {
        return Prompt.number(this + " = ");
    }

    /** Returns the attempt that a reply to this fact's prompt makes. */
    Attempt judge(Reply reply) {
        return Attempt.of(reply.isNumber(answer())).withExpected(Integer.toString(answer()));
    }

    /** Returns the fact with its answer, such as {@code 8 * 7 = 56}. */
    String solved() {
        return this + " = " + answer();
    }

    @Override
    public String toString() {
        return left + " " + operation.sign + " " + right;
    }
}
