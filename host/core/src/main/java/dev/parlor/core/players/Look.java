package dev.parlor.core.players;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.SpoofChecker;
import java.text.Normalizer;

/**
 * How a name looks, by Unicode's table of confusable characters. Two names look alike if either part is equal.
 *
 * @param asTyped finds a capital I that stands for a small L
 * @param folded finds a letter from another alphabet in a name whose case differs too
 */
public record Look(String asTyped, String folded) {
    private static final SpoofChecker CONFUSABLES = new SpoofChecker.Builder().build();

    public static Look of(String name) {
        String visible = Names.visible(name);
        return new Look(shapes(visible), shapes(Names.fold(visible)));
    }

    /** Letters are compared one by one, or else Arnie would look like Amie. */
    private static String shapes(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKD)
                .codePoints()
                .mapToObj(letter -> CONFUSABLES.getSkeleton(Character.toString(letter)))
                .collect(joining("|"));
    }
}
