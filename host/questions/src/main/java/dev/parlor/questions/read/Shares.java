package dev.parlor.questions.read;

import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import dev.parlor.questions.judge.AnswerKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Moodle's answers, divided by the percentages that it gives them. */
public record Shares(List<String> right, List<String> wrong, Optional<AnswerKind> kind) {

    /** Where several choices may be picked and none earns all, those that together do are the answer. */
    public static Shares of(List<String> answers, List<Double> percentages, boolean several) {
        boolean together = several
                && percentages.stream().allMatch(share -> share < 100)
                && Math.abs(percentages.stream()
                                        .mapToDouble(share -> Math.max(0, share))
                                        .sum()
                                - 100)
                        < 2;
        Map<Boolean, List<String>> divided = IntStream.range(0, answers.size())
                .boxed()
                .collect(partitioningBy(
                        at -> together ? percentages.get(at) > 0 : percentages.get(at) >= 100,
                        mapping(answers::get, toList())));
        return new Shares(
                divided.getOrDefault(true, List.of()),
                divided.getOrDefault(false, List.of()).stream()
                        .filter(answer -> !answer.equals("*"))
                        .toList(),
                Optional.of(AnswerKind.ALL).filter(any -> together));
    }
}
