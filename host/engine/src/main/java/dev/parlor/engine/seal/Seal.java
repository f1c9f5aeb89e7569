package dev.parlor.engine.seal;

import dev.parlor.engine.seal.Members.Breach;
import dev.parlor.engine.seal.Members.Member;
import dev.parlor.engine.text.SafeText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes a jar's classes again, so that the JVM is given only what has been read here. Something forbidden in the game's
 * own package refuses the jar. In a library it is left to throw when it is reached.
 */
public final class Seal extends ClassVisitor {
    private static final String FORBIDDEN = Type.getInternalName(Forbidden.class);
    private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";

    /** The compiler's own ways to link a call. Any other would be handed the right to reflect. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            LAMBDAS + ".metafactory",
            LAMBDAS + ".altMetafactory",
            "java/lang/invoke/StringConcatFactory.makeConcat",
            "java/lang/invoke/StringConcatFactory.makeConcatWithConstants",
            "java/lang/invoke/ConstantBootstraps.invoke",
            "java/lang/runtime/ObjectMethods.bootstrap",
            "java/lang/runtime/SwitchBootstraps.enumSwitch",
            "java/lang/runtime/SwitchBootstraps.typeSwitch");

    private static final Member IS_PARALLEL = new Member("isParallel", "()Z");

    /** A method that is to be added, and only throws. */
    private record Stub(int access, Member method, Breach breach, String where) {}

    private final Members members;
    private final String name;
    private final boolean own;
    private final boolean isInterface;
    private final List<Stub> stubs = new ArrayList<>();

    private Seal(ClassWriter writer, Members members, ClassReader file, boolean own) {
        super(Opcodes.ASM9, writer);
        this.members = members;
        this.name = file.getClassName();
        this.own = own;
        this.isInterface = (file.getAccess() & Opcodes.ACC_INTERFACE) != 0;
    }

    /**
     * Returns the classes that may be defined. One that is named like a class of the host's is left out.
     *
     * @param files class files by their internal names
     * @param plugins the names of the plugins' classes, whose packages and those below are the game's own
     * @throws Forbidden for the first thing in one of those that is not allowed
     */
    public static Map<String, byte[]> classes(Map<String, byte[]> files, Collection<String> plugins) {
        Map<String, byte[]> defined = new TreeMap<>(files);
        defined.entrySet()
                .removeIf(file -> HostClasses.find(file.getKey().replace('/', '.')) != null
                        || !new ClassReader(file.getValue()).getClassName().equals(file.getKey()));
        Members members = new Members(defined);
        Map<String, byte[]> sealed = new TreeMap<>();
        defined.forEach((name, bytes) -> {
            ClassReader file = new ClassReader(bytes);
            ClassWriter writer = new ClassWriter(0);
            file.accept(new Seal(writer, members, file, plugins.stream().anyMatch(plugin -> isWith(plugin, name))), 0);
            sealed.put(name, writer.toByteArray());
        });
        return sealed;
    }

    private static boolean isWith(String plugin, String name) {
        String folder = plugin.substring(0, plugin.lastIndexOf('.') + 1).replace('.', '/');
        return folder.isEmpty() ? !name.contains("/") : name.startsWith(folder);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String method, String type, String signature, String[] thrown) {
        if (IS_PARALLEL.equals(new Member(method, type)) && members.isStream(name)) {
            return null;
        }
        boolean isNative = (access & Opcodes.ACC_NATIVE) != 0;
        if (isNative || isFinalizer(method, type)) {
            Breach breach = new Breach(isNative ? "native " + method : method);
            stub(access & ~(Opcodes.ACC_NATIVE | Opcodes.ACC_ABSTRACT), new Member(method, type), breach, 0);
            return null;
        }
        return new Code(super.visitMethod(access, method, type, signature, thrown));
    }

    @Override
    public void visitEnd() {
        if (members.isStream(name)) {
            stub(Opcodes.ACC_PUBLIC, IS_PARALLEL, new Breach("java.util.stream.BaseStream.isParallel", "threads"), 0);
        }
        members.smuggled(name).forEach((method, breach) -> stub(Opcodes.ACC_PUBLIC, method, breach, 0));
        for (Stub stub : stubs) {
            MethodVisitor code = super.visitMethod(
                    stub.access(), stub.method().name(), stub.method().descriptor(), null, null);
            code.visitCode();
            reach(code, stub.breach(), stub.where());
            code.visitInsn(Opcodes.ACONST_NULL);
            code.visitInsn(Opcodes.ATHROW);
            code.visitMaxs(3, Type.getArgumentsAndReturnSizes(stub.method().descriptor()) >> 2);
            code.visitEnd();
        }
        super.visitEnd();
    }

    /** The JVM calls one on a thread of its own. */
    private static boolean isFinalizer(String method, String type) {
        return method.equals("finalize") && type.equals("()V");
    }

    private void stub(int access, Member method, Breach breach, int line) {
        stubs.add(new Stub(access, method, breach, found(breach, line)));
    }

    /** Returns where a breach is, or throws if that is in the game's own code. A missing class harms nobody. */
    private String found(Breach breach, int line) {
        if (own && !breach.advice().equals(Forbidden.MISSING)) {
            throw new Forbidden(where(line), brief(breach.what()), breach.advice());
        }
        return where(line);
    }

