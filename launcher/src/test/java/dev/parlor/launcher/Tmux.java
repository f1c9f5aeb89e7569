package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A shell in a real pseudo-terminal, whose screen a test can read. */
final class Tmux implements AutoCloseable {
    private final Path program = Needs.program("tmux");
    private final Path socket;

    /** Starts the launcher, and after it shows its status and whether the terminal's settings are as before. */
    Tmux(Path folder, int columns, int rows, ProcessBuilder launcher, String... variables) throws IOException {
        socket = folder.resolve("t");
        String command = Stream.concat(Stream.of(variables), launcher.command().stream())
                .map(word -> "'" + word + "'")
                .collect(joining(" "));
        Path script = Files.writeString(folder.resolve("play.sh"), """
                trap : INT
                before=$(stty -g)
                PARLOR_HOME='%s' sh -c 'echo $$ >"$0"; exec env -u NO_COLOR "$@"' '%s' %s
                status=$?
                [ "$before" = "$(stty -g)" ] && echo "status $status, restored"
                exec sleep 240
                """.formatted(
                        launcher.environment().get("PARLOR_HOME"), folder.resolve("pid"), command));
        tmux(
                "-u",
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "" + columns,
                "-y",
                "" + rows,
                "sh",
                script.toString());
    }

    /** Presses keys by their tmux names; any other word is typed. */
    Tmux press(String... keys) throws IOException {
        for (String key : keys) {
            tmux("send-keys", "--", key);
        }
        return this;
    }

    /** Waits until the screen holds the text, and returns the screen. */
    String await(String text) throws IOException {
        String screen = "";
        for (int tries = 0; tries < 600 && !screen.contains(text); tries++) {
            LockSupport.parkNanos(30_000_000);
            screen = tmux("capture-pane", "-p");
        }
        assertThat(screen).contains(text);
        return screen;
    }

    /** Waits for the launcher to end with the terminal as it found it, and returns the screen. */
    String awaitExit(int status) throws IOException {
        String screen = await("status " + status + ", restored");
        assertThat(tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}")
                        .strip())
                .as("the ordinary screen, with its cursor")
                .isEqualTo("0 1");
        return screen;
    }

    String tmux(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.toString(), "-S", socket.toString()));
        command.addAll(List.of(arguments));
        return new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    /** A launcher that was left to end by itself would still be writing to its home while that is deleted. */
    @Override
    public void close() throws IOException {
        long shell = Long.parseLong(tmux("display-message", "-p", "#{pane_pid}").strip());
        List<ProcessHandle> running = ProcessHandle.of(shell).stream()
                .flatMap(ProcessHandle::children)
                .toList();
        running.forEach(ProcessHandle::destroyForcibly);
        for (int tries = 0; tries < 500 && running.stream().anyMatch(ProcessHandle::isAlive); tries++) {
            LockSupport.parkNanos(10_000_000);
        }
        tmux("kill-server");
    }
}
