package dev.parlor.api;

import dev.parlor.api.data.Control;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is right for a {@link Question}, and so how a reply is given and judged. Each kind forgives only what cannot change the meaning. */
public final class Answer {

    /** What sort of thing it is. Later versions may add kinds. */
    public enum Kind {
        /** Judged by its words, and not by case, spaces or punctuation. A number or a formula among them keeps its signs. */
        WORDS,
        /** Every letter, accent, hyphen and apostrophe counts. */
        SPELLING,
        /** A whole number. A reply that is none is asked for again. */
        NUMBER,
        /** A decimal, a fraction, an amount of money, a time or a measure. Its unit may be left out. */
        QUANTITY,
        /** Every sign and bracket counts, and spaces do not. */
        SYMBOLS,
        /** Some of the question's choices, all of which must be picked. */
        ALL,
        /** The question's choices in one order. */
        ORDER;

        /** Returns whether its texts are one answer together, and not an answer each. */
        public boolean isList() {
            return this == ALL || this == ORDER;
        }
    }

    /** What changes how a kind is judged. */
    public enum Rule {
        /** Its capitals must be typed as capitals, and except in a spelling, its small letters small. */
        CAPITALS,
        /** An equal value in another form is right, as 2.5 is for 2 1/2. */
        ANY_FORM,
        /** Its numbers are written with a decimal point, whatever the language in which replies are typed. */
        POINTED
    }

    private final Kind kind;
    private final List<String> accepted;
    private final List<Rule> rules;
    private final List<String> refused;

    private Answer(Kind kind, List<String> accepted, List<Rule> rules, List<String> refused) {
        Require.that(!accepted.isEmpty() && !accepted.get(0).isBlank(), "A question needs an answer");
        this.kind = kind;
        this.accepted = List.copyOf(accepted);
        this.rules = rules.stream().distinct().sorted().toList();
        this.refused = List.copyOf(refused);
    }

    /** One of any kind, with no rules. */
    public static Answer of(Kind kind, List<String> accepted) {
        return new Answer(kind, accepted, List.of(), List.of());
    }

    /** Any of these, of which the first is the one to show. */
    public static Answer words(String... accepted) {
        return of(Kind.WORDS, List.of(accepted));
    }

    /** Any of these, letter for letter. A capital in one must be typed as a capital, and in German no other letter may be. */
    public static Answer spelling(String... accepted) {
        return of(Kind.SPELLING, List.of(accepted)).with(Rule.CAPITALS);
    }

    /** This number. */
    public static Answer number(long value) {
        return of(Kind.NUMBER, List.of(Long.toString(value)));
    }

    /** Any of these, such as {@code 3/4}, {@code £3.25}, {@code 7:30} or {@code 2.5 cm}, written with a decimal point. */
    public static Answer quantity(String... accepted) {
        return of(Kind.QUANTITY, List.of(accepted)).with(Rule.POINTED);
    }

    /** Any of these, such as {@code 4(x+3)}, sign for sign and in the same case. */
    public static Answer symbols(String... accepted) {
        return of(Kind.SYMBOLS, List.of(accepted)).with(Rule.CAPITALS);
    }

    /** All of these, and none of the question's other {@linkplain Question#withChoices choices}. */
    public static Answer allOf(String... right) {
        return of(Kind.ALL, List.of(right));
    }

    /** These in this order. They are the question's choices, which the host shuffles. */
    public static Answer order(String... items) {
        return of(Kind.ORDER, List.of(items));
    }

    /** Adds a rule. */
    public Answer with(Rule rule) {
        return new Answer(
                kind, accepted, Stream.concat(rules.stream(), Stream.of(rule)).toList(), refused);
    }

    /** Lets a small letter stand for a capital. */
    public Answer inAnyCase() {
        return new Answer(
                kind,
                accepted,
                rules.stream().filter(rule -> rule != Rule.CAPITALS).toList(),
                refused);
    }

    /** Names replies that are wrong, however like an accepted one they are. */
    public Answer refusing(List<String> wrong) {
        return new Answer(kind, accepted, rules, wrong);
    }

    /** Returns what sort of thing it is. */
    public Kind kind() {
        return kind;
    }

    /** Returns all that is right, the one to show first, or the items of a {@linkplain Kind#isList list}. */
    public List<String> accepted() {
        return accepted;
    }

    /** Returns the replies that are wrong in any case. */
    public List<String> refused() {
        return refused;
    }

    /** Returns whether it has a rule. */
    public boolean has(Rule rule) {
        return rules.contains(rule);
    }

    /** Returns it as it is shown. */
    public String shown() {
        return kind.isList() ? Control.Choice.listed(accepted) : accepted.get(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Answer answer
                && kind == answer.kind
                && accepted.equals(answer.accepted)
                && rules.equals(answer.rules)
                && refused.equals(answer.refused);
    }

    @Override
    public int hashCode() {
        return accepted.hashCode();
    }

    @Override
    public String toString() {
        return accepted.toString();
    }

    Answer accepting(List<String> others) {
        return new Answer(kind, others, rules, refused);
    }

    Answer asSpelling() {
        return kind == Kind.WORDS ? new Answer(Kind.SPELLING, accepted, rules, refused) : this;
    }
}
