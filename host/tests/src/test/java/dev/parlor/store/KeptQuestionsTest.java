package dev.parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Option;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.core.InMemory;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeptQuestionsTest extends InMemory {

    private final Database database = Database.inMemory();

    @BeforeEach
    void keepTheStore() {
        host.close();
        host = hostOn(database);
    }

    @Test
    void aMatchResumesOnItsQuestionsAsTheyWereRead() {
        Option<List<Question>> set = Option.questions("set", "Questions");
        host.games.install("quiz", mode -> mode.withOptions(set), match -> {
            for (Question question : match.option(set)) {
                match.say(match.judge(
                                        match.player()
                                                .ask(Prompt.text(question.text()))
                                                .text(),
                                        question)
                                .kind() + " " + question.explanation());
            }
        });
        OptionValue file =
                OptionValue.file("q.csv", "Question,Answer,Why\nHalf of 7?,3.50,Share it\nNext?,x,".getBytes(UTF_8));
        Plan plan = Plan.fresh(prepare("quiz", Map.of("set", file)), ScoringChoice.OWN);
        Matches matches = host.get(Matches.class);
        matches.start(plan, List.of(player("Ana"))).close();

        database.run(() -> database.update("UPDATE file SET content = x'00' WHERE hash = ?", file.hash()));
        assertThat(texts(play(matches.resume(1).orElseThrow(), "3.5").scene().lines()))
                .containsExactly("RIGHT Share it");
    }
}
