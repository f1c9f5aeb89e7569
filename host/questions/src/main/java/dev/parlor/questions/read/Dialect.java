package dev.parlor.questions.read;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The settings that settle how a file is read, as they were typed. What is absent is worked out from the file. */
public record Dialect(Map<Setting, String> settings) {
    public static final Dialect DETECT = new Dialect(Map.of());

    public enum Setting {
        ENCODING,
        SEPARATOR,
        COLUMNS,
        SHEET,
        LANGUAGE,
        ANSWERS;

        /** Returns the name of its option. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Takes each setting's value from its option's name. */
    public static Dialect of(Function<String, Optional<String>> options) {
        Map<Setting, String> settings = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            options.apply(setting.id()).ifPresent(value -> settings.put(setting, value));
        }
        return new Dialect(settings);
    }

    public Optional<String> get(Setting setting) {
        return Optional.ofNullable(settings.get(setting));
    }

    public Dialect with(Setting setting, String value) {
        Map<Setting, String> changed = new HashMap<>(settings);
        changed.put(setting, value);
        return value.isEmpty() ? this : new Dialect(changed);
    }

    /** Returns whether the person has said that the file is a table. */
    public boolean isTable() {
        return settings.containsKey(Setting.SEPARATOR) || settings.containsKey(Setting.COLUMNS);
    }
}
