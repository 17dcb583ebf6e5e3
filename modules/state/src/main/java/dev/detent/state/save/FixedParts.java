package dev.detent.state.save;

import dev.detent.world.Component;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the objects that another holds for good: in its final fields, as a lambda's captured values, and so on. */
final class FixedParts implements PartSink {
    /** Constants and factories are shallow. Anything deeper is saved as an ordinary object. */
    private static final int MAX_PATH_STEPS = 8;

    final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    final Set<String> readOnly = new HashSet<>();
    final List<@Nullable Object> items = new ArrayList<>();

    private FixedParts() {}

    static FixedParts of(Object value, ObjectCodec codec) {
        FixedParts parts = new FixedParts();
        codec.describe(value, parts);
        return parts;
    }

    /** The roots and all that they hold for good, apart from components, each by the first path that leads to it. */
    static Map<String, Object> byPath(Map<String, Object> roots, ObjectCodecs codecs) {
        Map<String, Object> found = new LinkedHashMap<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<String, @Nullable Object> level = new LinkedHashMap<>(roots);
        for (int step = 0; step <= MAX_PATH_STEPS; step++) {
            Map<String, @Nullable Object> next = new LinkedHashMap<>();
            level.forEach((path, value) -> {
                if (value != null && !Scalars.isScalar(value) && !(value instanceof Component) && seen.add(value)) {
                    ObjectCodec codec = codecs.of(value);
                    if (!(codec instanceof UniqueCodec)) {
                        found.put(path, value);
                        FixedParts parts = of(value, codec);
                        parts.fields.forEach((name, part) -> next.put(path + "." + name, part));
                        for (int i = 0; i < parts.items.size(); i++) {
                            next.put(path + "[" + i + "]", parts.items.get(i));
                        }
                    }
                }
            });
            level = next;
        }
        return found;
    }

    @Override
    public void field(String name, @Nullable Object value, Hold hold) {
        if (hold != Hold.CHANGING) {
            fields.put(name, value);
        }
        if (hold == Hold.READ_ONLY) {
            readOnly.add(name);
        }
    }

    @Override
    public void items(Iterable<?> values, Hold hold) {
        if (hold != Hold.CHANGING) {
            values.forEach(items::add);
        }
    }
}
