package dev.detent.state.save;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the empty values that the transient fields of an object get, if no constructor has run for it. */
final class ScratchValues {
    /** The most elements in all such arrays of one save, since a few bytes of a file can ask for any number. */
    static final int MAX_ELEMENTS = 4 << 20;

    private static final List<Supplier<Object>> EMPTY = List.of(
            Object::new,
            ArrayList::new,
            ArrayDeque::new,
            HashSet::new,
            HashMap::new,
            LinkedList::new,
            LinkedHashSet::new,
            LinkedHashMap::new,
            IdentityHashMap::new,
            BitSet::new,
            StringBuilder::new,
            ReentrantLock::new,
            ReentrantReadWriteLock::new);

    private ScratchValues() {}

    /** Whether an empty value can stand for the one that a field has now. */
    static boolean canReplace(Field field, Object value) {
        Class<?> type = field.getType();
        Object empty = make(field, 0);
        return empty != null
                && (type != Object.class || value.getClass() == Object.class)
                && (!type.isArray()
                        || type.getComponentType().isPrimitive()
                        || Stream.of((Object[]) value).allMatch(Objects::isNull))
                && (!type.isInterface()
                        || value instanceof Collection
                        || value instanceof Map
                        || ObjectCodecs.isTool(type));
    }

    /** Null if there is none for the field's type. */
    static @Nullable Object make(Field field, int length) {
        Class<?> type = field.getType();
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), length);
        }
        if (JomlCodec.takes(type)) {
            return JomlCodec.newValue(type);
        }
        if (type == System.Logger.class) {
            return System.getLogger(field.getDeclaringClass().getName());
        }
        return EMPTY.stream()
                .map(Supplier::get)
                .filter(type::isInstance)
                .findFirst()
                .orElse(null);
    }
}
