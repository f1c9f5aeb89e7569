package dev.parlor.boggle.tools;

import dev.parlor.api.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tool's command line. A library for this would need reflection, which a sealed game does not have. */
final class Arguments {
    /** An option. One that takes no value has no label. */
    record Flag(String name, String label, String help) {
        String form() {
            return label.isEmpty() ? name : name + "=" + label;
        }
    }

    private final Map<String, String> values = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    Arguments(List<Flag> flags, List<String> words) {
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("--")) {
                rest.forEachRemaining(operands::add);
            } else if (word.length() < 2 || !word.startsWith("-")) {
                operands.add(word);
            } else {
                String[] parts = (word.equals("-h") ? "--help" : word).split("=", 2);
                Flag flag = find(flags, parts[0]);
                if (parts.length == 1 && !flag.label().isEmpty() && !rest.hasNext()) {
                    throw new InputException(flag.name() + " needs a value: " + flag.label() + ".");
                }
                if (parts.length == 2 && flag.label().isEmpty()) {
                    throw new InputException(flag.name() + " takes no value.");
                }
                values.put(
                        flag.name(), parts.length == 2 ? parts[1] : flag.label().isEmpty() ? "" : rest.next());
            }
        }
    }

    List<String> operands() {
        return operands;
    }

    Optional<String> value(Flag flag) {
        return Optional.ofNullable(values.get(flag.name()));
    }

    int number(Flag flag, int usual, int most) {
        String text = value(flag).orElse(Integer.toString(usual));
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (number < 1 || number > most) {
            throw new InputException(flag.name() + ": '" + text + "' is not a number from 1 to " + most + ".");
        }
        return number;
    }

    /** No two flags start with the same letter, so a slip of the finger has one likely meaning. */
    private static Flag find(List<Flag> flags, String name) {
        Optional<Flag> near = flags.stream()
                .filter(flag ->
                        name.replaceFirst("^-+", "--").startsWith(flag.name().substring(0, 3)))
                .findFirst();
        return near.filter(flag -> flag.name().equals(name))
                .orElseThrow(() -> new InputException("Unknown option: '" + name + "'"
                        + near.map(flag -> ". Did you mean '" + flag.name() + "'?")
                                .orElse("; see --help.")));
    }
}
