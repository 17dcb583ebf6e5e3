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
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads objects of a scene into one class of record. Its keys, defaults and limits are worked out once. */
public final class RecordForm<R extends Record> implements ValueForm {
    private final Class<R> type;
    private final Constructor<R> constructor;
    private final List<RecordKey> keys = new ArrayList<>();

    /** {@code fallback} is absent if the key has no default. */
    private record RecordKey(
            String name, ValueForm form, Data fallback, boolean required, Data help, Method accessor) {}

    private RecordForm(Class<R> type, Consumer<Class<?>> opener, List<Class<?>> outer) {
        this.type = type;
        if (outer.contains(type)) {
            throw new IllegalArgumentException("a settings record cannot contain itself");
        }
        opener.accept(type);
        RecordComponent[] components = type.getRecordComponents();
        try {
            constructor = type.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
        if (!constructor.trySetAccessible()) {
            throw new IllegalArgumentException(
                    "The settings record " + type.getName() + " cannot be made; add \"opens " + type.getPackageName()
                            + ";\" to the module " + type.getModule().getName() + ".");
        }
        List<Class<?>> path =
                Stream.concat(outer.stream(), Stream.<Class<?>>of(type)).toList();
        for (RecordComponent component : components) {
            try {
                keys.add(keyOf(
                        component,
                        new ValueForms(component, inner -> new RecordForm<>(inner, opener, path))
                                .of(component.getGenericType())));
            } catch (IllegalArgumentException | InputException e) {
                throw new IllegalArgumentException(
                        "The key " + Data.of(component.getName()) + " of " + type.getName() + " is unusable: "
                                + e.getMessage(),
                        e);
            }
        }
    }

    /**
     * @param opener opens a class's package to this module, if it can
     * @throws IllegalArgumentException if the record cannot be read from a scene
     */
    public static <R extends Record> RecordForm<R> of(Class<R> type, Consumer<Class<?>> opener) {
        return new RecordForm<>(type, opener, List.of());
    }

    public List<String> keys() {
        return keys.stream().map(RecordKey::name).toList();
    }

    /** Reads an object whose keys have been checked, and which may have others besides. */
    public R readChecked(Data object, @Nullable ComponentDefinition entry) {
        Object[] values = new Object[keys.size()];
        for (int i = 0; i < values.length; i++) {
            RecordKey key = keys.get(i);
            Data value = object.get(key.name()).or(key.fallback());
            if (key.required() && !value.isPresent() && key.accessor().getReturnType() == Data.class) {
                throw value.expected("given");
            }
            values[i] = key.form().read(value, entry);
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
        return readChecked(value.allowKeys(type.getSimpleName().toLowerCase(Locale.ROOT), keys()), entry);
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
        List<Data> required = keys.stream()
                .filter(RecordKey::required)
                .map(key -> Data.of(key.name()))
                .toList();
        return Data.object()
                .put("type", Data.of("object"))
                .put("properties", properties.build())
                .put("required", required.isEmpty() ? Data.absent() : Data.list(required))
                .put("additionalProperties", Data.of(false))
                .build();
    }

    @Override
    public void check(Object value, String name) {
        for (RecordKey key : keys) {
            try {
                Object member = key.accessor().invoke(value);
                if (member == null) {
                    throw new IllegalArgumentException(Data.of(key.name()) + " cannot be null.");
                }
                key.form().check(member, key.name());
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static RecordKey keyOf(RecordComponent component, ValueForm form) {
        Default written = component.getAnnotation(Default.class);
        Data fallback = Data.absent();
        if (written != null) {
            Class<?> type = component.getType();
            boolean text = type == String.class || type == Path.class || type.isEnum();
            fallback = text ? Data.of(written.value()) : JsonReader.parse(written.value(), Location.named("@Default"));
            if (type != Path.class) {
                form.read(fallback, null);
            }
        }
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
}
