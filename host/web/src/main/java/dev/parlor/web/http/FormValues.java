package dev.parlor.web.http;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.HostClock;
import dev.parlor.core.players.Pupil;
import dev.parlor.questions.read.Dialect;
import dev.parlor.school.marks.Dates;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** What a request has sent in its address and its form, so that a page can show it again. */
public record FormValues(Map<String, List<String>> fields) {
    public boolean has(String name) {
        return fields.containsKey(name);
    }

    public List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    public String get(String name) {
        return all(name).stream().findFirst().orElse("");
    }

    /** Passes over what is no whole number. */
    public List<Long> numbers(String name) {
        return all(name).stream()
                .map(String::strip)
                .filter(text -> text.matches("\\d{1,18}"))
                .map(Long::valueOf)
                .toList();
    }

    public OptionalLong number(String name) {
        return numbers(name).stream().mapToLong(each -> each).findFirst();
    }

    /** Returns a day as a date field sends it. */
    public Optional<LocalDate> day(String name) {
        try {
            return Optional.of(get(name))
                    .filter(text -> text.matches("\\d{4}-.*"))
                    .map(LocalDate::parse);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    public Dates dates(HostClock clock) {
        return Dates.of(day("from"), day("to"), clock.now().toLocalDate());
    }

    /** Returns those of some pupils that were picked, or all if none was. */
    public List<Pupil> among(List<Pupil> pupils) {
        List<Long> picked = numbers("pupil");
        return pupils.stream()
                .filter(pupil -> picked.isEmpty() || picked.contains(pupil.id()))
                .toList();
    }

    /** Returns how the teacher has said that a file is to be read. */
    public Dialect dialect() {
        return Dialect.of(setting -> Optional.of(all("option-" + setting).stream()
                        .filter(part -> !part.isEmpty())
                        .collect(joining(",")))
                .filter(value -> !value.isEmpty()));
    }
}
