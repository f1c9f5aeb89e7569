package dev.parlor.engine.seal;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds where a reference in a jar leads, through whatever is inherited, and whether a sealed game may go there. */
final class Members {
    record Member(String name, String descriptor) {}

    /** Something forbidden, by its full name, with the key of what to use instead. */
    record Breach(String what, String advice) {
        Breach(String what) {
            this(what, AllowList.advice(what));
        }
    }

    /**
     * A class, of the jar or the host.
     *
     * @param access the flags of each member that it declares
     */
    private record Shape(
            @Nullable Class<?> host, @Nullable String parent, List<String> interfaces, Map<Member, Integer> access) {}

    private record Reference(String owner, Member member) {}

    private final Map<String, byte[]> jar;
    private final AllowList allowed = new AllowList();
    private final Map<String, Optional<Shape>> shapes = new HashMap<>();
    private final Map<Reference, Optional<Breach>> verdicts = new HashMap<>();

    /** Takes the classes that the jar will define, by their internal names. */
    Members(Map<String, byte[]> jar) {
        this.jar = jar;
    }

    Optional<Breach> check(String owner, String name, String descriptor) {
        return verdicts.computeIfAbsent(
                new Reference(owner.startsWith("[") ? "java/lang/Object" : owner, new Member(name, descriptor)),
                this::resolve);
    }

    /**
     * Returns the forbidden methods that a class inherits and that one of the jar's own interfaces declares too. A call
     * through that interface would name nothing of the host's, and reach it all the same.
     */
    Map<Member, Breach> smuggled(String name) {
        List<Shape> ancestors = ancestors(name);
        Map<Member, Breach> found = new LinkedHashMap<>();
        for (Shape shape : ancestors.subList(chain(name).size(), ancestors.size())) {
            for (Member method : shape.host() == null ? shape.access().keySet() : Set.<Member>of()) {
                if (isVirtual(shape, method)
                        && chain(name).stream().noneMatch(own -> own.host() == null && isVirtual(own, method))) {
                    inHost(ancestors, method).ifPresent(breach -> found.put(method, breach));
                }
            }
        }
        return found;
    }

    /** Returns whether a class is a stream, which {@code Stream.concat} would ask whether to use more threads. */
    boolean isStream(String name) {
        return ancestors(name).stream().anyMatch(shape -> shape.host() == BaseStream.class);
    }

    private Optional<Breach> resolve(Reference reference) {
        Member member = reference.member();
        List<Shape> chain = chain(reference.owner());
        if (chain.isEmpty()) {
            return Optional.of(new Breach(reference.owner().replace('/', '.'), Forbidden.MISSING));
        }
        if (member.name().equals("<init>")) {
            return inHost(chain.subList(0, 1), member);
        }
        // A field is sought in a class's interfaces before its parent, and a method after.
        for (Shape shape : member.descriptor().startsWith("(") ? chain : chain.subList(0, 1)) {
            if (shape.host() == null && shape.access().containsKey(member)) {
                return Optional.empty();
            }
        }
        List<Shape> ancestors = ancestors(reference.owner());
        // What is declared nowhere may be one of the JVM's own, such as the invoke of a method handle.
        return ancestors.stream().anyMatch(shape -> shape.access().containsKey(member))
                ? inHost(ancestors, member)
                : Optional.of(new Breach(reference.owner().replace('/', '.') + "." + member.name()));
    }

    /** The nearest of the host's classes that declares a member must allow it, and none may refuse it. */
    private Optional<Breach> inHost(List<Shape> ancestors, Member member) {
        boolean nearest = true;
        for (Shape shape : ancestors) {
            Class<?> host = shape.host();
            if (host != null && shape.access().containsKey(member)) {
                if (allowed.refuses(host, member.name(), member.descriptor())
                        || (nearest && !allowed.allows(host, member.name(), member.descriptor()))) {
                    return Optional.of(new Breach(
                            member.name().equals("<init>")
                                    ? "new " + host.getName()
                                    : host.getName() + "." + member.name()));
                }
                nearest = false;
            }
        }
        return Optional.empty();
    }

    private static boolean isVirtual(Shape shape, Member member) {
        return (shape.access().getOrDefault(member, 0) & (ACC_PUBLIC | ACC_STATIC)) == ACC_PUBLIC;
    }

    /** Returns a class and its parents. */
    private List<Shape> chain(String name) {
        List<Shape> chain = new ArrayList<>();
        Set<String> seen = new LinkedHashSet<>();
        for (String next = name;
                next != null && seen.add(next) && shape(next).isPresent();
                next = shape(next).get().parent()) {
            chain.add(shape(next).get());
        }
        return chain;
    }

    /** Returns its {@link #chain}, and then all their interfaces. */
    private List<Shape> ancestors(String name) {
        List<Shape> all = chain(name);
        Set<String> seen = new LinkedHashSet<>();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).interfaces().stream()
                    .filter(seen::add)
                    .forEach(each -> shape(each).ifPresent(all::add));
        }
        return all;
    }

    private Optional<Shape> shape(String name) {
        return shapes.computeIfAbsent(
                name,
                any -> jar.containsKey(name)
                        ? Optional.of(read(new ClassReader(jar.get(name))))
                        : Optional.ofNullable(HostClasses.find(name.replace('/', '.')))
                                .map(Members::reflect));
    }

    private static Shape read(ClassReader file) {
        Map<Member, Integer> access = new LinkedHashMap<>();
        file.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable FieldVisitor visitField(
                            int flags, String name, String type, String signature, Object value) {
                        access.put(new Member(name, type), flags);
                        return null;
                    }

                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int flags, String name, String type, String signature, String[] thrown) {
                        access.put(new Member(name, type), flags);
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        return new Shape(null, file.getSuperName(), List.of(file.getInterfaces()), access);
    }

    private static Shape reflect(Class<?> host) {
        Map<Member, Integer> access = new HashMap<>();
        for (Field field : host.getDeclaredFields()) {
            access.put(new Member(field.getName(), Type.getDescriptor(field.getType())), field.getModifiers());
        }
        for (Method method : host.getDeclaredMethods()) {
            access.put(new Member(method.getName(), Type.getMethodDescriptor(method)), method.getModifiers());
        }
        for (Constructor<?> constructor : host.getDeclaredConstructors()) {
            access.put(new Member("<init>", Type.getConstructorDescriptor(constructor)), constructor.getModifiers());
        }
        Class<?> parent = host.isInterface() ? Object.class : host.getSuperclass();
        return new Shape(
                host,
                parent == null ? null : Type.getInternalName(parent),
                Stream.of(host.getInterfaces()).map(Type::getInternalName).toList(),
                access);
    }
}
