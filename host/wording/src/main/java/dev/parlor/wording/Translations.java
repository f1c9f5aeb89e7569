package dev.parlor.wording;

import com.ibm.icu.text.MessagePattern;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads messages, to compare a translation with what it translates. */
public final class Translations {

    private Translations() {}

    /** Returns the arguments that a message names. */
    public static SortedSet<String> arguments(String pattern) {
        MessagePattern parsed = new MessagePattern(pattern.replace("'", "''"));
        return IntStream.range(0, parsed.countParts())
                .mapToObj(parsed::getPart)
                .filter(part -> part.getType() == MessagePattern.Part.Type.ARG_NUMBER
                        || part.getType() == MessagePattern.Part.Type.ARG_NAME)
                .map(parsed::getSubstring)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
