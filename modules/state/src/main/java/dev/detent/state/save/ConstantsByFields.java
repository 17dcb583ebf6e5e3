package dev.detent.state.save;

import dev.detent.state.save.file.ObjectRef;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a constant that has been renamed: by all its final fields, or else by an {@code id}, {@code key} or
 * {@code name} among them, since a build may have tuned the others. One with no such fields must be alone of its class.
 */
final class ConstantsByFields {
    /** How many levels of the game's objects count. */
    private static final int MAX_DEPTH = 3;

    private final ObjectLoader loader;
    private final ObjectCodecs codecs;

    ConstantsByFields(ObjectLoader loader) {
        this.loader = loader;
        codecs = loader.codecs;
    }

    /** Has only those pairs in which neither side is like another of its own side. */
    Map<SavedObject, Object> match(Collection<SavedObject> lost, Collection<Object> constants) {
        Map<SavedObject, Object> found = new LinkedHashMap<>();
        for (boolean namesOnly : List.of(false, true)) {
            Map<String, List<Object>> live = constants.stream()
                    .collect(Collectors.groupingBy(constant -> describe(constant, namesOnly, MAX_DEPTH)));
            lost.stream()
                    .collect(Collectors.groupingBy(
                            object -> describe(object, namesOnly, MAX_DEPTH), LinkedHashMap::new, Collectors.toList()))
                    .forEach((description, saved) -> {
                        List<Object> alike = live.getOrDefault(description, List.of());
                        if (!description.isEmpty() && saved.size() == 1 && alike.size() == 1) {
                            found.putIfAbsent(saved.get(0), alike.get(0));
                        }
                    });
        }
        return found;
    }

    /** The same text for a {@link SavedObject} and for a value like it; empty if it has nothing to be known by. */
    private String describe(@Nullable Object value, boolean namesOnly, int depth) {
        if (value == null || ScalarValues.isScalar(value)) {
            String text = String.valueOf(value);
            loader.work.take(1 + text.length() / 8);
            return text.length() + ":" + text;
        }
        SavedObject saved = value instanceof SavedObject object ? object : null;
        ObjectCodec codec = saved != null ? saved.codec : codecs.of(value);
        if (codec instanceof UniqueCodec.Enums) {
            return describe(
                    saved != null ? saved.entry.get("name", String.class) : ((Enum<?>) value).name(), namesOnly, depth);
        }
        boolean ofGame = codec instanceof FieldCodec || codec instanceof RecordCodec;
        Class<?> type = !ofGame || depth == 0 ? null : saved != null ? saved.findClass() : value.getClass();
        if (type == null || !codecs.classes.isOwn(type) || type.isInterface() || type.isArray()) {
            return "";
        }
        List<String> fields = new ArrayList<>();
        codecs.layoutOf(type).fields.forEach((name, field) -> {
            if (Modifier.isFinal(field.getModifiers()) && (!namesOnly || ObjectPaths.USUAL_NAMES.contains(name))) {
                fields.add(describe(partOf(value, name, field), false, depth - 1));
            }
        });
        loader.work.take(1 + fields.size());
        return namesOnly && String.join("", fields).isEmpty() ? "" : type.getName() + fields;
    }

    private @Nullable Object partOf(Object owner, String name, Field field) {
        if (!(owner instanceof SavedObject saved)) {
            return GameClass.read(field, owner);
        }
        Object part = saved.fields().find(name);
        return part instanceof ObjectRef ref
                ? loader.entry(ref)
                : part == null ? null : ScalarValues.convert(part, field.getType());
    }
}
