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
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds the form of one key of a settings record, from its type and its annotations. */
final class ValueForms {
    private static final Set<Type> MUTABLE = Set.of(Vector2f.class, Vector3f.class, Quaternionf.class);
    private static final double MAX_SECONDS = 1e9;

    private final RecordComponent key;
    private final NumberLimits limits;
    private final Function<Class<? extends Record>, ValueForm> nested;

    private record SimpleForm(
            Data schema, BiFunction<Data, @Nullable ComponentDefinition, Object> reader, Function<Object, Data> writer)
            implements ValueForm {
        @Override
        public Object read(Data value, @Nullable ComponentDefinition entry) {
            return reader.apply(value, entry);
        }

        @Override
        public Data write(Object value) {
            return writer.apply(value);
        }
    }

    private ValueForms(RecordComponent key, Function<Class<? extends Record>, ValueForm> nested) {
        this.key = key;
        this.nested = nested;
        limits = NumberLimits.of(key.getAnnotation(Range.class));
    }

    /**
     * @param nested gives the form of a record within this one
     * @throws IllegalArgumentException if a scene cannot hold the key's type, or an annotation does not suit it
     */
    static ValueForm of(RecordComponent key, Function<Class<? extends Record>, ValueForm> nested) {
        ValueForms forms = new ValueForms(key, nested);
        return key.getGenericType() instanceof ParameterizedType generic && generic.getRawType() == Optional.class
                ? optional(forms.ofType(generic.getActualTypeArguments()[0]))
                : forms.ofType(key.getGenericType());
    }

