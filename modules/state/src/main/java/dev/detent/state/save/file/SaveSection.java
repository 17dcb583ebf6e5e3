package dev.detent.state.save.file;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Named values in their written order. A value is null, a boxed primitive, a string, an {@link ObjectRef}, an array of
 * primitives, a list of values or another section. Once a save is whole, nothing changes its sections.
 */
public final class SaveSection {
    private String[] names = new String[4];
    private @Nullable Object[] values = new Object[4];
    private int size;

    public SaveSection put(String name, @Nullable Object value) {
        if (size == names.length) {
            names = Arrays.copyOf(names, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        names[size] = name;
        values[size++] = value;
        return this;
    }

    public int size() {
        return size;
    }

    public String nameAt(int index) {
        return names[index];
    }

    public @Nullable Object valueAt(int index) {
        return values[index];
    }

    /** -1 if there is no such name. Sections are short, so a search is quicker than a map. */
    public int indexOf(String name) {
        for (int i = 0; i < size; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** Null if the value is null or missing. */
    public @Nullable Object find(String name) {
        int index = indexOf(name);
        return index < 0 ? null : values[index];
    }

    /** @throws IllegalArgumentException if it is missing, or of another kind */
    public <T> T get(String name, Class<T> type) {
        Object value = find(name);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "the value \"" + name + "\" is " + (value == null ? "missing" : "of the wrong kind"));
        }
        return type.cast(value);
    }
}