    private String where(int line) {
        return brief(name.replace('/', '.')) + (line > 0 ? ":" + line : "");
    }

    private static String brief(String text) {
        return SafeText.cut(text, 200);
    }

    private static void reach(MethodVisitor code, Breach breach, String where) {
        List.of(where, brief(breach.what()), breach.advice()).forEach(code::visitLdcInsn);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, FORBIDDEN, "reach", "(" + "Ljava/lang/String;".repeat(3) + ")V", false);
    }

    private Optional<Breach> inConstant(Object constant) {
        if (constant instanceof ConstantDynamic dynamic) {
            return inLink(
                    dynamic.getBootstrapMethod(),
                    IntStream.range(0, dynamic.getBootstrapMethodArgumentCount())
                            .mapToObj(dynamic::getBootstrapMethodArgument));
        }
        return !(constant instanceof Handle handle)
                ? Optional.empty()
                : isParallelIfTold(handle.getOwner())
                        ? Optional.of(new Breach("java.util.stream.StreamSupport::" + handle.getName(), "threads"))
                        : members.check(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    private Optional<Breach> inLink(Handle bootstrap, Stream<Object> arguments) {
        String method = bootstrap.getOwner() + "." + bootstrap.getName();
        return BOOTSTRAPS.contains(method)
                ? arguments.flatMap(argument -> inConstant(argument).stream()).findFirst()
                : Optional.of(new Breach(method.replace('/', '.'), "reflection"));
    }

    private static boolean isParallelIfTold(String owner) {
        return owner.equals("java/util/stream/StreamSupport");
    }

    /** Puts a call that throws before each forbidden instruction, which stays so that the method still verifies. */
    private final class Code extends MethodVisitor {
        private int line;

        Code(MethodVisitor writer) {
            super(Opcodes.ASM9, writer);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String field, String type) {
            members.check(owner, field, type).ifPresent(this::refuse);
            super.visitFieldInsn(opcode, owner, field, type);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String method, String type, boolean onInterface) {
            members.check(owner, method, type).ifPresent(this::refuse);
            if (isParallelIfTold(owner) && type.contains("Z)")) {
                super.visitLdcInsn(where(line));
                super.visitMethodInsn(Opcodes.INVOKESTATIC, FORBIDDEN, "sequential", "(ZLjava/lang/String;)Z", false);
            }
            super.visitMethodInsn(opcode, owner, method, type, onInterface);
        }

        @Override
        public void visitLdcInsn(Object constant) {
            inConstant(constant).ifPresent(this::refuse);
            super.visitLdcInsn(constant);
        }

        @Override
        public void visitInvokeDynamicInsn(String method, String type, Handle bootstrap, Object... given) {
            Object[] arguments = given.clone();
            if (bootstrap.getOwner().equals(LAMBDAS)) {
                // A lambda is a class that nobody reads, so it may inherit from one interface alone and be neither of
                // these.
                if (List.of("finalize", IS_PARALLEL.name()).contains(method)
                        || Stream.of(arguments).anyMatch(Seal::isSecondInterface)) {
                    refuse(new Breach("java.lang.invoke.LambdaMetafactory(" + method + ")"));
                }
                if (arguments.length > 1
                        && arguments[1] instanceof Handle target
                        && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                    inConstant(target).ifPresent(breach -> arguments[1] = standIn(target, type, breach));
                }
            }
            inLink(bootstrap, Stream.of(arguments).filter(argument -> !isStandIn(argument)))
                    .ifPresent(this::refuse);
            super.visitInvokeDynamicInsn(method, type, bootstrap, arguments);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + 3, locals);
        }

        private void refuse(Breach breach) {
            reach(mv, breach, found(breach, line));
        }

        /** A table of functions that has {@code Math::random} in it must throw only when that one is called. */
        private Handle standIn(Handle target, String site, Breach breach) {
            boolean makes = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
            Type owner = Type.getObjectType(target.getOwner());
            List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
            if (!makes && target.getTag() != Opcodes.H_INVOKESTATIC) {
                parameters.add(
                        0, Stream.of(Type.getArgumentTypes(site)).findFirst().orElse(owner));
            }
            Member method = new Member(
                    "sealed$" + stubs.size(),
                    Type.getMethodDescriptor(
                            makes ? owner : Type.getReturnType(target.getDesc()), parameters.toArray(Type[]::new)));
            stub(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, method, breach, line);
            return new Handle(Opcodes.H_INVOKESTATIC, name, method.name(), method.descriptor(), isInterface);
        }

        private boolean isStandIn(Object argument) {
            return argument instanceof Handle handle
                    && handle.getOwner().equals(name)
                    && stubs.stream()
                            .anyMatch(stub -> stub.method().equals(new Member(handle.getName(), handle.getDesc())));
        }
    }

    private static boolean isSecondInterface(Object argument) {
        return argument instanceof ConstantDynamic
                || (argument instanceof Type type
                        && type.getSort() != Type.METHOD
                        && !type.getClassName().equals("java.io.Serializable"));
    }
}
