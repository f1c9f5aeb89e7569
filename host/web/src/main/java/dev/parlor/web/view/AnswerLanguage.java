package dev.parlor.web.view;

import dev.parlor.wording.Language;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A language that a set's answers may be in, as a form names it. */
public record AnswerLanguage(String tag, String name) {
    /** Returns all that have a two-letter code, and the one that is chosen, in the reader's order. */
    public static List<AnswerLanguage> all(String chosen, Language reader) {
        Locale spoken = reader.spoken();
        return Stream.concat(
                        Stream.of(Locale.getISOLanguages()), Stream.of(chosen).filter(tag -> !tag.isEmpty()))
                .map(tag ->
                        tag.equals(chosen) ? tag : Locale.forLanguageTag(tag).toLanguageTag())
                .distinct()
                .map(tag -> new AnswerLanguage(
                        tag, Locale.forLanguageTag(tag.replace('_', '-')).getDisplayName(spoken)))
                .sorted(Comparator.comparing(AnswerLanguage::name, Collator.getInstance(spoken)))
                .toList();
    }
}
