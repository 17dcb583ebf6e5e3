package dev.detent.state.save.file;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Named values in their written order. A value is null, a boxed primitive, a string, an {@link ObjectRef}, an array of
 * primitives, a list of values or another section. Once a save is whole, nothing changes its sections.
 */
public final class SaveSection {
    /** A search is quicker than a map for the usual sections, but a stranger's may have millions of values. */
    static final int MOST_SEARCHED = 128;

    /** A map would compare longer names again and again, and no load looks for one often. */
    private static final int LONGEST_INDEXED_NAME = 256;

    private String[] names;
    private @Nullable Object[] values;
    private int size;
    private @Nullable Map<String, Integer> indices;

    public SaveSection() {
        names = new String[4];
        values = new Object[4];
    }

    /** A whole section. Others may have the same array of names. */
    SaveSection(String[] names, @Nullable Object[] values) {
        this.names = names;
        this.values = values;
        size = names.length;
        indexIfLong(0);
    }

    public SaveSection put(String name, @Nullable Object value) {
        if (size == names.length) {
            names = Arrays.copyOf(names, 2 * size + 1);
            values = Arrays.copyOf(values, 2 * size + 1);
        }
        names[size] = name;
        values[size++] = value;
        indexIfLong(size - 1);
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

    /** -1 if there is no such name. */
    public int indexOf(String name) {
        if (indices != null && name.length() <= LONGEST_INDEXED_NAME) {
            return indices.getOrDefault(name, -1);
        }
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

    private void indexIfLong(int firstNew) {
        if (size > MOST_SEARCHED) {
            Map<String, Integer> map = indices == null ? new HashMap<>() : indices;
            for (int i = indices == null ? 0 : firstNew; i < size; i++) {
                if (names[i].length() <= LONGEST_INDEXED_NAME) {
                    map.putIfAbsent(names[i], i);
                }
            }
            indices = map;
        }
    }
}
