package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.wording.Wording;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Turns a game's {@code System.exit}, the way that many a first program ends, into the end of its match alone. The
 * call is rewritten as the class loads, since Java no longer has a security manager to catch it.
 */
public final class ExitGuard {
    private ExitGuard() {}

    /** Stands in for {@code System.exit}. */
    @SuppressWarnings("DoNotCallSuggester") // only rewritten classes call it
    public static void exit(int status) {
        throw new Error(new GameFailure(Wording.text("fault.exit", status)));
    }

    /** Stands in for {@code Runtime.exit} and {@code Runtime.halt}. */
    public static void exit(Runtime unused, int status) {
        exit(status);
    }

    static byte[] rewrite(byte[] classFile) {
        // Few classes have either name among their constants, and the rest need not wait for ASM to load.
        String constants = new String(classFile, ISO_8859_1);
        return constants.contains("\0\4exit") || constants.contains("\0\4halt") ? Rewriter.apply(classFile) : classFile;
    }

    private static final class Rewriter extends ClassVisitor {
        private static final String GUARD = ExitGuard.class.getName().replace('.', '/');

        Rewriter(ClassWriter writer) {
            super(Opcodes.ASM9, writer);
        }

        static @Nullable Handle guard(String owner, String method) {
            return switch (owner + "." + method) {
                case "java/lang/System.exit" -> new Handle(Opcodes.H_INVOKESTATIC, GUARD, "exit", "(I)V", false);
                case "java/lang/Runtime.exit", "java/lang/Runtime.halt" ->
                    new Handle(Opcodes.H_INVOKESTATIC, GUARD, "exit", "(Ljava/lang/Runtime;I)V", false);
                default -> null;
            };
        }

        static byte[] apply(byte[] classFile) {
            try {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(classFile).accept(new Rewriter(writer), 0);
                return writer.toByteArray();
            } catch (IllegalArgumentException e) {
                // Too new for ASM: the JVM runs it as it is, or says which Java it needs.
                return classFile;
            }
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean onInterface) {
                    Handle guard = guard(owner, method);
                    if (guard == null) {
                        super.visitMethodInsn(opcode, owner, method, type, onInterface);
                    } else {
                        super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, guard.getName(), guard.getDesc(), false);
                    }
                }

                /** A method reference such as {@code System::exit} is an argument of this. */
                @Override
                public void visitInvokeDynamicInsn(String method, String type, Handle bootstrap, Object... arguments) {
                    for (int i = 0; i < arguments.length; i++) {
                        if (arguments[i] instanceof Handle target) {
                            arguments[i] = requireNonNullElse(guard(target.getOwner(), target.getName()), target);
                        }
                    }
                    super.visitInvokeDynamicInsn(method, type, bootstrap, arguments);
                }
            };
        }
    }
}
