package dev.detent.plugin;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The members of a {@link Data} object, in written order. Each member knows its own key. Nearly all objects have only
 * a few, and for those a search of an array is quicker than a hash map, and is far smaller. It is changed
 * only by a builder, which gives each object a copy.
 */
final class DataMembers {

    private static final int MOST_TO_SEARCH = 8;

    private Data[] few;
    private int count;

    /** Takes the array's place once there are more than {@link #MOST_TO_SEARCH} members. */
    private @Nullable Map<String, Data> many;

    DataMembers(int capacity) {
        few = new Data[capacity];
    }

    @Nullable
    Data find(String key) {
        if (many != null) {
            return many.get(key);
        }
        int index = indexOf(key);
        return index < count ? few[index] : null;
    }

    Collection<Data> values() {
        return many != null ? many.values() : Arrays.asList(few).subList(0, count);
    }

    List<String> keys() {
        if (many != null) {
            return List.copyOf(many.keySet());
        }
        String[] keys = new String[count];
        for (int i = 0; i < count; i++) {
            keys[i] = few[i].key();
        }
        return List.of(keys);
    }

    /** A member that replaces another takes its place in the order. */
    void put(Data member) {
        if (many == null && count == MOST_TO_SEARCH) {
            many = asMap();
        }
        if (many != null) {
            many.put(member.key(), member);
            return;
        }
        int index = indexOf(member.key());
        if (index == few.length) {
            few = Arrays.copyOf(few, MOST_TO_SEARCH);
        }
        few[index] = member;
        count = Math.max(count, index + 1);
    }

    void remove(String key) {
        int index = indexOf(key);
        if (many != null) {
            many.remove(key);
        } else if (index < count) {
            count--;
            System.arraycopy(few, index + 1, few, index, count - index);
        }
    }

    DataMembers copy() {
        DataMembers copy = new DataMembers(many != null ? 0 : count);
        copy.count = copy.few.length;
        System.arraycopy(few, 0, copy.few, 0, copy.count);
        copy.many = many != null ? asMap() : null;
        return copy;
    }

    /** The order of the members does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DataMembers object && asMap().equals(object.asMap());
    }

    @Override
    public int hashCode() {
        return asMap().hashCode();
    }

    private Map<String, Data> asMap() {
        Map<String, Data> map = new LinkedHashMap<>();
        values().forEach(member -> map.put(member.key(), member));
        return map;
    }

    /** The place of a key in the array, which is {@code count} for a new key. */
    private int indexOf(String key) {
        int index = 0;
        while (index < count && !few[index].key().equals(key)) {
            index++;
        }
        return index;
    }
}
