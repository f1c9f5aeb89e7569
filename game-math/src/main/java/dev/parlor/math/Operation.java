package dev.parlor.math;

/** The four operations, with the signs that prompts use. */
enum Operation {
    ADD("+"),
    SUB("-"),
    MUL("*"),
    DIV("/");

    final String sign;

    Operation(String sign) {
        this.sign = sign;
    }

    int apply(int left, int right) {
        return switch (this) {
            case ADD -> left + right;
            case SUB -> left - right;
            case MUL -> left * right;
            case DIV -> left / right;
        };
    }
}
