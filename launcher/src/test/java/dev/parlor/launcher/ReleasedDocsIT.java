package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The programs and commands that the docs of 1.1 show, on this build. */
class ReleasedDocsIT extends Scratch {
    private static final Path PROGRAMS = Path.of("../releases/1.1/programs");

    private static final String CLASS_PATH = System.getProperty("java.class.path");

    /** They run in turn on one home. A word after @ is a file in the test's folder. */
    private static final String COMMANDS = """
            --help
            --version
            list --json --verbose
            completion bash
            play word --help
            play word classic --seed 1 --player Ana --plain
            play word show --seconds 0 --tag easy --scoring streak
            play word study --pack @pack.csv --questions 2 --reverse --lenient --language fr
            play word study --pack @pack.csv --columns 1,2 --separator , --encoding utf-8 --sheet 1
            play word spell --list year3-4 --words 5 --cover
            play word spell --pack @words.txt --test
            play word live --player Ana --player Bo --questions 2 --seconds 0 --shuffle --speed --teams 2
            play boggle classic --board LSYU/PRAU/AKWV/LNAP
            play boggle timed --seconds 0 --size 5 --words en-GB
            play boggle hunt --dictionary @words.txt --letters own --board cat/dog
            play boggle party --player Ana --player Bo
            play math learn --level tables --aloud never --questions 20
            play math ten --aloud early
            play math classic --multiplication-limit 12 --set division-limit=12
            play math practice --tables 6,7,8 --ops mul,div --questions 30
            play math sprint --seconds 120 --ops add,sub,mul,div
            play math check --seconds 6 --pause 3
            play math race --seconds 180 --goal 50
            play --code BOGGLE-0G080004W7G4ES
            resume
            resume 1
            daily math
            history --limit 0 --player Ana --json
            replay 1 --json
            scores math --json
            progress math --player Ana --json
            export --format csv
            export --format json
            players rename Bo Cy
            players delete Cy
            players --json
            classes add 4B @words.txt
            classes --json
            sets add @pack.csv --title Animals
            sets export Animals
            sets --json
            print math check --seed 3
            tool word pack @pack.csv --json --save @pack.zip
            tool boggle solve cat/dog --words en --dictionary @words.txt --letters own --min-length 3 --json
            tool boggle score @boards.txt --words en --dictionary @words.txt --letters own --min-length 3 --threads 1
            check @Doubles.java --json
            install @Doubles.java @words.txt
            play doubles
            uninstall doubles
            backup @backup.zip
            restore @backup.zip
            """;

    @Test
    void everyCommandIsAccepted() throws IOException {
        Files.writeString(folder.resolve("pack.csv"), "question,answer\ncat,chat\ndog,chien\n");
        Files.writeString(folder.resolve("words.txt"), "cat\ndog\ngoat\n");
        Files.writeString(folder.resolve("boards.txt"), "cat/dog\n");
        Files.copy(PROGRAMS.resolve("examples/Doubles.java"), folder.resolve("Doubles.java"));
        assertThat(COMMANDS.lines()).allSatisfy(command -> {
            Parlor.Run run = parlor.run(Stream.of(command.split(" "))
                    .map(word -> word.startsWith("@")
                            ? folder.resolve(word.substring(1)).toString()
                            : word)
                    .toArray(String[]::new));
            assertThat(run.status()).as(run.err()).isZero();
        });
    }

    /** A language holds for the whole process, and the examples lie beside its jar. */
    @Test
    void anExampleIsInstalledByItsIdAndPlayedInAnyLanguage() {
        parlor.asProcess().run("install", "fives").ok();
        assertThat(parlor.run("play", "fives", "--locale", "fr").ok()).contains("Guess the word");
    }

    /** These commands run until they are stopped, so their help stands in for them. */
    @Test
    void theServersStillHaveTheirFlags() {
        assertThat(parlor.run("serve", "--help").ok()).contains("--lan", "--port", "--address", "--open");
        assertThat(parlor.run("dev", "--help").ok()).contains("--port");
    }

    /** Each row has the replies, and what the game shows only once it has taken them. */
    @ParameterizedTest
    @CsvSource({
        "Doubles, 16, Correct!",
        "Bluff, a hat/a fish, to feel sick in the stomach",
        "Clock, 1, It is 6:50.",
        "Columns, 1, It is 1357.",
        "Fives, crane, -C- -R- -A- -N- -E-",
        "Flags, x, It is Japan.",
        "FourInARow, d, {O}",
        "Hangman, e, ***e**e**",
        "Mines, d4, 1   1   1   1",
        "Sudoku, a1 3, ' 1  3 '"
    })
    void eachOneFileGamePlays(String name, String replies, String shown) {
        List<String> command = new ArrayList<>(
                List.of("play", PROGRAMS.resolve("examples/" + name + ".java").toString(), "--seed", "1"));
        if (name.equals("Bluff")) {
            command.addAll(List.of("--player", "Ana", "--player", "Bo"));
        }
        Parlor.Run run = parlor.type(replies.replace('/', '\n') + "\n", command.toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains(shown);
    }

    @ParameterizedTest
    @CsvSource({"examples, DoublesTest", "quick-sums, org.example.QuizTest", "bulls-and-cows, dev.parlor.bulls.DuelTest"
    })
    void eachProjectCompilesAndPassesItsOwnTests(String project, String test)
            throws IOException, ClassNotFoundException {
        Path classes = compile(PROGRAMS.resolve(project));
        // The contract check starts a second JVM on this path.
        System.setProperty("java.class.path", CLASS_PATH + File.pathSeparator + classes);
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            // That test reads its recording from the working folder, which is not its project's here.
            PostDiscoveryFilter portable =
                    found -> FilterResult.includedIf(!found.getDisplayName().startsWith("aDuelReadsAsRecorded"));
            SummaryGeneratingListener results = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(loader.loadClass(test)))
                                    .filters(portable)
                                    .build(),
                            results);
            assertThat(results.getSummary().getFailures())
                    .map(failure -> failure.getException().toString())
                    .isEmpty();
            assertThat(results.getSummary().getTestsSucceededCount()).isPositive();
        } finally {
            System.setProperty("java.class.path", CLASS_PATH);
        }
    }

    private Path compile(Path project) throws IOException {
        Path classes = Files.createDirectories(folder.resolve("classes"));
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-cp", CLASS_PATH, "-d", classes.toString()));
        FileUtils.listFiles(project.toFile(), new String[] {"java"}, false)
                .forEach(source -> arguments.add(source.getPath()));
        StringWriter errors = new StringWriter();
        PrintWriter out = new PrintWriter(errors);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertThat(status).as("%s", errors).isZero();
        return classes;
    }
}
