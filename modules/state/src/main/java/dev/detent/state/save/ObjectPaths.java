package dev.detent.state.save;

import dev.detent.world.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the objects that constants and factories hold, each by the first path that leads to it, such as
 * {@code ALL[name=axe].damage}. The paths are part of the format. A later build may insert an element, so a position is
 * used only for one that has no key, no name and no class of its own. Components are not followed.
 */
final class ObjectPaths {
    /** Constants and factories are shallow. Anything deeper is saved as an ordinary object. */
    private static final int MAX_STEPS = 8;

    /** Of the fields that tell elements apart, these are the least likely to be edited. */
    static final List<String> USUAL_NAMES = List.of("id", "key", "name");

    private final ObjectCodecs codecs;
    private final boolean followsTables;

    private ObjectPaths(ObjectCodecs codecs, boolean followsTables) {
        this.codecs = codecs;
        this.followsTables = followsTables;
    }

    /** The roots, and what they hold for good. */
    static Map<String, Object> heldForGood(Map<String, Object> roots, ObjectCodecs codecs) {
        return new ObjectPaths(codecs, false).from(roots);
    }

    /** The same, and the named elements of arrays and mutable collections, such as a static registry. */
    static Map<String, Object> withTables(Map<String, Object> roots, ObjectCodecs codecs) {
        return new ObjectPaths(codecs, true).from(roots);
    }

    private Map<String, Object> from(Map<String, Object> roots) {
        Map<String, Object> found = new LinkedHashMap<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<String, @Nullable Object> level = new LinkedHashMap<>(roots);
        for (int step = 0; step <= MAX_STEPS; step++) {
            Map<String, @Nullable Object> next = new LinkedHashMap<>();
            boolean atRoots = step == 0;
            level.forEach((path, value) -> {
                if (value != null
                        && !ScalarValues.isScalar(value)
                        && !(value instanceof Component)
                        && seen.add(value)) {
                    // A plugin's settings record is saved by name, but the game may hold its parts too.
                    ObjectCodec codec =
                            atRoots && value instanceof Record ? codecs.ofClass(value.getClass()) : codecs.of(value);
                    if (!(codec instanceof UniqueCodec)) {
                        found.put(path, value);
                        FixedParts parts = FixedParts.of(value, codec);
                        parts.fields.forEach((name, part) -> next.put(path + "." + name, part));
                        itemsOf(value, codec, parts.items)
                                .forEach((name, item) -> next.put(path + "[" + name + "]", item));
                    }
                }
            });
            level = next;
        }
        return found;
    }

    private Map<String, @Nullable Object> itemsOf(Object value, ObjectCodec codec, List<@Nullable Object> fixed) {
        boolean immutable = codec instanceof HolderCodec holder && !holder.isView();
        boolean table = followsTables && (codec instanceof CollectionCodec || value instanceof Object[]);
        Map<String, @Nullable Object> items = new LinkedHashMap<>();
        if ((immutable || table) && value instanceof Map<?, ?> map) {
            List<@Nullable Object> keys = new ArrayList<>();
            List<@Nullable Object> values = new ArrayList<>();
            map.forEach((key, held) -> {
                keys.add(key);
                // Anything else in a mutable map is likely to be replaced as the game runs.
                values.add(immutable || isOfGame(held) ? held : null);
            });
            List<String> names = namesOf(keys);
            for (int i = 0; i < names.size(); i++) {
                items.put("key " + names.get(i), keys.get(i));
                items.put("at " + names.get(i), values.get(i));
            }
        } else if (table || (immutable && value instanceof Collection)) {
            List<?> elements =
                    value instanceof Object[] array ? Arrays.asList(array) : new ArrayList<>((Collection<?>) value);
            List<String> names = elements.stream().allMatch(this::isOfGame) ? namesOf(elements) : List.of();
            IntStream.range(0, names.size()).forEach(i -> items.put(names.get(i), elements.get(i)));
        }
        // The order of a set or a map differs from one process to the next.
        boolean ordered = !(immutable && (value instanceof Set || value instanceof Map))
                || fixed.size() == (value instanceof Map ? 2 : 1);
        if (items.isEmpty() && ordered) {
            IntStream.range(0, fixed.size()).forEach(i -> items.put(Integer.toString(i), fixed.get(i)));
        }
        return items;
    }

    /** A different name for each item, or else none. */
    private List<String> namesOf(List<?> items) {
        if (items.isEmpty() || !items.stream().allMatch(this::isOfGame)) {
            return distinct(items, ObjectPaths::textOf);
        }
        Comparator<String> usualFirst = Comparator.comparingInt(name -> USUAL_NAMES.contains(name) ? 0 : 1);
        Stream<List<String>> byField = codecs.layoutOf(items.get(0).getClass()).fields.keySet().stream()
                .sorted(usualFirst.thenComparing(Comparator.naturalOrder()))
                .map(field -> distinct(items, item -> nameIn(item, field)));
        return byField.filter(names -> !names.isEmpty())
                .findFirst()
                .orElseGet(() -> items.size() > 1 ? distinct(items, ObjectPaths::classNameOf) : List.of());
    }

    /** A number counts only as an id, since a later build is likely to tune any other. */
    private @Nullable String nameIn(Object item, String name) {
        Field field = codecs.layoutOf(item.getClass()).fields.get(name);
        Object value = field != null && Modifier.isFinal(field.getModifiers()) ? GameClass.read(field, item) : null;
        boolean isName = value instanceof String || value instanceof Enum || USUAL_NAMES.contains(name);
        String text = value != null && isName ? textOf(value) : null;
        return text == null ? null : name + "=" + text;
    }

    private boolean isOfGame(@Nullable Object value) {
        ObjectCodec codec = value == null || ScalarValues.isScalar(value) ? null : codecs.of(value);
        return codec == codecs.fields || codec instanceof RecordCodec || codec instanceof LambdaCodec;
    }

    private static @Nullable String textOf(Object value) {
        return value instanceof Enum<?> constant
                ? constant.name()
                : ScalarValues.isScalar(value) ? value.toString() : null;
    }

    private static @Nullable String classNameOf(Object value) {
        return value.getClass().isHidden() || value.getClass().isAnonymousClass()
                ? null
                : "class " + value.getClass().getSimpleName();
    }

    private static List<String> distinct(List<?> items, Function<Object, @Nullable String> naming) {
        List<String> names = new ArrayList<>();
        Set<String> used = new HashSet<>();
        for (Object item : items) {
            String name = item == null ? null : naming.apply(item);
            if (name == null || !used.add(name)) {
                return List.of();
            }
            names.add(name);
        }
        return names;
    }
}
