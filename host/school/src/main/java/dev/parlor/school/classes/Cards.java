package dev.parlor.school.classes;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.words.WordLists;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The cards with which pupils sign in at home: five easy words, drawn by lot. */
public record Cards(ClassStore store, Transactions transactions) {
    private static final int WORDS = 5;

    /** Words that a lot could join into something hurtful. The list is model-labelled. */
    private static final String GRIM =
            "kill|murder|die|dying|dead|death|hat[ei]|fat|ugl|stupid|dumb|idiot|fool|los[ei]r|gun|sho[ot]|bomb|wars?$|stab|hang|hung|blood|"
                    + "bleed|beat|hit|hurt|abus|rap|sex|naked|strip|breast|suck|lick|drug|drunk|hell$|god|devil|evil|slave|black|white|gay|jew|cancer|sick|mad$|crazy|smell|stink";

    @Inject
    public Cards {}

    /** Returns the words that a card can have. */
    public static List<String> words() {
        return WordLists.named("en-easy").matching("(?!" + GRIM + ").{3,6}");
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
