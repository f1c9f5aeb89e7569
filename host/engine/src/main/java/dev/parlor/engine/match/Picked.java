package dev.parlor.engine.match;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Answer;
import dev.parlor.api.InputException;
import dev.parlor.api.data.Control;
import dev.parlor.wording.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Several choices that were picked, by their places. A reply names them by their keys. */
public record Picked(Control.Choice choice, List<Integer> places) {

    private static final Pattern SHORT_KEY = Pattern.compile("[^\\s,;.]");
    private static final Pattern LONG_KEY = Pattern.compile("[^\\s,;.]+");

    /** Reads "1 3", "a, c" or "13", or throws an {@link InputException} that says what to type. */
    public static Picked read(Control.Choice choice, String typed) {
        List<String> keys = choice.keys();
        boolean ordered = choice.picks() == Control.Choice.Picks.ORDER;
        List<Integer> places = (keys.get(keys.size() - 1).length() == 1 ? SHORT_KEY : LONG_KEY)
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .results()
                .map(key -> keys.indexOf(key.group()))
                .toList();
        if (places.isEmpty()
                || places.contains(-1)
                || (ordered
                        && (places.size() != keys.size() || Set.copyOf(places).size() != keys.size()))) {
            throw new BadInput("reply.needs." + choice.picks(), String.join(" ", keys));
        }
        return new Picked(
                choice, ordered ? places : places.stream().distinct().sorted().toList());
    }

    /** Returns the right ones. */
    public static Picked of(Control.Choice choice, Answer answer) {
        // A sentence to put in order may have a word twice.
        List<String> unused = new ArrayList<>(choice.choices());
        List<Integer> places = new ArrayList<>();
        for (String right : answer.accepted()) {
            places.add(unused.indexOf(right));
            if (answer.kind() == Answer.Kind.ORDER) {
                unused.set(unused.indexOf(right), "");
            }
        }
        return new Picked(choice, List.copyOf(places));
    }

    public String typed() {
        return places.stream().map(choice.keys()::get).collect(joining(" "));
    }

    public String words() {
        return Control.Choice.listed(places.stream().map(choice.choices()::get).toList());
    }
}
