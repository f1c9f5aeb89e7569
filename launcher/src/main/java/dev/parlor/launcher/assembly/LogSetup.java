package dev.parlor.launcher.assembly;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import ch.qos.logback.core.util.FileSize;
import dev.parlor.core.Home;
import dev.parlor.core.PrivateFiles;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.slf4j.Logger;

/** Sends the log to a rolling file in the Parlor home. Logback finds this class when something first logs. */
public final class LogSetup extends ContextAwareBase implements Configurator {
    /** The system property that also sends the log to standard error. */
    public static final String VERBOSE = "parlor.verbose";

    /** The system property that sends it there alone, as in a worker, whose host keeps the file. */
    public static final String TO_HOST = "parlor.logToHost";

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        // Without a listener Logback prints its own troubles, such as a read-only disk, to the player.
        loggers.getStatusManager().add(new NopStatusListener());
        var root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(Level.INFO);
        loggers.getLogger("org.eclipse.jetty").setLevel(Level.WARN);
        // It warns of each setting that is left at its default.
        loggers.getLogger("com.password4j").setLevel(Level.ERROR);
        if (!Boolean.getBoolean(TO_HOST)) {
            root.addAppender(start(rollingFile(loggers), loggers));
        }
        if (Boolean.getBoolean(VERBOSE) || Boolean.getBoolean(TO_HOST)) {
            OutputStreamAppender<ILoggingEvent> screen = new OutputStreamAppender<>();
            screen.setContext(loggers);
            screen.setOutputStream(new FileOutputStream(FileDescriptor.err));
            root.addAppender(start(screen, loggers));
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static RollingFileAppender<ILoggingEvent> rollingFile(LoggerContext loggers) {
        Home home = Home.locate();
        try {
            PrivateFiles.folder(home.folder());
        } catch (IOException unwritable) {
            // The appender finds that out too, and stays silent.
        }
        String path = home.log().toString();
        RollingFileAppender<ILoggingEvent> file = new RollingFileAppender<>();
        file.setContext(loggers);
        file.setFile(path);

        FixedWindowRollingPolicy rolling = new FixedWindowRollingPolicy();
        rolling.setContext(loggers);
        rolling.setParent(file);
        rolling.setFileNamePattern(path.replaceAll("[%()]", "\\\\$0") + ".%i");
        rolling.setMaxIndex(2);
        rolling.start();
        file.setRollingPolicy(rolling);

        SizeBasedTriggeringPolicy<ILoggingEvent> size = new SizeBasedTriggeringPolicy<>();
        size.setContext(loggers);
        size.setMaxFileSize(new FileSize(FileSize.MB_COEFFICIENT));
        size.start();
        file.setTriggeringPolicy(size);
        return file;
    }

    private static OutputStreamAppender<ILoggingEvent> start(
            OutputStreamAppender<ILoggingEvent> appender, LoggerContext loggers) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(loggers);
        encoder.setCharset(UTF_8);
        encoder.setPattern("%date %-5level %logger{0}: %replace(%message){'[\\p{Cntrl}]', ' '}%n%exception{60}");
        encoder.start();
        appender.setEncoder(encoder);
        appender.start();
        return appender;
    }
}
