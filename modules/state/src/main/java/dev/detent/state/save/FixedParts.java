package dev.detent.state.save;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the objects that another holds for good: in its final fields, as a lambda's captured values, and so on. */
final class FixedParts implements PartSink {

    final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    final Set<String> readOnly = new HashSet<>();
    final List<@Nullable Object> items = new ArrayList<>();

    private FixedParts() {}

    static FixedParts of(Object value, ObjectCodec codec) {
        FixedParts parts = new FixedParts();
        codec.describe(value, parts);
        return parts;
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
