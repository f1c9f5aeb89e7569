package dev.parlor.word.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The outcome of reading a fixture. */
record Reading(List<Card> cards, List<String> warnings) {
    static Reading of(String text, String... flags) {
        return of(text.getBytes(UTF_8), flags);
    }

    /** Each flag is written name=value. */
    static Reading of(byte[] content, String... flags) {
        Dialect dialect = new Dialect(
                flag("encoding=", flags), flag("separator=", flags), flag("columns=", flags), flag("sheet=", flags));
        List<String> warnings = new ArrayList<>();
        return new Reading(Packs.read("list", content, dialect, warnings::add), warnings);
    }

    List<String> pairs() {
        return cards.stream()
                .map(card -> card.question() + ">" + String.join("|", card.answers()))
                .toList();
    }

    private static Optional<String> flag(String name, String... flags) {
        return List.of(flags).stream()
                .filter(flag -> flag.startsWith(name))
                .map(flag -> flag.substring(name.length()))
                .findFirst();
    }
}
