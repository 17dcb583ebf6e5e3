package dev.detent.scene.settings;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.Default;
import dev.detent.plugin.Help;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.ComponentDefinition;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads objects of a scene into one class of record. Its keys, defaults and limits are worked out once. */
public final class RecordForm<R extends Record> implements ValueForm {
    private final Constructor<R> constructor;
    private final List<RecordKey> keys = new ArrayList<>();
    private final List<String> names;

    /** What errors call an object that lies within another record. */
    private final String label;

    /** {@code fallback} is absent if the key has no default. */
    private record RecordKey(
            String name, ValueForm form, Data fallback, boolean required, Data help, Method accessor) {}

    private RecordForm(Class<R> type, String label, Consumer<Class<?>> opener, List<Class<?>> outer) {
        if (outer.contains(type)) {
            throw new IllegalArgumentException("a settings record cannot contain itself; use Data for a tree");
        }
        this.label = label;
        opener.accept(type);
        constructor = constructorOf(type);
        List<Class<?>> path =
                Stream.concat(outer.stream(), Stream.<Class<?>>of(type)).toList();
        for (RecordComponent component : type.getRecordComponents()) {
            String quoted = Data.of(component.getName()).toString();
            try {
                keys.add(keyOf(
                        component, ValueForms.of(component, inner -> new RecordForm<>(inner, quoted, opener, path))));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "The key " + quoted + " of " + type.getName() + " is unusable: " + e.getMessage(),
                        e.getCause());
            }
        }
        names = keys.stream().map(RecordKey::name).toList();
    }

    /**
     * @param opener opens a class's package to this module, if it can
     * @throws IllegalArgumentException if the record cannot be read from a scene
     */
    public static <R extends Record> RecordForm<R> of(Class<R> type, Consumer<Class<?>> opener) {
        return new RecordForm<>(type, "the settings", opener, List.of());
    }

    public List<String> keys() {
        return names;
    }

    /** The keys that have no default, and are not optional. */
    public List<String> requiredKeys() {
        return keys.stream().filter(RecordKey::required).map(RecordKey::name).toList();
    }

    /** Reads an object whose keys have been checked, and which may have others besides. */
    public R readChecked(Data object, @Nullable ComponentDefinition entry) {
        Object[] values = new Object[keys.size()];
        for (int i = 0; i < values.length; i++) {
            RecordKey key = keys.get(i);
            Data value = object.get(key.name());
            values[i] = key.form()
                    .read(value.isPresent() ? value : value.or(relocate(key.fallback(), object.location())), entry);
        }
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                throw new InputException(object.location(), String.valueOf(refusal.getMessage()), refusal);
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public R read(Data value, @Nullable ComponentDefinition entry) {
        if (!value.isPresent()) {
            throw value.expected("an object");
        }
        // After a reload, settings from code may have a key that the new record has dropped.
        return readChecked(value.location().equals(IN_CODE) ? value : value.allowKeys(label, names), entry);
    }

    @Override
    public Data write(Object value) {
        Data.ObjectBuilder object = Data.object();
        for (RecordKey key : keys) {
            try {
                object.put(key.name(), key.form().writeOrNull(key.accessor().invoke(value)));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(key.accessor() + " failed.", e);
            }
        }
        return object.build().at(IN_CODE);
    }

    @Override
    public Data schema() {
        Data.ObjectBuilder properties = Data.object();
        for (RecordKey key : keys) {
            properties.put(
                    key.name(),
                    Data.object()
                            .put("description", key.help())
                            .putAll(key.form().schema())
                            .put("default", key.fallback())
                            .build());
        }
        List<Data> required = requiredKeys().stream().map(Data::of).toList();
        return Data.object()
                .put("type", Data.of("object"))
                .put("properties", properties.build())
                .put("required", required.isEmpty() ? Data.absent() : Data.list(required))
                .put("additionalProperties", Data.of(false))
                .build();
    }

    private static <R> Constructor<R> constructorOf(Class<R> type) {
        try {
            Constructor<R> canonical = type.getDeclaredConstructor(Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            if (!canonical.trySetAccessible()) {
                throw new IllegalArgumentException("The settings record " + type.getName()
                        + " cannot be made; add \"opens " + type.getPackageName() + ";\" to the module "
                        + type.getModule().getName() + ".");
            }
            return canonical;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static RecordKey keyOf(RecordComponent component, ValueForm form) {
        Default written = component.getAnnotation(Default.class);
        Data fallback = written == null ? Data.absent() : parseDefault(written.value(), component.getType(), form);
        Help help = component.getAnnotation(Help.class);
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return new RecordKey(
                component.getName(),
                form,
                fallback,
                written == null && component.getType() != Optional.class,
                help == null ? Data.absent() : Data.of(help.value()),
                accessor);
    }

    private static Data parseDefault(String text, Class<?> type, ValueForm form) {
        if (type == Optional.class) {
            throw new IllegalArgumentException("an Optional with a @Default is never empty; remove one of the two");
        }
        Location place = Location.named("@Default(" + Data.of(text) + ")");
        try {
            boolean unquoted = type == String.class || type == Path.class || type.isEnum();
            Data value = unquoted ? Data.of(text).at(place) : JsonReader.parse(text, place);
            form.read(value, null);
            return value;
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** A default as if it were written at a place, so that the paths in it are relative to that file. */
    private static Data relocate(Data value, Location place) {
        if (value.kind() == Data.Kind.LIST) {
            return Data.list(value.items().stream()
                            .map(item -> relocate(item, place))
                            .toList())
                    .at(place);
        }
        if (value.kind() == Data.Kind.OBJECT) {
            Data.ObjectBuilder members = Data.object();
            value.keys().forEach(key -> members.put(key, relocate(value.get(key), place)));
            return members.build().at(place);
        }
        return value.at(place);
    }
}
