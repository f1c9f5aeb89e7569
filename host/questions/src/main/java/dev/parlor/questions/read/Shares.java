package dev.parlor.questions.read;

import dev.parlor.questions.judge.AnswerKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moodle's answers, divided by the percentages that it gives them. */
public record Shares(List<String> right, List<String> wrong, Optional<AnswerKind> kind) {

    /** Where several choices may be picked and none earns all, those that together do are the answer. */
    public static Shares of(List<String> answers, List<Double> percentages, boolean several) {
        double sum =
                percentages.stream().mapToDouble(share -> Math.max(0, share)).sum();
        boolean together = several && percentages.stream().allMatch(share -> share < 100) && Math.abs(sum - 100) < 2;
        List<String> right = new ArrayList<>();
        List<String> wrong = new ArrayList<>();
        for (int at = 0; at < answers.size(); at++) {
            if (together ? percentages.get(at) > 0 : percentages.get(at) >= 100) {
                right.add(answers.get(at));
            } else if (!answers.get(at).equals("*")) {
                wrong.add(answers.get(at));
            }
        }
        return new Shares(right, wrong, together ? Optional.of(AnswerKind.ALL) : Optional.empty());
    }
}
