package dev.parlor.school.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.storage.Transactions;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** The cards with which pupils sign in at home: five easy words, drawn by lot. */
public record Cards(ClassStore store, Transactions transactions) {
    private static final int WORDS = 5;

    /** A model-written list of harmless words, since a dictionary has some that must not stand under a child's name. */
    private static final String LIST = "card-words.txt";

    @Inject
    public Cards {}

    /** Returns the words that a card can have. */
    public static List<String> words() {
        return List.of(Uncheck.get(() -> Resources.toString(Resources.getResource(Cards.class, LIST), UTF_8))
                .strip()
                .split("\\s+"));
    }

    /** Returns each pupil's words with dashes between them, and draws those that are not there yet. */
    public Map<Pupil, String> of(List<Pupil> pupils) {
        List<String> words = words();
        Map<Pupil, String> cards = new LinkedHashMap<>();
        transactions.write(() ->
                pupils.forEach(pupil -> cards.put(pupil, store.card(pupil).orElseGet(() -> draw(pupil, words)))));
        return cards;
    }

    /** The old card stops working, and whoever has used it is signed out. */
    public void replace(Pupil pupil) {
        draw(pupil, words());
    }

    /** Finds whose card has these words, as a child types them. */
    public Optional<Pupil> holder(String typed) {
        return store.withCard(typed.toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]+", " ")
                .strip()
                .replace(' ', '-'));
    }

    private String draw(Pupil pupil, List<String> words) {
        String card = String.join("-", Secrets.some(words, WORDS));
        store.setCard(pupil, card);
        return card;
    }
}
