package dev.detent.scene.settings;

import dev.detent.plugin.Data;
import dev.detent.plugin.Range;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.LevelName;
import dev.detent.world.Rotations;
import dev.detent.world.TemplateName;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds the form of one key of a settings record, from its type and its annotations. */
final class ValueForms {
    private final RecordComponent key;
    private final NumberLimits limits;
    private final Function<Class<? extends Record>, ValueForm> nested;

    private record SimpleForm(
            Data schema,
            BiFunction<Data, @Nullable ComponentDefinition, Object> reader,
            BiConsumer<Object, String> checker)
            implements ValueForm {
        @Override
        public Object read(Data value, @Nullable ComponentDefinition entry) {
            return reader.apply(value, entry);
        }

        @Override
        public void check(Object value, String key) {
            checker.accept(value, key);
        }
    }

    /** {@code nested} gives the form of a record within this one. */
    ValueForms(RecordComponent key, Function<Class<? extends Record>, ValueForm> nested) {
        this.key = key;
        this.nested = nested;
        limits = NumberLimits.of(key.getAnnotation(Range.class));
    }

    /** @throws IllegalArgumentException if a scene cannot hold the type */
    ValueForm of(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType() == Optional.class) {
                return optional(of(arguments[0]));
            }
            if (generic.getRawType() == List.class) {
                return list(of(arguments[0]));
            }
            if (generic.getRawType() == Map.class && arguments[0] == String.class) {
                return map(of(arguments[1]));
            }
        }
        ValueForm form = type instanceof Class<?> plain ? ofClass(plain) : null;
        if (form == null) {
            boolean mutable = type == Vector3f.class || type == Vector2f.class || type == Quaternionf.class;
            throw new IllegalArgumentException("its type is " + type.getTypeName() + ", which a scene cannot hold"
                    + (mutable
                            ? "; use " + ((Class<?>) type).getSimpleName() + "c, since components share their settings"
                            : ""));
        }
        return form;
    }

    private @Nullable ValueForm ofClass(Class<?> type) {
        if (type.isRecord()) {
            return nested.apply(type.asSubclass(Record.class));
        }
        if (type.isEnum()) {
            return constant(type);
        }
        return switch (type.getName()) {
            case "boolean", "java.lang.Boolean" -> plain(typed("boolean"), Data::asBoolean);
            case "int", "java.lang.Integer" ->
                number("integer", limits, value -> value.asInt(Integer.MIN_VALUE, Integer.MAX_VALUE));
            case "long", "java.lang.Long" -> number("integer", limits, Data::asLong);
            case "float", "java.lang.Float" -> number("number", limits.asFloats(), Data::asFloat);
            case "double", "java.lang.Double" -> number("number", limits, Data::asDouble);
            case "java.lang.String" -> new SimpleForm(typed("string"), this::readString, (value, name) -> {});
            case "java.nio.file.Path" -> plain(typed("string"), Data::asPath);
            case "java.time.Duration" -> duration();
            case "org.joml.Vector2fc" -> vector(2, Vector2f::new, (vector, index) -> ((Vector2fc) vector).get(index));
            case "org.joml.Vector3fc" -> vector(3, Vector3f::new, (vector, index) -> ((Vector3fc) vector).get(index));
            case "org.joml.Quaternionfc" ->
                plain(
                        Data.object()
                                .put("$ref", Data.of("#/definitions/rotation"))
                                .build(),
                        Rotations::read);
            case "dev.detent.plugin.Data" -> plain(Data.object().build(), value -> value);
            default -> null;
        };
    }

    private Object readString(Data value, @Nullable ComponentDefinition entry) {
        if (entry != null && key.isAnnotationPresent(TemplateName.class)) {
            return entry.templateName(value);
        }
        return entry != null && key.isAnnotationPresent(LevelName.class) ? entry.levelName(value) : value.asString();
    }

    private ValueForm number(String type, NumberLimits rounded, Function<Data, Number> reader) {
        return new SimpleForm(
                limits.schema(type),
                (value, entry) -> {
                    Number number = reader.apply(limits.require(value));
                    // A tiny number is above 0, and its float is not.
                    if (number.doubleValue() <= rounded.above()) {
                        throw value.expected("further above " + Data.of(limits.above()));
                    }
                    return number;
                },
                (value, name) -> rounded.check(((Number) value).doubleValue(), name));
    }

    private ValueForm duration() {
        NumberLimits seconds = new NumberLimits(Math.max(0, limits.min()), Math.min(1e9, limits.max()), limits.above());
        return new SimpleForm(
                seconds.schema("number"),
                (value, entry) -> seconds.require(value).asSeconds(),
                (value, name) ->
                        seconds.check(((Duration) value).getSeconds() + ((Duration) value).getNano() / 1e9, name));
    }

    private ValueForm vector(int size, Function<float[], Object> make, BiFunction<Object, Integer, Float> part) {
        Data schema = Data.object()
                .putAll(typed("array"))
                .put("items", limits.schema("number"))
                .put("minItems", Data.of(size))
                .put("maxItems", Data.of(size))
                .build();
        return new SimpleForm(
                schema,
                (value, entry) -> {
                    float[] parts = value.asFloats(size);
                    value.items().forEach(limits::require);
                    return make.apply(parts);
                },
                (value, name) -> IntStream.range(0, size)
                        .forEach(index -> limits.asFloats().check(part.apply(value, index), name)));
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The class is an enum's.
    private static ValueForm constant(Class<?> type) {
        List<Data> names = Stream.of(type.getEnumConstants())
                .map(constant -> Data.of(((Enum<?>) constant).name().toLowerCase(Locale.ROOT)))
                .toList();
        return plain(Data.object().put("enum", Data.list(names)).build(), value -> value.asEnum((Class) type));
    }

    private static ValueForm optional(ValueForm content) {
        return new SimpleForm(
                content.schema(),
                (value, entry) -> value.isPresent() ? Optional.of(content.read(value, entry)) : Optional.empty(),
                (value, name) -> ((Optional<?>) value).ifPresent(present -> content.check(present, name)));
    }

    private static ValueForm list(ValueForm item) {
        return new SimpleForm(
                Data.object().putAll(typed("array")).put("items", item.schema()).build(),
                (value, entry) -> present(value, "a list").items().stream()
                        .map(each -> item.read(each, entry))
                        .toList(),
                (value, name) -> ((List<?>) value).forEach(each -> item.check(each, name)));
    }

    private static ValueForm map(ValueForm member) {
        return new SimpleForm(
                Data.object()
                        .putAll(typed("object"))
                        .put("additionalProperties", member.schema())
                        .build(),
                (value, entry) -> {
                    Map<String, Object> members = new LinkedHashMap<>();
                    present(value, "an object")
                            .keys()
                            .forEach(name -> members.put(name, member.read(value.get(name), entry)));
                    return Collections.unmodifiableMap(members);
                },
                (value, name) -> ((Map<?, ?>) value).values().forEach(each -> member.check(each, name)));
    }

    private static ValueForm plain(Data schema, Function<Data, Object> reader) {
        return new SimpleForm(schema, (value, entry) -> reader.apply(value), (value, name) -> {});
    }

    private static Data present(Data value, String expectation) {
        if (!value.isPresent()) {
            throw value.expected(expectation);
        }
        return value;
    }

    private static Data typed(String type) {
        return Data.object().put("type", Data.of(type)).build();
    }
}
