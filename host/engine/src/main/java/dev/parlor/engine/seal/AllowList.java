package dev.parlor.engine.seal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** What {@code allowed.txt} lets a game use, and what {@code advice.txt} says of the rest. It is not thread-safe. */
final class AllowList {
    private record Line(List<String> subjects, List<String> words) {}

    private static final List<Line> ALLOWED = read("allowed.txt");
    private static final List<Line> ADVICE = read("advice.txt");
    private static final String EVERY_CLASS = "**";

    private final Map<String, List<String>> membersByClass = new HashMap<>();
    private final Map<String, Pattern> patterns = new HashMap<>();

    /** Returns whether a member is listed under the class that declares it, and takes and gives only listed types. */
    boolean allows(Class<?> owner, String name, String descriptor) {
        List<Type> types =
                new ArrayList<>(List.of(isMethod(descriptor) ? Type.getArgumentTypes(descriptor) : new Type[0]));
        types.add(isMethod(descriptor) ? Type.getReturnType(descriptor) : Type.getType(descriptor));
        return names(owner, "", name, descriptor) && types.stream().allMatch(this::isListed);
    }

    /** Returns whether a member is refused by name, which holds for whatever overrides it too. */
    boolean refuses(Class<?> owner, String name, String descriptor) {
        return names(owner, "!", name, descriptor);
    }

    /** Returns the key of what to use in place of a member, given its full name. */
    static String advice(String member) {
        return ADVICE.stream()
                .filter(line -> line.words().stream().anyMatch(member::contains))
                .map(line -> line.subjects().get(0))
                .findFirst()
                .orElse("other");
    }

    private boolean names(Class<?> owner, String sign, String name, String descriptor) {
        StringJoiner signature = new StringJoiner(",", name + "(", ")");
        for (Type parameter : isMethod(descriptor) ? Type.getArgumentTypes(descriptor) : new Type[0]) {
            signature.add(
                    parameter.getClassName().substring(parameter.getClassName().lastIndexOf('.') + 1));
        }
        return members(owner.getName()).stream()
                .filter(member -> member.startsWith("!") == sign.equals("!"))
                .anyMatch(member ->
                        fits(member.substring(sign.length()), member.contains("(") ? signature.toString() : name));
    }

    private boolean isListed(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        return element.getSort() != Type.OBJECT
                || members(element.getClassName()).stream().anyMatch(member -> !member.startsWith("!"));
    }

    private List<String> members(String className) {
        int nested = className.indexOf('$');
        return membersByClass.computeIfAbsent(nested < 0 ? className : className.substring(0, nested), outer -> {
            List<String> members = new ArrayList<>();
            for (Line line : ALLOWED) {
                for (String subject : line.subjects()) {
                    if (subject.equals(EVERY_CLASS) || fits(subject, outer)) {
                        members.addAll(line.words());
                    }
                }
            }
            return members;
        });
    }

    private boolean fits(String pattern, String name) {
        int star = pattern.indexOf('*');
        return star < 0
                ? pattern.equals(name)
                : name.regionMatches(0, pattern, 0, star)
                        && patterns.computeIfAbsent(
                                        pattern, any -> Pattern.compile("\\Q" + pattern.replace("*", "\\E[^.]*\\Q")))
                                .matcher(name)
                                .matches();
    }

    private static boolean isMethod(String descriptor) {
        return descriptor.startsWith("(");
    }

    private static List<Line> read(String file) {
        try (InputStream in = requireNonNull(AllowList.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(":", 2))
                    .map(halves -> new Line(
                            List.of(halves[0].split(" ")),
                            List.of(halves[1].strip().split(" "))))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
