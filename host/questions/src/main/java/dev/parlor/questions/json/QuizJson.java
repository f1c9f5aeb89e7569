package dev.parlor.questions.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Keys;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** Reads quizzes in JSON: Open Trivia DB's, those of quiz programs, and what Parlor itself writes. */
public final class QuizJson implements Format {
    private static final Pattern START = Pattern.compile(
            "(?:\\s*+//.*+){0,20}\\s*+(\\[\\s*+)?\\{\\s*+(\"[^\"]*+\"\\s*+:|}[\\s\\]]*+$)|\\s*+\\[\\s*+(]\\s*+$|\\[\\s*+\"|\"[^\"]*+\"\\s*+[,\\]])");
    private static final Set<String> WRAPPERS = Set.of(
            "results",
            "questions",
            "cards",
            "data",
            "quiz",
            "items",
            "words",
            "terms",
            "lists",
            "groups",
            "weeks",
            "units",
            "lessons",
            "categories");
    private static final int DEEPEST = 8;
    private static final int SAMPLE = 500;

    @Override
    public boolean owns(Source source) {
        return START.matcher(source.text()).lookingAt();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        read(() -> new StringReader(source.text()), deck);
    }

    static void read(IOSupplier<Reader> text, QuestionCollector deck) {
        // The first reading settles how answers name their choices.
        List<Item> sample = new ArrayList<>();
        each(text, deck.scratch(), SAMPLE, sample::add);
        List<Item> keyed =
                sample.stream().filter(item -> item.keyed().isPresent()).toList();
        Keys.Hint hint = keyed.isEmpty() ? Keys.Hint.TEXT : keyed.get(0).hint();
        Keys keys = Keys.settle(
                keyed.stream().flatMap(item -> item.keyed().stream()).toList(), hint, deck);
        boolean needsKey = sample.stream().anyMatch(Item::listsChoicesAsAnswers);
        each(text, deck, Integer.MAX_VALUE, item -> item.addTo(deck, keys, needsKey));
    }

    private static void each(IOSupplier<Reader> text, QuestionCollector deck, int most, Consumer<Item> then) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        try (JsonParser json = factory.createParser(text.get())) {
            Walk walk = new Walk(json, deck, then, most);
            try {
                while (walk.left > 0 && json.nextToken() != null) {
                    walk.value(0);
                }
            } catch (IOException e) {
                JsonLocation at = json.currentLocation();
                if (most == Integer.MAX_VALUE) {
                    throw deck.refuse(Problem.of("json.broken", at.getLineNr(), at.getColumnNr())
                            .at(at.getLineNr()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Walk {
        private final JsonParser json;
        private final QuestionCollector deck;
        private final Consumer<Item> then;
        private final Map<String, String> names = new HashMap<>();
        private List<String> group = List.of();
        private boolean words = true;
        private int left;

        Walk(JsonParser json, QuestionCollector deck, Consumer<Item> then, int most) {
            this.json = json;
            this.deck = deck;
            this.then = then;
            this.left = most;
        }

        void value(int depth) throws IOException {
            if (json.currentToken() == JsonToken.START_OBJECT && depth < DEEPEST) {
                object(depth);
            } else if (json.currentToken() == JsonToken.START_ARRAY && depth < DEEPEST) {
                while (left > 0 && json.nextToken() != JsonToken.END_ARRAY) {
                    value(depth + 1);
                }
            } else if (words
                    && json.currentToken() == JsonToken.VALUE_STRING
                    && json.getParsingContext().getParent() != null
                    && !json.getParsingContext().getParent().inArray()) {
                Item item = new Item(json.currentTokenLocation().getLineNr());
                item.take("word", json.getText(), false);
                hand(item);
            } else {
                left--;
                deck.skip(json.currentTokenLocation().getLineNr(), "skip.notAQuestion", FileText.quote(json.getText()));
                json.skipChildren();
            }
        }

        private void object(int depth) throws IOException {
            Item item = new Item(json.currentTokenLocation().getLineNr());
            boolean wrapper = false;
            while (left > 0 && json.nextToken() == JsonToken.FIELD_NAME) {
                String name = name();
                if (json.nextToken().isStructStart() && WRAPPERS.contains(name)) {
                    wrapper = true;
                    List<String> outer = group;
                    // The outermost object names the whole file.
                    group = depth > 0 && !item.label().isEmpty() ? item.label() : outer;
                    words = name.equals("words");
                    value(depth + 1);
                    group = outer;
                } else {
                    field(item, name, 0);
                }
            }
            item.checkEnvelope(deck);
            if (!wrapper) {
                hand(item);
            }
        }

        private void hand(Item item) {
            group.forEach(name -> item.take("group", name, false));
            left--;
            then.accept(item);
        }

        /** Flattens a list, or an object of lettered options, or a list of options that each say whether they are right. */
        private void field(Item item, String name, int depth) throws IOException {
            JsonToken token = json.currentToken();
            if (token == JsonToken.START_ARRAY && depth == 0) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    field(item, name, 1);
                }
            } else if (token == JsonToken.START_OBJECT) {
                Item inner = new Item(0);
                while (json.nextToken() == JsonToken.FIELD_NAME) {
                    String key = name();
                    if (json.nextToken().isScalarValue()) {
                        field(inner, key, 1);
                    }
                    json.skipChildren();
                }
                item.takeObject(name, inner);
            } else if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                item.take(name, json.getText(), token.isNumeric());
            } else {
                json.skipChildren();
            }
        }

        private String name() throws IOException {
            if (names.size() > QuestionCollector.MOST_PARTS) {
                names.clear();
            }
            return names.computeIfAbsent(
                    json.currentName(), name -> FileText.fold(name).replaceAll("[_ -]", ""));
        }
    }
}
