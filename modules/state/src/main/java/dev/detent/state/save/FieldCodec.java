package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveSection;
import dev.detent.state.walk.StateClasses;
import dev.detent.world.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** For a game's ordinary objects, field by field. One that extends a collection has its elements too. */
final class FieldCodec extends ObjectCodec {
    static final String TRANSIENTS = "transients";

    private final ObjectCodecs codecs;

    FieldCodec(ObjectCodecs codecs) {
        super("object");
        this.codecs = codecs;
    }

    @Override
    void describe(Object value, PartSink out) {
        GameClass layout = codecs.layoutOf(value.getClass());
        out.type(layout.type);
        if (layout.type.isAnonymousClass()) {
            codecs.anonymous.describe(layout.type, out);
        }
        layout.fields.forEach((name, field) -> out.field(name, GameClass.read(field, value), GameClass.holdOf(field)));
        if (hasItems(layout)) {
            out.items(CollectionCodec.itemsOf(value), PartSink.Hold.CHANGING);
        }
        if (!codecs.classes.isOwn(layout.type)) {
            out.needsOriginal(ObjectCodecs.notOfGame(layout.type));
        } else if (layout.plainConstructor != null) {
            out.constructed(layout::isNoArgument);
        } else if (hasItems(layout)) {
            out.needsOriginal("it extends a collection; give its class a constructor without parameters");
        } else {
            for (Field field : layout.transients) {
                Object held = GameClass.read(field, value);
                if (held != null) {
                    out.transientField(field, held, layout.rebuildsTransients);
                }
            }
        }
    }

    @Override
    Class<?> classOf(SavedObject object) {
        Class<?> type = object.requireClass();
        if (!codecs.classes.isOwn(type)) {
            throw object.error(ObjectCodecs.notOfGame(type));
        }
        boolean ordinary = !type.isArray() && !Modifier.isAbstract(type.getModifiers()) && codecs.ofClass(type) == this;
        if (!ordinary) {
            throw object.error("the class " + type.getName() + " has become another kind of class in this build");
        }
        return type;
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        return object.findClass() == live.getClass();
    }

    @Override
    boolean isMutable() {
        return true;
    }

    /** Two constants of one class differ in their final fields, and neither may get the other's. */
    @Override
    boolean mayOverwrite(SavedObject object, Object live) {
        return codecs.layoutOf(live.getClass()).fields.entrySet().stream().allMatch(field -> {
            Object saved = object.fields().find(field.getKey());
            return saved == null
                    || saved instanceof ObjectRef
                    || !Modifier.isFinal(field.getValue().getModifiers())
                    || saved.equals(GameClass.read(field.getValue(), live));
        });
    }

    @Override
    boolean isVariable(Object live) {
        GameClass layout = codecs.layoutOf(live.getClass());
        return hasItems(layout)
                || layout.fields.values().stream().anyMatch(field -> !Modifier.isFinal(field.getModifiers()));
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        GameClass layout = codecs.layoutOf(classOf(object));
        if (layout.plainConstructor != null) {
            Object made = GameClass.construct(layout.plainConstructor);
            // Another constructor may have put other objects in the final fields, and this one's may be constants.
            object.loader.pairing.pairParts(object, made, layout.type.getDeclaredConstructors().length == 1);
            return made;
        }
        if (hasItems(layout)) {
            throw object.loader.notRemade(object);
        }
        object.blank = true;
        Object made = layout.allocate();
        setNewFields(object, layout, made);
        findPlainLambdas(object, layout);
        return made;
    }

    @Override
    List<Part> parts(SavedObject object) {
        GameClass layout = layoutOf(object);
        List<Part> parts = new ArrayList<>();
        layout.fields.forEach((name, field) -> {
            if (isRestored(object, layout, name, field)) {
                parts.add(new Part(object.fields().find(name), field.getGenericType(), layout.placeOf(field)));
            }
        });
        if (hasItems(layout)) {
            object.items().forEach(item -> parts.add(new Part(item, Object.class, object.place)));
        }
        return parts;
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        GameClass layout = layoutOf(object);
        int count = setFields(object, layout, target, values);
        if (object.blank) {
            setTransients(object, layout, target);
        }
        if (hasItems(layout)) {
            CollectionCodec.replaceItems(object, target, values.subList(count, values.size()));
            // Its own add or put may have counted something.
            setFields(object, layout, target, values);
        }
    }

    @Override
    List<@Nullable Object> keys(SavedObject object, List<@Nullable Object> values) {
        return hasItems(layoutOf(object))
                ? CollectionCodec.keysOf(
                        requireNonNull(object.value),
                        values.subList(values.size() - object.items().size(), values.size()))
                : List.of();
    }

