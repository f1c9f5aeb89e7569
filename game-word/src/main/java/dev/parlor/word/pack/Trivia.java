package dev.parlor.word.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads Open Trivia DB's JSON, in each of its encodings, and the JSON that the pack tool prints. */
final class Trivia {
    private static final Pattern START = Pattern.compile(
            "(?:\\s*+//.*+){0,20}\\s*+(\\[\\s*+)?\\{\\s*+(\"[^\"]*+\"\\s*+:|}[\\s\\]]*+$)|\\s*+\\[\\s*+(]\\s*+$|\\[\\s*+\")");
    private static final Pattern URL_ENCODED = Pattern.compile("(?=.*%(20|3F))[\\w%.~+*-]++");
    private static final Set<String> FIELDS = Set.of(
            "question",
            "correctanswer",
            "incorrectanswers",
            "answer",
            "answers",
            "choices",
            "options",
            "tags",
            "category",
            "difficulty",
            "type",
            "responsecode");

    private final JsonParser json;
    private final Deck deck;

    private Trivia(JsonParser json, Deck deck) {
        this.json = json;
        this.deck = deck;
    }

    static boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    static void read(String text, Deck deck) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        try (JsonParser json = factory.createParser(text)) {
            try {
                while (json.nextToken() != null) {
                    new Trivia(json, deck).value(0);
                }
            } catch (IOException e) {
                throw deck.refuse(
                        "is not valid JSON at line " + json.currentLocation().getLineNr() + ", column "
                                + json.currentLocation().getColumnNr() + ". Mend it there, or download it again.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void value(int depth) throws IOException {
        if (json.currentToken() == JsonToken.START_OBJECT && depth < 8) {
            object(depth);
        } else if (json.currentToken() == JsonToken.START_ARRAY && depth < 8) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                value(depth + 1);
            }
        } else {
            deck.skip(json.currentTokenLocation().getLineNr(), Text.quote(json.getText()) + " is not a question");
            json.skipChildren();
        }
    }

    private void object(int depth) throws IOException {
        int line = json.currentTokenLocation().getLineNr();
        Map<String, List<String>> fields = new HashMap<>();
        boolean wrapper = false;
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = Text.fold(json.currentName()).replaceAll("[_ -]", "");
            JsonToken token = json.nextToken();
            if (FIELDS.contains(name)) {
                fields.put(name, texts());
            } else if (token.isStructStart()
                    && List.of("results", "questions", "cards", "data").contains(name)) {
                wrapper = true;
                value(depth + 1);
            } else {
                json.skipChildren();
            }
        }
        List<String> code = fields.getOrDefault("responsecode", List.of());
        if (!code.isEmpty() && !code.get(0).equals("0")) {
            deck.note(line, "Open Trivia DB sent error code " + Text.quote(code.get(0)) + "; download it again.");
        } else if (!wrapper) {
            add(line, fields);
        }
    }

    private List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        boolean list = json.currentToken() == JsonToken.START_ARRAY;
        while (!list || json.nextToken() != JsonToken.END_ARRAY) {
            if (json.currentToken().isStructStart()) {
                json.skipChildren();
            } else if (json.currentToken() != JsonToken.VALUE_NULL && texts.size() <= Deck.MOST_PARTS) {
                texts.add(json.getText());
            }
            if (!list) {
                break;
            }
        }
        return texts;
    }

    private void add(int line, Map<String, List<String>> fields) {
        UnaryOperator<String> decoder = decoder(fields);
        fields.values().forEach(texts -> texts.replaceAll(decoder));
        List<String> right = all(fields, "correctanswer", "answer", "answers");
        List<String> wrong = all(fields, "incorrectanswers");
        deck.add(
                line,
                String.join(" ", all(fields, "question")),
                right,
                wrong.isEmpty() ? all(fields, "choices", "options") : Answers.mixed(right, wrong),
                all(fields, "category", "difficulty", "tags"));
    }

    private static List<String> all(Map<String, List<String>> fields, String... names) {
        List<String> texts = new ArrayList<>();
        for (String name : names) {
            texts.addAll(fields.getOrDefault(name, List.of()));
        }
        return texts;
    }

    private static UnaryOperator<String> decoder(Map<String, List<String>> fields) {
        if (!fields.containsKey("correctanswer")) {
            return UnaryOperator.identity();
        }
        // "multiple" and "boolean" in Base64.
        if (all(fields, "type").stream().anyMatch(List.of("bXVsdGlwbGU=", "Ym9vbGVhbg==")::contains)) {
            return orAsWritten(text -> new String(Base64.getDecoder().decode(text), UTF_8));
        }
        boolean url =
                URL_ENCODED.matcher(String.join("", all(fields, "question"))).matches();
        return url ? orAsWritten(text -> URLDecoder.decode(text, UTF_8)) : Html::entities;
    }

    private static UnaryOperator<String> orAsWritten(UnaryOperator<String> decoder) {
        return text -> {
            try {
                return decoder.apply(text);
            } catch (IllegalArgumentException e) {
                return text;
            }
        };
    }
}
