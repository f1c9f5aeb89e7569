package dev.parlor.web.view;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.Task;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a match's page says of the last reply, which may have been to the question before. */
public record VerdictView(MatchPage page) {
    private static final Pattern SLIP = Pattern.compile("(.*)\\[(.+?)](.*)");
    private static final int LONGEST_RECAP = 40;

    public Tone tone() {
        return previous().map(Task.Previous::verdict).orElse(page.view().scene().verdict());
    }

    /** Returns the question before with its reply, where the verdict is about that. A board needs none. */
    public String recap() {
        boolean onBoard = page.layout()
                .board()
                .filter(block -> !(block instanceof Block.Image))
                .isPresent();
        return previous()
                .filter(any -> !onBoard)
                .map(before -> Stream.of(
                                page.reader().shown(before.question()),
                                before.reply().shown(page.reader()))
                        .map(part -> SafeText.cut(part.strip(), LONGEST_RECAP))
                        .collect(joining(" "))
                        .strip())
                .orElse("");
    }

    /** Returns what stands before the one wrong letter of a reply, that letter, and the rest, or else nothing. */
    public List<String> slip() {
        Matcher parts = SLIP.matcher(page.given().map(Task.Given::slip).orElse(""));
        return parts.matches() ? List.of(parts.group(1), parts.group(2), parts.group(3)) : List.of();
    }

    /** Returns what is said, except a reason that has the keypad's place. */
    public List<Line> lines() {
        List<Line> response = response();
        if (response.isEmpty() && tone() != Tone.PLAIN) {
            // The game has judged the reply in plain words, or in none.
            Text words = tone() == Tone.RIGHT ? Wording.text("web.match.right") : Wording.text("web.match.wrong");
            return Line.shown(List.of(new Line(tone(), words)), page.reader());
        }
        return response.subList(0, response.size() - reason().size());
    }

    public List<Line> reason() {
        List<Line> response = !page.isAsked() && page.input() == Controls.NUMBER ? response() : List.of();
        return response.isEmpty() ? response : response.subList(1, response.size());
    }

    private Optional<Task.Previous> previous() {
        return page.view()
                .scene()
                .task()
                .previous()
                .filter(any -> page.view().scene().response().isEmpty());
    }

    private List<Line> response() {
        return Line.shown(
                previous()
                        .map(Task.Previous::response)
                        .orElse(page.view().scene().response()),
                page.reader());
    }
}
