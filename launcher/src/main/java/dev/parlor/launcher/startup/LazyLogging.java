package dev.parlor.launcher.startup;

import ch.qos.logback.classic.spi.LogbackServiceProvider;
import org.slf4j.ILoggerFactory;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.NOP_FallbackServiceProvider;

/** Starts Logback at the first message rather than the first logger, since SQLite and many games make one they never use. */
public final class LazyLogging extends NOP_FallbackServiceProvider {
    /** Has SLF4J use this provider. */
    public static void install() {
        System.setProperty("slf4j.provider", "dev.parlor.launcher.startup.LazyLogging");
        System.setProperty("slf4j.internal.verbosity", "ERROR");
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return LazyLogger::new;
    }

    private static final class Logback {
        static final ILoggerFactory LOGGERS = start();

        private static ILoggerFactory start() {
            LogbackServiceProvider provider = new LogbackServiceProvider();
            provider.initialize();
            return provider.getLoggerFactory();
        }
    }

    private static final class LazyLogger extends LegacyAbstractLogger {
        private static final long serialVersionUID = 1;

        LazyLogger(String name) {
            this.name = name;
        }

        @Override
        public boolean isTraceEnabled() {
            return false;
        }

        @Override
        public boolean isDebugEnabled() {
            return false;
        }

        @Override
        public boolean isInfoEnabled() {
            return true;
        }

        @Override
        public boolean isWarnEnabled() {
            return true;
        }

        @Override
        public boolean isErrorEnabled() {
            return true;
        }

        @Override
        protected String getFullyQualifiedCallerName() {
            return LazyLogger.class.getName();
        }

        @Override
        protected void handleNormalizedLoggingCall(
                Level level, Marker marker, String pattern, Object[] arguments, Throwable cause) {
            Logback.LOGGERS
                    .getLogger(name)
                    .atLevel(level)
                    .setCause(cause)
                    .log(MessageFormatter.basicArrayFormat(pattern, arguments));
        }
    }
}
