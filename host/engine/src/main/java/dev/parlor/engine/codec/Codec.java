package dev.parlor.engine.codec;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.fasterxml.jackson.module.paramnames.ParameterNamesModule;
import dev.parlor.api.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes records and the API's values by their fields, and reads them back. A record of a sealed interface has its simple
 * name as its {@code type}, so only the types that are declared can be made.
 */
public final class Codec {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,400}(\\.\\d{1,400})?");

    private final JsonMapper mapper;

    /**
     * How a type that is not plain is written.
     *
     * @param <T> the type
     * @param <P> the plain value that stands for it
     */
    public record Stand<T, P>(Class<T> type, Class<P> plain, Function<T, P> to, Function<P, T> from) {
        private void addTo(SimpleModule module) {
            module.addSerializer(type, new StdDelegatingSerializer(type, new Conversion<>(type, plain, to)));
            module.addDeserializer(type, new StdDelegatingDeserializer<>(new Conversion<>(plain, type, from)));
        }
    }

    public Codec(List<Stand<?, ?>> stands) {
        SimpleModule module = new SimpleModule();
        new Stand<>(Text.class, Object.class, Codec::plain, Codec::text).addTo(module);
        stands.forEach(stand -> stand.addTo(module));
        // Whoever hands the bytes over has limited their size.
        StreamReadConstraints anyLength = StreamReadConstraints.builder()
                .maxStringLength(Integer.MAX_VALUE)
                .build();
        mapper = JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(anyLength).build())
                .annotationIntrospector(new SealedTypes())
                .addModules(new Jdk8Module(), new JavaTimeModule(), new ParameterNamesModule(), module)
                .visibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE)
                .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
                .visibility(PropertyAccessor.CREATOR, JsonAutoDetect.Visibility.ANY)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS, SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .build();
    }

    public byte[] write(Object value) {
        try {
            return mapper.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new IllegalArgumentException("Not a plain value: " + value.getClass(), e);
        }
    }

    public <T> T read(byte[] json, Class<T> type) throws IOException {
        return mapper.readValue(json, type);
    }

    /** As {@link #write}, with a line for each field. */
    public byte[] writeForPeople(Object value) throws IOException {
        return mapper.writerWithDefaultPrettyPrinter().writeValueAsBytes(value);
    }

    /** As {@link #read}, for what a later release may have added fields to. */
    public <T> @Nullable T readKnown(byte[] json, Class<T> type) throws IOException {
        return mapper.readerFor(type)
                .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .readValue(json);
    }

    /** A literal is a string, and a message an array of its key and arguments. */
    private static Object plain(Text text) {
        return text.isLiteral()
                ? text.key()
                : Stream.concat(Stream.of(text.key()), text.arguments().stream().map(Codec::argument))
                        .toList();
    }

    /** A game may give any kind of number, and one that JSON cannot hold goes as it is written. */
    private static Object argument(Object given) {
        String written = given.toString();
        return !(given instanceof Number)
                ? given
                : DECIMAL.matcher(written).matches() ? new BigDecimal(written) : written;
    }

    private static Text text(Object plain) {
        return plain instanceof List<?> parts
                ? Text.of(
                        (String) parts.get(0),
                        parts.stream()
                                .skip(1)
                                .map(part -> part instanceof List<?> ? text(part) : part)
                                .toArray())
                : Text.literal((String) plain);
    }

    private record Conversion<I, O>(Class<I> in, Class<O> out, Function<I, O> function) implements Converter<I, O> {
        @Override
        public O convert(I value) {
            return function.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory types) {
            return types.constructType(in);
        }

        @Override
        public JavaType getOutputType(TypeFactory types) {
            return types.constructType(out);
        }
    }

    /** Bears the annotation that every sealed interface is taken to have. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    private interface Named {}

    private static final class SealedTypes extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated type) {
            return isSealed(type) ? JsonTypeInfo.Value.from(Named.class.getAnnotation(JsonTypeInfo.class)) : null;
        }

        @Override
        public List<NamedType> findSubtypes(Annotated type) {
            return isSealed(type)
                    ? Stream.of(type.getRawType().getPermittedSubclasses())
                            .map(NamedType::new)
                            .toList()
                    : List.of();
        }

        private static boolean isSealed(Annotated type) {
            return type.getRawType().isInterface() && type.getRawType().isSealed();
        }
    }
}
