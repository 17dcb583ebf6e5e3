package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For the JDK's objects that hold others for good: {@code Optional}, {@code List.of}, and views of collections. */
final class HolderCodec extends ObjectCodec {
    /** {@code Set.of} probes linearly, so a stranger's keys could make a larger one take quadratic time. */
    private static final int MOST_PROBED_KEYS = 64;

    /** What the items are. */
    private enum Content {
        ELEMENTS,
        KEYS,
        ENTRIES,
        /** The one collection, map or array that it is a view of. */
        BACKING
    }

    private final Class<?> type;
    private final Content content;
    private final Function<List<@Nullable Object>, Object> builder;

    private HolderCodec(String kind, Class<?> type, Content content, Function<List<@Nullable Object>, Object> builder) {
        super(kind);
        this.type = type;
        this.content = content;
        this.builder = builder;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // A null element fails the load.
    static List<HolderCodec> all() {
        return List.of(
                new HolderCodec(
                        "Optional",
                        Optional.class,
                        Content.ELEMENTS,
                        items -> items.stream().findFirst()),
                new HolderCodec("List.of", List.class, Content.ELEMENTS, List::copyOf),
                new HolderCodec(
                        "Stream.toList",
                        List.class,
                        Content.ELEMENTS,
                        items -> items.stream().toList()),
                new HolderCodec("Set.of", Set.class, Content.KEYS, HolderCodec::setOf),
                new HolderCodec("Map.of", Map.class, Content.ENTRIES, HolderCodec::mapOf),
                new HolderCodec(
                        "SingletonList",
                        List.class,
                        Content.ELEMENTS,
                        items -> Collections.singletonList(items.get(0))),
                new HolderCodec(
                        "SingletonSet", Set.class, Content.ELEMENTS, items -> Collections.singleton(items.get(0))),
                new HolderCodec(
                        "SingletonMap",
                        Map.class,
                        Content.ENTRIES,
                        items -> Collections.singletonMap(items.get(0), items.get(1))),
                view("Arrays.asList", List.class, Object[].class, Arrays::asList),
                view("SetFromMap", Set.class, Map.class, HolderCodec::setFrom),
                view("UnmodifiableCollection", Collection.class, Collection.class, Collections::unmodifiableCollection),
                view("UnmodifiableList", List.class, List.class, Collections::unmodifiableList),
                view("UnmodifiableSet", Set.class, Set.class, Collections::unmodifiableSet),
                view("UnmodifiableSortedSet", SortedSet.class, SortedSet.class, Collections::unmodifiableSortedSet),
                view(
                        "UnmodifiableNavigableSet",
                        NavigableSet.class,
                        NavigableSet.class,
                        Collections::unmodifiableNavigableSet),
                view("UnmodifiableMap", Map.class, Map.class, Collections::unmodifiableMap),
                view("UnmodifiableSortedMap", SortedMap.class, SortedMap.class, Collections::unmodifiableSortedMap),
                view(
                        "UnmodifiableNavigableMap",
                        NavigableMap.class,
                        NavigableMap.class,
                        Collections::unmodifiableNavigableMap),
                view("SynchronizedList", List.class, List.class, Collections::synchronizedList),
                view("SynchronizedSet", Set.class, Set.class, Collections::synchronizedSet),
                view("SynchronizedMap", Map.class, Map.class, Collections::synchronizedMap));
    }

    /** The kind of the codec for an object of the JDK, which need not exist. */
    static String kindOf(Object value) {
        String name = value.getClass().getName();
        if (name.startsWith("java.util.ImmutableCollections$")) {
            if (value instanceof List<?> list) {
                return allowsNull(list) ? "Stream.toList" : "List.of";
            }
            return value instanceof Set ? "Set.of" : value instanceof Map ? "Map.of" : "";
        }
        if (name.startsWith("java.util.Collections$")) {
            return value.getClass().getSimpleName().replace("RandomAccess", "");
        }
        return name.equals("java.util.Arrays$ArrayList")
                ? "Arrays.asList"
                : value instanceof Optional ? "Optional" : "";
    }

    boolean isView() {
        return content == Content.BACKING;
    }

    @Override
    void describe(Object value, PartSink out) {
        out.items(itemsOf(value), PartSink.Hold.FIXED);
    }

    @Override
    Class<?> classOf(SavedObject object) {
        return type;
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        return true;
    }

    @Override
    boolean isMutable() {
        return false;
    }

    @Override
    boolean readsParts() {
        return content == Content.KEYS || content == Content.ENTRIES;
    }

    @Override
    List<Part> parts(SavedObject object) {
        if (content != Content.BACKING) {
            return CollectionCodec.itemParts(object, content == Content.ENTRIES);
        }
        Type backing =
                kind.startsWith("Unmodifiable") || kind.startsWith("Synchronized") ? object.declared : Object.class;
        return object.items().stream()
                .map(item -> new Part(item, backing, object.place))
                .toList();
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        if (object.live != null) {
            List<?> own = itemsOf(object.live);
            if (own.size() == values.size()
                    && IntStream.range(0, own.size()).allMatch(i -> ScalarValues.same(own.get(i), values.get(i)))) {
                return object.live;
            }
        }
        if (readsParts()) {
            object.loader.work.spendOnKeys(
                    Set.of(), content == Content.KEYS ? values : CollectionCodec.everyOther(values));
            return builder.apply(MergedKeys.without(object, values, content == Content.ENTRIES));
        }
        return builder.apply(values);
    }

    private List<?> itemsOf(Object value) {
        if (content == Content.BACKING) {
            return List.of(SerialForms.backingOf(value));
        }
        if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        if (!(value instanceof Map<?, ?> map)) {
            return content == Content.KEYS ? inLastingOrder((Set<?>) value) : new ArrayList<>((Collection<?>) value);
        }
        return inLastingOrder(map.keySet()).stream()
                .flatMap(key -> Stream.of(key, map.get(key)))
                .toList();
    }

    /** The order of {@code Set.of} differs from one JVM to the next, and a load pairs items by their positions. */
    private static List<?> inLastingOrder(Set<?> keys) {
        List<?> sorted = new ArrayList<>(keys);
        if (sorted.stream().allMatch(key -> key != null && (ScalarValues.isScalar(key) || key instanceof Enum))) {
            sorted.sort(
                    Comparator.comparing(key -> key instanceof Enum<?> constant ? constant.name() : key.toString()));
        }
        return sorted;
    }

    @SuppressWarnings("ReturnValueIgnored")
    private static boolean allowsNull(List<?> list) {
        try {
            list.indexOf(null);
            return true;
        } catch (NullPointerException refused) {
            return false;
        }
    }

    private static <T> HolderCodec view(String kind, Class<?> type, Class<T> backing, Function<T, Object> wrapper) {
        return new HolderCodec(
                kind, type, Content.BACKING, items -> wrapper.apply(backing.cast(requireNonNull(items.get(0)))));
    }

    private static Object setOf(List<Object> items) {
        return items.size() <= MOST_PROBED_KEYS
                ? Set.of(items.toArray())
                : Collections.unmodifiableSet(new HashSet<>(items));
    }

    private static Object mapOf(List<Object> items) {
        Map<Object, Object> map = new HashMap<>();
        for (int i = 0; i < items.size(); i += 2) {
            map.put(items.get(i), items.get(i + 1));
        }
        return map.size() <= MOST_PROBED_KEYS ? Map.copyOf(map) : Collections.unmodifiableMap(map);
    }

    /** The JDK takes only an empty map, and this one may have been filled. */
    private static Object setFrom(Map<Object, Boolean> map) {
        List<Object> keys = new ArrayList<>(map.keySet());
        map.clear();
        Set<Object> set = Collections.newSetFromMap(map);
        set.addAll(keys);
        return set;
    }
}
