package dev.parlor.launcher.commands;

import com.google.inject.Injector;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.launcher.assembly.LogSetup;
import dev.parlor.terminal.TerminalPlay;
import dev.parlor.terminal.menu.LineMenu;
import dev.parlor.terminal.menu.ScreenMenu;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code parlor} alone, which is the menu. */
@Command(
        name = "parlor",
        subcommands = {
            ListCommand.class,
            PlayCommand.class,
            ResumeCommand.class,
            DiscardCommand.class,
            DailyCommand.class,
            HistoryCommand.class,
            ReplayCommand.class,
            ScoresCommand.class,
            ProgressCommand.class,
            ExportCommand.class,
            PlayersCommand.class,
            ClassesCommand.class,
            StaffCommand.class,
            SetsCommand.class,
            PrintCommand.class,
            ServeCommand.class,
            BackupCommand.class,
            BackupsCommand.class,
            RestoreCommand.class,
            ToolCommand.class,
            InstallCommand.class,
            UpdateCommand.class,
            UninstallCommand.class,
            CatalogCommand.class,
            CheckCommand.class,
            DevCommand.class,
            CompletionCommand.class
        })
public final class ParlorCommand implements Runnable {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            descriptionKey = "flag.help")
    boolean help;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, descriptionKey = "flag.verbose")
    void setVerbose(boolean verbose) {
        System.setProperty(LogSetup.VERBOSE, Boolean.toString(verbose));
    }

    /** It is here for help and completion. {@link LocaleFlag} has taken it already, unless it is a game's own. */
    @Option(names = LocaleFlag.NAME, paramLabel = "TAG", descriptionKey = "flag.locale")
    String locale = "";

    @Option(names = "--version", descriptionKey = "flag.version")
    boolean version;

    @Mixin
    Seats seats = new Seats();

    private final Host host;

    public ParlorCommand(Host host) {
        this.host = host;
    }

    @Override
    public void run() {
        if (version) {
            host.console().streams().print("parlor " + getClass().getPackage().getImplementationVersion());
            return;
        }
        Injector injector = host.injector();
        seats.take(injector.getInstance(TerminalPlay.class));
        host.console()
                .screen()
                .ifPresentOrElse(
                        screen -> injector.getInstance(ScreenMenu.class).run(),
                        () -> injector.getInstance(LineMenu.class).run());
    }
}
