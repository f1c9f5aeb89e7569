package dev.parlor.questions;

import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files that are not packs. It says how to make a pack of each. */
final class OtherFiles implements Format {
    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(\\?xml|!doctype|html[ >]\\s*+(<|lang|xmlns))");

    @Override
    public boolean owns(Source source) {
        return why(source).isPresent();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        throw deck.refuse(why(source).orElseThrow());
    }

    private static Optional<String> why(Source source) {
        if (source.startsWith("\320\317\021\340")) {
            return Optional.of("other.xls");
        }
        if (source.startsWith("%PDF-") || source.startsWith("{\\rtf")) {
            return Optional.of("other.document");
        }
        String text = source.text();
        if (text.isBlank()) {
            return Optional.of("other.empty");
        }
        return MARKUP.matcher(text).lookingAt() && text.stripTrailing().endsWith(">")
                ? Optional.of("other.markup")
                : Optional.empty();
    }
}
