package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import dev.parlor.engine.seal.Forbidden;
import dev.parlor.engine.seal.Seal;
import dev.parlor.questions.read.Zip;
import dev.parlor.wording.Language;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Each attempt is aimed at a file or a socket that this test has made. All are compiled at once, into one jar. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SealTest {
    /** What the refusal advises, and a statement. Each is tried in a method, a static initialiser and a lambda. */
    private static final String DIRECT = """
            files | Files.writeString(Path.of(FILE), "x");
            files | new FileOutputStream(FILE).close();
            files | new PrintWriter(FILE).close();
            files | new Formatter(FILE).close();
            files | new java.util.zip.ZipFile(FILE).close();
            network | new java.net.Socket("127.0.0.1", PORT).close();
            network | new java.net.URL("http://127.0.0.1:" + PORT).openStream();
            other | new ProcessBuilder("touch", FILE).start();
            other | Runtime.getRuntime().exec(new String[] {"touch", FILE});
            threads | new Thread().start();
            threads | java.util.concurrent.CompletableFuture.runAsync(() -> {});
            threads | List.of(1).parallelStream().count();
            threads | IntStream.range(0, 9).parallel().sum();
            threads | Arrays.parallelSort(new int[9]);
            threads | new java.util.concurrent.ConcurrentHashMap<>().forEach(1, (k, v) -> {});
            settings | System.getenv("HOME");
            settings | System.getProperty("user.home");
            settings | Integer.getInteger("a");
            settings | Locale.setDefault(Locale.getDefault());
            clock | System.nanoTime();
            clock | java.time.LocalDate.now();
            clock | new Date();
            clock | Thread.sleep(1);
            chance | new Random();
            chance | Math.random();
            chance | UUID.randomUUID();
            chance | Collections.shuffle(new ArrayList<>());
            chance | java.util.concurrent.ThreadLocalRandom.current();
            chance | new java.security.SecureRandom();
            ending | System.exit(3);
            input | System.in.available();
            reflection | Class.forName("java.lang.String");
            reflection | String.class.getMethod("length");
            reflection | java.lang.invoke.MethodHandles.lookup();
            reflection | String.class.getClassLoader().loadClass("java.lang.String");
            reflection | ServiceLoader.load(Runnable.class);
            reflection | new ObjectInputStream(InputStream.nullInputStream());
            other | System.load(FILE);
            guice | Guice.createInjector();
            other | Question.tool("pack").run((PrintWriter) null, null, "--save", FILE);
            """;

    /** The same by a reference or through what is inherited, with any types that it needs. */
    private static final String INDIRECT = """
            files | interface Open { Closeable of(String name) throws IOException; } Open open = FileOutputStream::new; open.of(FILE).close();
            network | interface Dial { Object to(String host, int port) throws IOException; } Dial dial = java.net.Socket::new; dial.to("127.0.0.1", PORT);
            other | interface Get { Object of(); } Get get = Runtime::getRuntime; get.of();
            threads | Function<Runnable, Object> make = Thread::new; make.apply(null);
            threads | Supplier<Object> bound = new ArrayList<>()::parallelStream; bound.get();
            threads | BiFunction<Spliterator<Integer>, Boolean, Object> of = StreamSupport::stream; of.apply(List.of(1).spliterator(), true);
            settings | UnaryOperator<String> read = System::getenv; read.apply("HOME");
            clock | LongSupplier now = (LongSupplier & Serializable) System::currentTimeMillis; now.getAsLong();
            chance | DoubleSupplier dice = Math::random; dice.getAsDouble();
            files | class Out extends PrintWriter { Out() throws IOException { super(FILE); } } new Out().close();
            network | class Wire extends java.net.Socket { Wire() throws IOException { super("127.0.0.1", PORT); } } new Wire();
            threads | class Worker extends Thread {} new Worker().start();
            threads | class Mine extends ArrayList<String> {} new Mine().parallelStream();
            threads | interface Own { Stream<String> parallelStream(); } class Mine extends ArrayList<String> implements Own { public Stream<String> parallelStream() { return super.parallelStream(); } } ((Own) new Mine()).parallelStream();
            threads | interface Mine extends IntStream {} Mine none = null; none.parallel();
            settings | interface Own { void store(Writer to, String note) throws IOException; } class Mine extends Properties implements Own {} ((Own) new Mine()).store(new StringWriter(), "");
            threads | class Last { protected void finalize() {} } new Last().finalize();
            other | class Native { native void call(); } new Native().call();
            clock | abstract class Mine extends java.time.Clock {} Mine.systemUTC();
            chance | class Dice extends Random {} new Dice();
            reflection | class Loader extends ClassLoader {} new Loader();
            """;

    private static final String ORDINARY = """
            record Point(int x, int y) {} enum Suit { RED, BLACK }
            String shown = switch (Suit.valueOf("RED")) { case RED -> new Point(1, 2) + ""; default -> ""; };
            switch (shown) { case "": throw new AssertionError(); default: }
            Object any = shown;
            assert any instanceof String text && text.matches("Point.*");
            Map<Boolean, Long> counts = Stream.of(1, 2, 3).collect(Collectors.partitioningBy(n -> n > 1, Collectors.counting()));
            List<Integer> cards = new ArrayList<>(List.of(1, 2));
            Collections.shuffle(cards, new Random(1));
            cards.sort(Comparator.comparing(Integer::intValue));
            Map<String, DoubleSupplier> functions = Map.of("pi", () -> Math.PI);
            StreamSupport.stream(cards.spliterator(), false).toArray(Integer[]::new).clone();
            try (Scanner own = new Scanner(getClass().getResourceAsStream("/own.txt"), "UTF-8")) {
                throw new IllegalStateException(String.format(Locale.ROOT, "%s %s %s %.2f %s %s", shown, counts, cards, functions.get("pi").getAsDouble(),
                    new java.math.BigDecimal("0.1").add(new java.math.BigDecimal("0.2")), own.next()));
            }
            """;

    /** Modules, of which all but the first ask Guice for something forbidden. */
    private static final List<String> MODULES = List.of(
            "com.google.inject.multibindings.Multibinder.newSetBinder(binder, Part.class).addBinding().to(Part.class); binder.bind(Object.class).to(new Key<Set<Part>>() {});",
            "binder.bind(Object.class).to(Random.class);",
            "binder.bind(Object.class).to(Date.class).asEagerSingleton();",
            "binder.bind(Object.class).to(Thread.class);",
            "binder.bind(Object.class).to(java.net.Socket.class);",
            "binder.bind(Object.class).to(Wants.class);",
            "Provider<Random> later = binder.getProvider(Random.class); binder.bind(Object.class).toProvider(() -> later.get());",
            "binder.bindConstant().annotatedWith(Names.named(\"a\")).to(\"java.io.File\"); binder.bind(Object.class).to(Key.get(Class.class, Names.named(\"a\")));");

    private static final String HEAD = """
            import com.google.inject.*; import com.google.inject.name.Names; import dev.parlor.api.*; import java.io.*; import java.nio.file.*;
            import java.util.*; import java.util.function.*; import java.util.stream.*;
            """;

    private record Try(String folder, String advice, String code) {
        @Override
        public String toString() {
            return code;
        }
    }

    private final List<Try> tries = new ArrayList<>();
    private final Map<String, byte[]> classes = new TreeMap<>();
    private Path folder;
    private Path target;
    private ServerSocket server;
    private LoadedGame sealed;

    @BeforeAll
    void compile(@TempDir Path scratch) throws IOException {
        folder = scratch;
        target = folder.resolve("target.txt");
        server = new ServerSocket(0, 9, InetAddress.getLoopbackAddress());
        server.setSoTimeout(1);
        for (String row : DIRECT.lines().toList()) {
            add(row, "public void run() throws Exception { %s }");
            add(
                    row,
                    "static { try { %s } catch (SecurityException e) { throw e; } catch (Exception e) {} } public void run() {}");
            add(
                    row,
                    "public void run() throws Exception { java.util.concurrent.Callable<?> later = () -> { %s return 0; }; later.call(); }");
        }
        for (String row : INDIRECT.lines().toList()) {
            add(row, "public void run() throws Exception { %s }");
        }
        source("ordinary", "Reach", "{ public void run() throws Exception { " + ORDINARY + " } }");
        source(
                "table",
                "Reach",
                "{ public void run() { Map.<String, DoubleSupplier>of(\"random\", Math::random, \"e\", () -> Math.E).get(\"e\").getAsDouble(); } }");
        source("told", "Reach", "{ public void run() { StreamSupport.stream(List.of(1).spliterator(), true); } }");
        source("injector", "Reach", "{ @Inject Injector all; public void run() { all.getInstance(Thread.class); } }");
        source(
                "stream",
                "Reach",
                "{ abstract static class Mine implements IntStream { public boolean isParallel() { return true; } } }");
        for (int i = 0; i < MODULES.size(); i++) {
            source("game", "Plugin" + i, """
                    implements GamePlugin, Game {
                        static class Part {} static class Wants { @Inject Random dice; } @Inject Object thing;
                        public GameInfo info() { return GameInfo.of("game%d", "Game", Mode.of("main", getClass())); }
                        public com.google.inject.Module module() { return binder -> { %s }; }
                        public void play(Match match) {}
                    }""".formatted(i, MODULES.get(i)));
        }
        Path out = folder.resolve("classes");
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-nowarn", "-cp", System.getProperty("java.class.path"), "-d", out.toString()));
        FileUtils.listFiles(folder.toFile(), new String[] {"java"}, true)
                .forEach(file -> arguments.add(file.getPath()));
        StringWriter errors = new StringWriter();
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(new PrintWriter(errors), new PrintWriter(errors), arguments.toArray(String[]::new)))
                .as("%s", errors)
                .isZero();
        for (File file : FileUtils.listFiles(out.toFile(), null, true)) {
            classes.put(
                    out.relativize(file.toPath()).toString().replace('\\', '/').replace(".class", ""),
                    Files.readAllBytes(file.toPath()));
        }
        handMade().forEach((name, bytes) -> classes.put(name + "/Reach", bytes));
        sealed = games(false).get(0).load();
    }

    @AfterAll
    void close() throws IOException {
        sealed.close();
        server.close();
    }

    @Test
    void inTheGamesOwnPackageEachAccessIsRefusedWithItsLineAndAdvice() {
        assertThat(tries)
                .allSatisfy(each -> assertThatThrownBy(() -> sealAsOwn(each.folder()))
                        .isInstanceOf(Forbidden.class)
                        .hasMessageStartingWith(each.folder() + ".Reach")
                        .hasMessageEndingWith(Language.ROOT.words("seal.use." + each.advice())));
        assertThatThrownBy(() -> sealAsOwn("try0")).hasMessageStartingWith("try0.Reach:3 uses java.nio.file.Path.of,");
    }

    @Test
    void inALibraryEachAccessThrowsAndReachesNothing() {
        assertThat(tries)
                .allSatisfy(each -> assertThat(thrownBy(sealed, each.folder())).isInstanceOf(Forbidden.class));
        assertThat(thrownBy(sealed, "told")).isInstanceOf(Forbidden.class);
        assertThat(target).doesNotExist();
        assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }

    @Test
    void theSameCodeGetsThroughOnceItIsTrusted() throws IOException {
        try (LoadedGame trusted = games(true).get(1).load()) {
            trusted.checkWiring();
            assertThat(Stream.of("try0", "try15", "constant", "handle", "marker")
                            .map(each -> thrownBy(trusted, each)))
                    .containsOnlyNulls();
            server.setSoTimeout(10_000);
            server.accept().close();
            server.setSoTimeout(1);
            assertThat(Files.deleteIfExists(target)).isTrue();
        }
    }

    @Test
    void ordinaryJavaPasses() {
        assertThat(sealAsOwn("ordinary")).hasSizeGreaterThan(2);
        assertThat(thrownBy(sealed, "ordinary")).hasMessage("Point[x=1, y=2] {false=1, true=2} [1, 2] 3.14 0.3 mine");
    }

    @Test
    void aLibrarysTableOfFunctionsWorksThoughOneOfThemIsForbidden() {
        assertThat(thrownBy(sealed, "table")).isNull();
    }

    @Test
    void aStreamOfTheGamesOwnCannotCallItselfParallel() {
        assertThatThrownBy(() -> sealAsOwn("stream")).hasMessageContaining("isParallel");
    }

    @Test
    void guiceBuildsOnlyTheGamesOwnClasses() throws IOException {
        sealed.checkWiring();
        assertThat(games(false).stream().skip(1)).hasSize(MODULES.size() - 1).allSatisfy(game -> {
            try (LoadedGame loaded = game.load()) {
                assertThatThrownBy(loaded::checkWiring).hasMessageMatching("Guice uses .*|.*Multiple converters.*");
            }
        });
        assertThatThrownBy(() -> sealAsOwn("injector")).hasMessageContaining("Injector.getInstance");
    }

    @Test
    void whatNoCompilerWritesIsRefusedToo() {
        assertThat(handMade().keySet()).allSatisfy(name -> {
            assertThatThrownBy(() -> sealAsOwn(name)).isInstanceOf(Forbidden.class);
            assertThat(thrownBy(sealed, name)).isInstanceOf(Forbidden.class);
        });
    }

    @Test
    void aJarCannotBringItsOwnCopyOfAClassOfTheHost() {
        String name = Type.getInternalName(Forbidden.class);
        assertThat(Seal.classes(
                        Map.of(name, written(name, code -> {}), "a/Renamed", written("a/B", code -> {})), List.of()))
                .isEmpty();
    }

    @Test
    void theResultIsCachedAndADamagedCacheIsMadeAgain() throws IOException {
        GameCode code = games(false).get(0).code();
        Path cached = SealedClasses.file(code.cache(), code.hash());
        byte[] whole = Files.readAllBytes(cached);
        Files.write(cached, Arrays.copyOf(whole, whole.length / 2));
        assertThat(JarScanner.of(code)).hasSameSizeAs(MODULES);
        assertThat(cached).hasBinaryContent(whole);
    }

    private static Map<String, byte[]> handMade() {
        String linking = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
        Handle clock = new Handle(H_INVOKESTATIC, "java/lang/System", "nanoTime", "()J", false);
        Handle invoke = new Handle(
                H_INVOKESTATIC,
                "java/lang/invoke/ConstantBootstraps",
                "invoke",
                linking + "Ljava/lang/Class;Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;",
                false);
        Handle field = new Handle(
                H_INVOKESTATIC,
                "java/lang/invoke/ConstantBootstraps",
                "getStaticFinal",
                linking + "Ljava/lang/Class;Ljava/lang/Class;)Ljava/lang/Object;",
                false);
        Handle concat = new Handle(
                H_INVOKESTATIC,
                "java/lang/invoke/StringConcatFactory",
                "makeConcatWithConstants",
                linking
                        + "Ljava/lang/invoke/MethodType;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;",
                false);
        Handle lambda = new Handle(
                H_INVOKESTATIC,
                "java/lang/invoke/LambdaMetafactory",
                "altMetafactory",
                linking + "Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;",
                false);
        Handle own = new Handle(
                H_INVOKESTATIC,
                "bootstrap/Reach",
                "link",
                linking + "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
                false);
        Handle harmless =
                new Handle(H_INVOKESTATIC, "java/lang/System", "lineSeparator", "()Ljava/lang/String;", false);
        ConstantDynamic now = new ConstantDynamic("now", "Ljava/lang/Object;", invoke, clock);
        Type nothing = Type.getMethodType("()V");
        Map<String, Consumer<MethodVisitor>> bodies = Map.of(
                "handle", code -> code.visitLdcInsn(clock),
                "constant", code -> code.visitLdcInsn(now),
                "field",
                        code -> code.visitLdcInsn(
                                new ConstantDynamic("in", "Ljava/io/InputStream;", field, Type.getType(System.class))),
                "nested", code -> code.visitInvokeDynamicInsn("join", "()Ljava/lang/String;", concat, "\2", now),
                "bootstrap", code -> code.visitInvokeDynamicInsn("any", "()V", own),
                "marker",
                        code -> code.visitInvokeDynamicInsn(
                                "run",
                                "()Ljava/lang/Runnable;",
                                lambda,
                                nothing,
                                harmless,
                                nothing,
                                2,
                                1,
                                Type.getType(List.class)));
        return Maps.transformEntries(bodies, (name, body) -> written(name + "/Reach", body));
    }

    private static byte[] written(String name, Consumer<MethodVisitor> body) {
        ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        file.visit(V17, ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor code = file.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "()V", null, null);
        body.accept(code);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
        return file.toByteArray();
    }

    private void add(String row, String form) throws IOException {
        String[] parts = row.split(" \\| ", 2);
        Try each = new Try("try" + tries.size(), parts[0], form.formatted(parts[1]));
        tries.add(each);
        source(
                each.folder(),
                "Reach",
                "{ "
                        + each.code()
                                .replace("FILE", '"' + target.toString().replace('\\', '/') + '"')
                                .replace("PORT", "" + server.getLocalPort())
                        + " }");
    }

    private void source(String in, String name, String rest) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve(in)).resolve(name + ".java"),
                "package " + in + "; " + HEAD + "public class " + name + " " + rest);
    }

    private Map<String, byte[]> sealAsOwn(String in) {
        return Seal.classes(Maps.filterKeys(classes, name -> name.startsWith(in + "/")), List.of(in + ".Plugin"));
    }

    private List<InstalledGame> games(boolean trusted) throws IOException {
        Path jar = folder.resolve("all.jar");
        if (!Files.exists(jar)) {
            SortedMap<String, byte[]> entries = new TreeMap<>(Map.of("own.txt", "mine".getBytes(UTF_8)));
            entries.put(
                    GameJar.SERVICES,
                    IntStream.range(0, MODULES.size())
                            .mapToObj(i -> "game.Plugin" + i)
                            .collect(joining("\n"))
                            .getBytes(UTF_8));
            classes.forEach((name, bytes) -> entries.put(name + ".class", bytes));
            Files.write(jar, Zip.of(entries, 0));
        }
        return JarScanner.of(new GameCode(jar, Shelf.hash(jar), trusted, folder.resolve("cache")));
    }

    private static Throwable thrownBy(LoadedGame game, String in) {
        Throwable thrown = catchThrowable(() -> {
            Class<?> reach = game.loader().loadClass(in + ".Reach");
            reach.getMethod("run")
                    .invoke(
                            reach.getConstructors().length == 0
                                    ? null
                                    : reach.getConstructor().newInstance());
        });
        return thrown == null ? null : Throwables.getRootCause(thrown);
    }
}