    /** Whether the game wants to see the saved fields, since they are not those of this build. */
    boolean needsMigration(SavedObject object) {
        GameClass layout = layoutOf(object);
        return layout.migrates
                && (object.fields().size() != layout.fields.size()
                        || !layout.fields.entrySet().stream()
                                .allMatch(field -> isRestored(object, layout, field.getKey(), field.getValue())));
    }

    private GameClass layoutOf(SavedObject object) {
        return codecs.layoutOf(requireNonNull(object.value).getClass());
    }

    private int setFields(SavedObject object, GameClass layout, Object target, List<@Nullable Object> values) {
        int next = 0;
        for (Map.Entry<String, Field> field : layout.fields.entrySet()) {
            if (isRestored(object, layout, field.getKey(), field.getValue())) {
                Object value = values.get(next++);
                if (value != SavedObject.UNAVAILABLE && !wasSavedWithoutPresentation(field.getValue(), target, value)) {
                    GameClass.write(field.getValue(), target, value);
                }
            }
        }
        return next;
    }

    /**
     * Whether the save has nothing where the factory or the install of this run has put a part of the presentation. A
     * dedicated server has no window, and its save must not take this run's away.
     */
    private boolean wasSavedWithoutPresentation(Field field, Object target, @Nullable Object saved) {
        if (saved != null && !(saved instanceof Optional<?> held && held.isEmpty())) {
            return false;
        }
        Object own = GameClass.read(field, target);
        own = own instanceof Optional<?> optional ? optional.orElse(null) : own;
        return own != null
                && !(own instanceof Component)
                && StateClasses.isPresentationOnly(own.getClass())
                && (Modifier.isFinal(field.getModifiers()) || codecs.of(own) instanceof UniqueCodec.Named);
    }

    /** A saved value that no longer fits is left to a class that migrates, and is an error in any other. */
    private static boolean isRestored(SavedObject object, GameClass layout, String name, Field field) {
        int index = object.fields().indexOf(name);
        return index >= 0
                && (!layout.migrates || object.loader.fits(object.fields().valueAt(index), field.getGenericType()));
    }

    private static void setNewFields(SavedObject object, GameClass layout, Object made) {
        boolean sharesValue = false;
        for (Map.Entry<String, Field> each : layout.fields.entrySet()) {
            Field field = each.getValue();
            if (!isRestored(object, layout, each.getKey(), field)) {
                Object prototype = layout.prototype();
                Object initial = prototype == null ? null : GameClass.read(field, prototype);
                if (initial != null) {
                    GameClass.write(field, made, initial);
                    sharesValue |= !ScalarValues.isScalar(initial);
                } else if (!layout.migrates && (prototype == null || Modifier.isFinal(field.getModifiers()))) {
                    throw object.error("the save has no value for the new field " + layout.placeOf(field)
                            + "; give its class a constructor without parameters, or set it in Restorable.migrateFrom");
                }
            }
        }
        if (sharesValue) {
            layout.dropPrototype();
        }
    }

    /** No factory runs for an ended component, but a prototype has lambdas of the same classes. */
    private static void findPlainLambdas(SavedObject object, GameClass layout) {
        layout.fields.forEach((name, field) -> {
            SavedObject part = object.fields().find(name) instanceof ObjectRef ref ? object.loader.entry(ref) : null;
            if (part != null
                    && part.codec instanceof LambdaCodec
                    && part.is(SavedObject.OPTIONAL)
                    && part.live == null) {
                Object prototype = layout.prototype();
                Object lambda = prototype == null ? null : GameClass.read(field, prototype);
                part.live = lambda != null && object.loader.pairing.matches(part, lambda) ? lambda : null;
            }
        });
    }

    private static void setTransients(SavedObject object, GameClass layout, Object target) {
        if (object.entry.find(TRANSIENTS) instanceof SaveSection saved) {
            for (Field field : layout.transients) {
                Object value = saved.find(field.getName());
                if (value != null && GameClass.read(field, target) == null) {
                    GameClass.write(
                            field,
                            target,
                            value instanceof Integer length
                                    ? ScratchValues.make(field, object.loader.takeScratch(length))
                                    : object.loader.get(value, field.getType(), layout.placeOf(field)));
                }
            }
        }
    }

    /** A library's collection may keep its elements in transient fields, and serialize them by itself. */
    static boolean hasItems(GameClass layout) {
        return (Collection.class.isAssignableFrom(layout.type) || Map.class.isAssignableFrom(layout.type))
                && (StateClasses.addsToJdkCollection(layout.type) || layout.hidesElements);
    }
}
