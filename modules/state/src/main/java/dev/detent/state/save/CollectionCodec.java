package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For one class of the JDK's mutable collections. The items of a map are its keys and values in turn. */
final class CollectionCodec extends ObjectCodec {
    private static final String COMPARATOR = "comparator";
    private static final String KEY_CLASS = "keyClass";
    private static final String ACCESS_ORDER = "accessOrder";

    final Class<?> type;
    private final Function<SavedObject, Object> allocator;

    private CollectionCodec(Class<?> type, Function<SavedObject, Object> allocator) {
        super(type.getSimpleName());
        this.type = type;
        this.allocator = allocator;
    }

    @SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete"})
    static List<CollectionCodec> all() {
        return List.of(
                new CollectionCodec(ArrayList.class, object -> new ArrayList<>()),
                new CollectionCodec(LinkedList.class, object -> new LinkedList<>()),
                new CollectionCodec(ArrayDeque.class, object -> new ArrayDeque<>()),
                new CollectionCodec(Vector.class, object -> new Vector<>()),
                new CollectionCodec(Stack.class, object -> new Stack<>()),
                new CollectionCodec(CopyOnWriteArrayList.class, object -> new CopyOnWriteArrayList<>()),
                new CollectionCodec(ConcurrentLinkedQueue.class, object -> new ConcurrentLinkedQueue<>()),
                new CollectionCodec(ConcurrentLinkedDeque.class, object -> new ConcurrentLinkedDeque<>()),
                new CollectionCodec(PriorityQueue.class, object -> new PriorityQueue<>(comparatorOf(object))),
                new CollectionCodec(HashSet.class, object -> new HashSet<>()),
                new CollectionCodec(LinkedHashSet.class, object -> new LinkedHashSet<>()),
                new CollectionCodec(TreeSet.class, object -> new TreeSet<>(comparatorOf(object))),
                new CollectionCodec(ConcurrentHashMap.KeySetView.class, object -> ConcurrentHashMap.newKeySet()),
                new CollectionCodec(EnumSet.class, object -> EnumSet.noneOf((Class) keyClassOf(object))),
                new CollectionCodec(HashMap.class, object -> new HashMap<>()),
                new CollectionCodec(
                        LinkedHashMap.class, object -> new LinkedHashMap<>(16, 0.75f, object.is(ACCESS_ORDER))),
                new CollectionCodec(TreeMap.class, object -> new TreeMap<>(comparatorOf(object))),
                new CollectionCodec(IdentityHashMap.class, object -> new IdentityHashMap<>()),
                new CollectionCodec(ConcurrentHashMap.class, object -> new ConcurrentHashMap<>()),
                new CollectionCodec(EnumMap.class, object -> new EnumMap(keyClassOf(object))));
    }

