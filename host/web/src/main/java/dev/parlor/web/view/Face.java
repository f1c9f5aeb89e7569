package dev.parlor.web.view;

import dev.parlor.core.rewards.Animal;
import dev.parlor.core.rooms.Member;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A player as pages show them. */
public record Face(String name, Optional<Animal> animal) {
    private static final Pattern LETTER = Pattern.compile("\\X");

    public static Face of(Member member) {
        return new Face(member.name(), member.animal());
    }

    /** Returns a name's first letter, with its accents. */
    public static String initial(String name) {
        Matcher letter = LETTER.matcher(name.strip());
        return letter.lookingAt() ? letter.group() : "";
    }
}
