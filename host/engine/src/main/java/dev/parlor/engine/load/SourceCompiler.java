package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import com.sun.source.util.JavacTask;
import dev.parlor.api.GamePlugin;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.read.Zip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles one source file, in memory, into a game jar with its services file. */
final class SourceCompiler {

    private SourceCompiler() {}

    /** Returns the bytes of a jar with the classes and their data. */
    static byte[] toJar(SourceData game) throws IOException, CompileErrors {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-proc:none", "-g", "-source", "17", "-target", "17", "-cp", System.getProperty("java.class.path"));
        SortedMap<String, ByteArrayOutputStream> entries = new TreeMap<>();
        try (JavaFileManager files = new Outputs(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8), entries)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(new Source(game)));
            List<String> plugins = plugins(task);
            task.generate();
            failOnErrors(game.fileName(), diagnostics);
            if (plugins.isEmpty()) {
                throw new CompileErrors("", "");
            }
            entries.computeIfAbsent(GameJar.SERVICES, name -> new ByteArrayOutputStream())
                    .writeBytes(String.join("\n", plugins).getBytes(UTF_8));
            String folder = plugins.get(0).replaceFirst("[^.]*$", "").replace('.', '/');
            for (Map.Entry<String, Path> file : game.files().entrySet()) {
                ByteArrayOutputStream content = new ByteArrayOutputStream();
                Files.copy(file.getValue(), content);
                // It is found both beside the class and from the root.
                entries.putIfAbsent(folder + file.getKey(), content);
                entries.putIfAbsent(file.getKey(), content);
            }
        }
        return Zip.of(Maps.transformValues(entries, ByteArrayOutputStream::toByteArray), Deflater.DEFAULT_COMPRESSION);
    }

    private static List<String> plugins(JavacTask task) throws IOException {
        List<String> plugins = new ArrayList<>();
        for (Element element : task.analyze()) {
            TypeMirror plugin = task.getElements()
                    .getTypeElement(GamePlugin.class.getName())
                    .asType();
            if (element instanceof TypeElement type
                    && type.getModifiers().contains(Modifier.PUBLIC)
                    && task.getTypes().isSubtype(type.asType(), plugin)) {
                plugins.add(task.getElements().getBinaryName(type).toString());
            }
        }
        return plugins;
    }

    private static void failOnErrors(String fileName, DiagnosticCollector<JavaFileObject> diagnostics)
            throws CompileErrors {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (!errors.isEmpty()) {
            throw new CompileErrors(
                    errors.stream()
                            .map(error -> fileName + ":" + error.getLineNumber() + ": "
                                    + error.getMessage(Locale.ROOT)
                                            .replaceAll("\\s*\n\\s*", ", ")
                                            .replaceAll(" +", " "))
                            .map(SafeText::line)
                            .collect(joining("\t")),
                    errors.stream().map(Object::toString).collect(joining("\n")));
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final SourceData game;

        Source(SourceData game) {
            super(Path.of(game.fileName()).toUri(), Kind.SOURCE);
            this.game = game;
        }

        @Override
        public String getName() {
            return game.fileName();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return game.text();
        }

        /** The file may have any name, as after a browser has saved it as "Game (1).java". */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class Outputs extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, ByteArrayOutputStream> entries;

        Outputs(JavaFileManager files, Map<String, ByteArrayOutputStream> entries) {
            super(files);
            this.entries = entries;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return entries.computeIfAbsent(
                            name.replace('.', '/') + ".class", entry -> new ByteArrayOutputStream());
                }
            };
        }
    }
}
