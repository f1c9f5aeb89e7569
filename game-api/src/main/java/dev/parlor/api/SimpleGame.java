package dev.parlor.api;

import java.text.Normalizer;
import java.util.Locale;

/**
 * A game that is its own plugin, so that {@link #play} is all there is to write. The class is public, with a public
 * constructor without arguments, and gives the game its name: {@code OddOneOut} is "Odd one out", with the id
 * {@code odd-one-out} and the one mode {@code classic}. The id drops accents. Override {@link #info} for anything more.
 */
public interface SimpleGame extends GamePlugin, Game {
    @Override
    default GameInfo info() {
        String name = getClass().getSimpleName();
        String words = name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
        String id = Normalizer.normalize(words, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return GameInfo.of(id.replace(' ', '-'), name.charAt(0) + words.substring(1), Mode.of("classic", getClass()));
    }
}