    static Iterable<?> itemsOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            Iterable<@Nullable Object> items = () -> map.entrySet().stream()
                    .<@Nullable Object>flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                    .iterator();
            return items;
        }
        return (Collection<?>) container;
    }

    /** The parts of a collection or a map, with the element types of the place that holds it. */
    static List<Part> itemParts(SavedObject object, boolean isMap) {
        List<?> items = object.items();
        if (isMap && items.size() % 2 != 0) {
            throw object.error("a map has a key with no value");
        }
        List<Part> parts = new ArrayList<>(items.size());
        for (Object item : items) {
            parts.add(new Part(
                    item, DeclaredTypes.argument(object.declared, isMap ? parts.size() % 2 : 0), object.place));
        }
        return parts;
    }

    static List<@Nullable Object> keysOf(Object container, List<@Nullable Object> items) {
        if (container instanceof Map) {
            return everyOther(items);
        }
        return container instanceof Set || container instanceof PriorityQueue ? items : List.of();
    }

    static List<@Nullable Object> everyOther(List<@Nullable Object> items) {
        List<@Nullable Object> keys = new ArrayList<>(items.size() / 2);
        for (int i = 0; i + 1 < items.size(); i += 2) {
            keys.add(items.get(i));
        }
        return keys;
    }

    static void replaceItems(SavedObject object, Object container, List<@Nullable Object> items) {
        if (items.stream().noneMatch(item -> item == SavedObject.UNAVAILABLE)) {
            object.loader.work.spendOnKeys(container, keysOf(container, items));
            setItems(container, distinctItems(object, container, items));
        }
    }

    /** Leaves out the entries whose keys the game has merged with others. */
    static List<@Nullable Object> distinctItems(SavedObject object, Object container, List<@Nullable Object> items) {
        return container instanceof Map || container instanceof Set
                ? MergedKeys.without(object, items, container instanceof Map)
                : items;
    }

    /** A heap that gets its elements in the order of its array has the same array again, so ties keep their order. */
    @SuppressWarnings("unchecked")
    static void setItems(Object container, List<@Nullable Object> items) {
        if (container instanceof Map) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) container;
            map.clear();
            for (int i = 0; i + 1 < items.size(); i += 2) {
                map.put(items.get(i), items.get(i + 1));
            }
        } else {
            ((Collection<?>) container).clear();
            ((Collection<@Nullable Object>) container).addAll(items);
        }
    }

    @Override
    void describe(Object value, PartSink out) {
        Comparator<?> comparator = comparatorIn(value);
        if (comparator != null) {
            out.field(COMPARATOR, comparator, PartSink.Hold.FIXED);
        }
        if (value instanceof EnumSet || value instanceof EnumMap) {
            out.field(KEY_CLASS, SerialForms.enumClassIn(value), PartSink.Hold.FIXED);
        }
        if (value instanceof LinkedHashMap<?, ?> map && isInAccessOrder(map)) {
            out.attribute(ACCESS_ORDER, () -> true);
        }
        out.items(itemsOf(value), PartSink.Hold.CHANGING);
    }

    @Override
    Class<?> classOf(SavedObject object) {
        return type;
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        return (comparatorIn(live) == null) == (object.fields().find(COMPARATOR) == null);
    }

    @Override
    boolean isMutable() {
        return true;
    }

    @Override
    boolean isVariable(Object live) {
        return !(live instanceof EnumSet);
    }

    @Override
    List<Part> parts(SavedObject object) {
        return itemParts(object, Map.class.isAssignableFrom(type));
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        return allocator.apply(object);
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        replaceItems(object, target, values);
    }

    @Override
    List<@Nullable Object> keys(SavedObject object, List<@Nullable Object> values) {
        return keysOf(requireNonNull(object.value), values);
    }

    private static @Nullable Comparator<?> comparatorIn(Object value) {
        if (value instanceof SortedSet<?> set) {
            return set.comparator();
        }
        if (value instanceof SortedMap<?, ?> map) {
            return map.comparator();
        }
        return value instanceof PriorityQueue<?> heap ? heap.comparator() : null;
    }

    @SuppressWarnings("unchecked")
    private static @Nullable Comparator<Object> comparatorOf(SavedObject object) {
        return (Comparator<Object>) object.loader.get(object.fields().find(COMPARATOR), Comparator.class, object.place);
    }

    private static Class<?> keyClassOf(SavedObject object) {
        if (object.loader.get(object.fields().find(KEY_CLASS), Class.class, object.place) instanceof Class<?> keys
                && keys.isEnum()) {
            return keys;
        }
        throw object.error("the keys of an EnumSet or an EnumMap are no enum");
    }

    /** The map does not say, so this tries it on a copy. */
    @SuppressWarnings("unchecked")
    private static boolean isInAccessOrder(LinkedHashMap<?, ?> map) {
        Map<Object, Object> copy = (Map<Object, Object>) map.clone();
        copy.clear();
        copy.put(0, 0);
        copy.put(1, 1);
        copy.put(0, 0);
        return copy.keySet().iterator().next().equals(1);
    }
}
