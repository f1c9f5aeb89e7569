package dev.parlor.api;

import java.util.Set;

/** The checks that API values make on themselves. */
final class Require {
    private Require() {}

    static void that(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    /** Ids are typed on command lines and appear in addresses and file names. */
    static String id(String id) {
        boolean valid = !id.isEmpty() && id.length() <= 40 && id.charAt(0) >= 'a';
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            valid &= (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-';
        }
        that(valid, "'" + id + "' is not an id: start with a-z, and use at most 40 of a-z, 0-9 and '-'");
        return id;
    }

    static void unused(Set<String> seen, String what, String name) {
        that(seen.add(name), "Two " + what + " are called '" + name + "'");
    }
}
