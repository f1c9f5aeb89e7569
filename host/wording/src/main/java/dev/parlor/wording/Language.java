package dev.parlor.wording;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Text;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How someone reads words and numbers. Whatever words something for a reader is given theirs. */
public final class Language {

    /** What a pipe gets and a journal hashes: English, with numbers written plainly. */
    public static final Language ROOT = new Language(Locale.ROOT);

    /** English with an accent on every letter that came from a bundle, which makes all other words stand out. */
    public static final Language PSEUDO = new Language(new Locale("en", "XA"));

    private final Locale locale;

    /** The name of its region's file in a bundle, or empty. */
    final String region;

    private Language(Locale locale) {
        this.locale = locale;
        this.region = locale.getCountry().isEmpty() ? "" : locale.toString();
    }

    /** Reads a tag such as {@code de-CH}, or a system's name for one such as {@code de_CH.UTF-8}. */
    public static Optional<Language> of(String tag) {
        if (tag.isEmpty()) {
            return Optional.empty();
        }
        Locale given =
                Locale.forLanguageTag(tag.strip().replaceFirst("[.@].*", "").replace('_', '-'));
        return given.getLanguage().length() < 2 || given.getLanguage().length() > 3
                ? Optional.empty()
                : Optional.of(new Language(new Locale(given.getLanguage(), given.getCountry())));
    }

    /**
     * Picks from a browser's Accept-Language. English is what is left where there is no translation, so it never
     * displaces an earlier wish: a game may speak that language, and numbers are written its way.
     */
    public static Language accepted(String header) {
        List<Language> wishes;
        try {
            wishes = Locale.LanguageRange.parse(header).stream()
                    .filter(range -> range.getWeight() > 0)
                    .flatMap(range -> of(range.getRange()).stream())
                    .toList();
        } catch (IllegalArgumentException malformed) {
            return ROOT;
        }
        return wishes.stream()
                .takeWhile(wish -> !wish.isEnglish())
                .filter(Wording::speaks)
                .findFirst()
                .orElse(wishes.isEmpty() ? ROOT : wishes.get(0));
    }

    /** Words one of the host's messages, as {@link Wording#text} names it. */
    public String words(String key, @Nullable Object... arguments) {
        return arguments.length == 0 ? Messages.format(setting(key), true, this) : words(Wording.text(key, arguments));
    }

    /** Words a text of the host. One that holds a game's needs {@link GameWords}. */
    public String words(Text text) {
        return new GameWords(GameWording.NONE, this).printed(text);
    }

    /** Says what went wrong. */
    public String words(Throwable thrown) {
        GameWording wording = thrown instanceof Failure failure
                ? failure.wording()
                : thrown instanceof BadInput refusal ? refusal.wording() : GameWording.NONE;
        return new GameWords(wording, this).printed(Failure.textOf(thrown));
    }

    /** Returns an entry as it is written, such as the key that says yes. */
    public String setting(String key) {
        String translation = Wording.bundle().translation(key, this);
        return translation != null
                ? translation
                : requireNonNull(Wording.bundle().file("").get(key), key);
    }

    public String number(long number) {
        return Messages.number(number, this);
    }

    /** Writes a day by the pattern with this key. */
    public String day(String key, LocalDate day) {
        return Messages.format(
                DateTimeFormatter.ofPattern(setting(key), spoken()).format(day), true, this);
    }

    /** Returns the locale of the host's words, which is English where it lacks this language. */
    public Locale spoken() {
        return Wording.speaks(this) && !isRoot() ? locale : Locale.ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    /** Returns what {@link #of} reads, which is empty for the root. */
    public String tag() {
        return isRoot() ? "" : locale.toLanguageTag();
    }

    public boolean isRoot() {
        return locale.getLanguage().isEmpty();
    }

    public boolean isEnglish() {
        return isRoot() || locale.getLanguage().equals("en");
    }

    /** Returns its name in itself, such as Deutsch. */
    public String name() {
        String name = locale.getDisplayName(locale);
        return name.substring(0, 1).toUpperCase(locale) + name.substring(1);
    }

    /** Returns whether one and a half is 1,5 and a thousand may be 1.000. */
    public boolean hasDecimalComma() {
        return !isRoot()
                && com.ibm.icu.text.DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',';
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Language language && locale.equals(language.locale);
    }

    @Override
    public int hashCode() {
        return locale.hashCode();
    }

    @Override
    public String toString() {
        return tag();
    }

    /** Returns whether a thousand is written 1.000. */
    public boolean groupsWithPoints() {
        return number(1000).contains(".");
    }
}
