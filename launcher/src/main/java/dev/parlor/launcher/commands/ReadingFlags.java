package dev.parlor.launcher.commands;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Remark;
import dev.parlor.terminal.io.Streams;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that settle how a file is read. */
class ReadingFlags {
    private static final int MOST_WARNINGS = 30;

    @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "flag.encoding")
    @Nullable
    String encoding;

    @Option(names = "--separator", paramLabel = "TEXT", descriptionKey = "flag.separator")
    @Nullable
    String separator;

    @Option(names = "--columns", paramLabel = "A,B", descriptionKey = "flag.columns")
    @Nullable
    String columns;

    @Option(names = "--sheet", paramLabel = "NAME", descriptionKey = "flag.sheet")
    @Nullable
    String sheet;

    Dialect dialect() {
        return Dialect.of(setting -> Optional.ofNullable(
                switch (Dialect.Setting.valueOf(setting.toUpperCase(Locale.ROOT))) {
                    case ENCODING -> encoding;
                    case SEPARATOR -> separator;
                    case COLUMNS -> columns;
                    case SHEET -> sheet;
                    case LANGUAGE, ANSWERS -> null;
                }));
    }

    static void warn(Streams streams, List<Remark> remarks) {
        remarks.stream()
                .limit(MOST_WARNINGS)
                .forEach(remark -> streams.complain(streams.reader().words(remark.forTerminal())));
        if (remarks.size() > MOST_WARNINGS) {
            streams.complain(streams.words("web.preview.more", remarks.size() - MOST_WARNINGS));
        }
    }
}
