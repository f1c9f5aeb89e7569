package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SkillsIT extends Scratch {
    /** Says which skills are due, and then records one right and one wrong. */
    private static final String DRILL = """
            Player p = match.player();
            p.say("due " + p.dueSkills() + " known " + p.knownSkills());
            for (int i = 1; i <= 2; i++) {
                Skill skill = Skill.of("k" + i, "Label " + i).inGrid(i, 3, 2, 3).fluentWithin(java.time.Duration.ofHours(1));
                p.record(Attempt.of(p.ask(Prompt.number("? ")).isNumber(1)).withSkill(skill));
            }""";

    @BeforeEach
    void playOnce() throws IOException {
        TestJar.game(folder, "drill", DRILL).write(games.resolve("drill.jar"));
        assertThat(parlor.type("1\n0\n", "play", "drill", "--player", "Ana").ok())
                .contains("due [] known []")
                .doesNotContain("--code");
    }

    @Test
    void dueSkillsAreJournalledAndAreEmptyWhereAMatchMustBeFair() {
        assertThat(parlor.type("0\n", "play", "drill").ok()).startsWith("due [k2] known [k1]");
        assertThat(parlor.type("1\n", "resume").ok())
                .contains("due [k2] known [k1]")
                .doesNotContain("--code", "best");
        String daily = parlor.type("1\n1\n", "daily", "drill").ok();
        assertThat(daily).startsWith("due [] known []");
        assertThat(parlor.run("play", "--code", daily.replaceFirst("(?s).*--code (\\S+)\n", "$1"))
                        .ok())
                .startsWith("due [] known []");
        assertThat(parlor.run("play", "drill", "--player", "Bo").ok()).startsWith("due [] known []");
    }

    @Test
    void progressShowsTheWeakestSkillsAndTheGrid() throws IOException {
        assertThat(parlor.run("progress", "drill").ok())
                .contains("Ana: drill", "50% (1 of 2)", "1 fluent, 0 getting there, 1 shaky", "Label 2  shaky  0 of 1")
                .endsWith(
                        "      1  2  3\n   1  .  .  #\n   2  .  .  !\n  # fluent   ~ getting there   ! shaky   . unseen\n");
        assertThat(parlor.run("progress", "--json").object().toString())
                .contains(
                        "accuracy=0.5",
                        "weakest=[Label 2]",
                        "grid=[[unseen, unseen, fluent], [unseen, unseen, shaky]]");
        assertThat(parlor.run("progress", "--player", "Anna").refusal()).contains("Did you mean 'Ana'?");
        parlor.run("players", "delete", "Ana").ok();
        assertThat(parlor.run("play", "drill", "--player", "Ana").ok()).startsWith("due [] known []");
    }
}