    private ValueForm ofType(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType() == List.class) {
                return list(ofType(arguments[0]));
            }
            if (generic.getRawType() == Map.class && arguments[0] == String.class) {
                return map(ofType(arguments[1]));
            }
        }
        if (type != String.class
                && (key.isAnnotationPresent(TemplateName.class) || key.isAnnotationPresent(LevelName.class))) {
            throw new IllegalArgumentException("only a String can be a @TemplateName or a @LevelName");
        }
        ValueForm numeric = ofNumeric(type);
        if (numeric != null) {
            return numeric;
        }
        ValueForm other = ofOther(type);
        if (key.isAnnotationPresent(Range.class)) {
            throw new IllegalArgumentException("@Range is only for numbers, durations and vectors; remove it");
        }
        return other;
    }

    private @Nullable ValueForm ofNumeric(Type type) {
        return switch (type.getTypeName()) {
            case "int", "java.lang.Integer" ->
                plain(
                        limits.within(Integer.MIN_VALUE, Integer.MAX_VALUE).schema("integer"),
                        limits::readInt,
                        value -> Data.of((int) value));
            case "long", "java.lang.Long" ->
                plain(
                        limits.schema("integer"),
                        value -> limits.require(value).asLong(),
                        value -> Data.of((long) value));
            case "float", "java.lang.Float" ->
                plain(limits.schema("number"), limits::readFloat, value -> Data.of((float) value));
            case "double", "java.lang.Double" ->
                plain(
                        limits.schema("number"),
                        value -> limits.require(value).asDouble(),
                        value -> Data.of((double) value));
            case "java.time.Duration" -> duration(limits.within(0, MAX_SECONDS));
            case "org.joml.Vector2fc" -> vector(2, Vector2f::new, value -> writeVector((Vector2fc) value));
            case "org.joml.Vector3fc" -> vector(3, Vector3f::new, value -> writeVector((Vector3fc) value));
            default -> null;
        };
    }

    private ValueForm ofOther(Type type) {
        if (type instanceof Class<?> record && record.isRecord()) {
            return nested.apply(record.asSubclass(Record.class));
        }
        if (type instanceof Class<?> constants && constants.isEnum()) {
            return constant(constants);
        }
        return switch (type.getTypeName()) {
            case "boolean", "java.lang.Boolean" ->
                plain(typed("boolean").build(), Data::asBoolean, value -> Data.of((boolean) value));
            case "java.lang.String" ->
                new SimpleForm(typed("string").build(), this::readString, value -> Data.of((String) value));
            case "java.nio.file.Path" ->
                plain(sceneDefinition("path"), Data::asPath, value -> Data.of(value.toString()));
            case "org.joml.Quaternionfc" ->
                plain(
                        sceneDefinition("rotation"),
                        ValueForms::readRotation,
                        value -> writeRotation((Quaternionfc) value));
            case "dev.detent.plugin.Data" ->
                plain(Data.object().build(), value -> present(value, "any value"), Data.class::cast);
            default ->
                throw new IllegalArgumentException("a scene cannot hold a " + type.getTypeName() + "; "
                        + (MUTABLE.contains(type)
                                ? "use " + type.getTypeName() + "c, since components share their settings"
                                : "use a type that PluginContext.settings lists, such as a List or a record"));
        };
    }

    private Object readString(Data value, @Nullable ComponentDefinition entry) {
        if (entry != null && key.isAnnotationPresent(TemplateName.class)) {
            return entry.templateName(value);
        }
        return entry != null && key.isAnnotationPresent(LevelName.class) ? entry.levelName(value) : value.asString();
    }

    private static ValueForm duration(NumberLimits seconds) {
        return plain(
                seconds.schema("number"),
                seconds::readDuration,
                // One division, so that 1.1 seconds are the same double as a limit of 1.1.
                value -> Data.of((((Duration) value).getSeconds() * 1e9 + ((Duration) value).getNano()) / 1e9));
    }

    private ValueForm vector(int size, Function<float[], Object> make, Function<Object, Data> writer) {
        Data schema = typed("array")
                .put("items", limits.schema("number"))
                .put("minItems", Data.of(size))
                .put("maxItems", Data.of(size))
                .build();
        return plain(
                schema,
                value -> {
                    float[] parts = value.asFloats(size);
                    value.items().forEach(limits::readFloat);
                    return make.apply(parts);
                },
                writer);
    }

    private static Data writeVector(Vector2fc vector) {
        return Data.numbers(vector.x(), vector.y());
    }

    private static Data writeVector(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }

    /** A scene has three angles, but those would round a rotation that was made in code. */
    private static Data writeRotation(Quaternionfc rotation) {
        return Data.numbers(rotation.x(), rotation.y(), rotation.z(), rotation.w())
                .at(ValueForm.IN_CODE);
    }

    private static Quaternionfc readRotation(Data value) {
        if (value.kind() != Data.Kind.LIST
                || value.items().size() != 4
                || !value.location().equals(ValueForm.IN_CODE)) {
            return Rotations.read(value);
        }
        float[] parts = value.asFloats(4);
        return new Quaternionf(parts[0], parts[1], parts[2], parts[3]);
    }

    /** Editors offer the names in lower case, and the pattern accepts any case, as the engine does. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // The class is an enum's.
    private static ValueForm constant(Class<?> type) {
        List<String> names = Stream.of(type.getEnumConstants())
                .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
                .toList();
        Data offered = Data.object()
                .put("enum", Data.list(names.stream().map(Data::of).toList()))
                .build();
        String pattern = names.stream().map(ValueForms::inAnyCase).collect(Collectors.joining("|", "^(", ")$"));
        Data accepted = Data.object().put("pattern", Data.of(pattern)).build();
        return plain(
                typed("string")
                        .put("anyOf", Data.list(List.of(offered, accepted)))
                        .build(),
                value -> value.asEnum((Class) type),
                value -> Data.of(((Enum<?>) value).name()));
    }

    private static String inAnyCase(String name) {
        return name.chars()
                .mapToObj(letter -> "[" + (char) letter + (char) Character.toUpperCase(letter) + "]")
                .collect(Collectors.joining());
    }

    private static ValueForm optional(ValueForm content) {
        return new SimpleForm(
                content.schema(),
                (value, entry) -> value.isPresent() ? Optional.of(content.read(value, entry)) : Optional.empty(),
                value -> ((Optional<?>) value).map(content::write).orElse(Data.absent()));
    }

    private static ValueForm list(ValueForm item) {
        return new SimpleForm(
                typed("array").put("items", item.schema()).build(),
                (value, entry) -> present(value, "a list").items().stream()
                        .map(each -> item.read(each, entry))
                        .toList(),
                value -> Data.list(
                        ((List<?>) value).stream().map(item::writeOrNull).toList()));
    }

    private static ValueForm map(ValueForm member) {
        return new SimpleForm(
                typed("object").put("additionalProperties", member.schema()).build(),
                (value, entry) -> {
                    Map<String, Object> members = new LinkedHashMap<>();
                    for (String name : present(value, "an object").keys()) {
                        members.put(name, member.read(value.get(name), entry));
                    }
                    return Collections.unmodifiableMap(members);
                },
                value -> {
                    Data.ObjectBuilder members = Data.object();
                    ((Map<?, ?>) value).forEach((name, each) -> members.put((String) name, member.writeOrNull(each)));
                    return members.build();
                });
    }

    private static ValueForm plain(Data schema, Function<Data, Object> reader, Function<Object, Data> writer) {
        return new SimpleForm(schema, (value, entry) -> reader.apply(value), writer);
    }

    private static Data present(Data value, String expectation) {
        if (!value.isPresent()) {
            throw value.expected(expectation);
        }
        return value;
    }

    private static Data.ObjectBuilder typed(String type) {
        return Data.object().put("type", Data.of(type));
    }

    /** Draft 7 ignores what stands beside a {@code $ref}, such as the key's description, so it gets a wrapper. */
    private static Data sceneDefinition(String name) {
        Data reference =
                Data.object().put("$ref", Data.of("#/definitions/" + name)).build();
        return Data.object().put("allOf", Data.list(List.of(reference))).build();
    }
}
