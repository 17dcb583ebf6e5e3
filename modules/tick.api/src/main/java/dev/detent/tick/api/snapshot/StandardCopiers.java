package dev.detent.tick.api.snapshot;

import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The copiers of arrays, of collections, and of the SDK's own classes. */
public final class StandardCopiers {
    /** Collections that can be filled, though their classes are not public. */
    private static final Pattern HIDDEN_BUT_WRITABLE = Pattern.compile(
            "java\\.util\\.(Collections\\$(Synchronized|Checked|SetFromMap|SequencedSetFromMap|AsLIFOQueue).*"
                    + "|.*EnumSet|.*SubMap|Arrays\\$ArrayList)");

    private StandardCopiers() {}

    public static ClassCopier ofArray(Class<?> type) {
        return type.getComponentType().isPrimitive() ? new PrimitiveArrayCopier() : new ObjectArrayCopier();
    }

    public static boolean isCollectionOrMap(Class<?> type) {
        return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }

    /** The copier of a collection's or a map's elements. */
    public static ClassCopier ofElements(Class<?> type) {
        if (type == ArrayList.class) {
            return new ArrayListCopier();
        }
        if (type.getName().startsWith("java.util.ImmutableCollections$")) {
            return new ConstantElementFinder();
        }
        boolean sorts =
                PriorityQueue.class.isAssignableFrom(type) || PriorityBlockingQueue.class.isAssignableFrom(type);
        boolean sequence = List.class.isAssignableFrom(type) || (Queue.class.isAssignableFrom(type) && !sorts);
        ClassCopier.Phase phase = sequence ? ClassCopier.Phase.SEQUENCES : ClassCopier.Phase.HASHED;
        if (sorts || SortedSet.class.isAssignableFrom(type)) {
            phase = ClassCopier.Phase.SORTED_SETS_AND_HEAPS;
        } else if (SortedMap.class.isAssignableFrom(type)) {
            phase = ClassCopier.Phase.SORTED_MAPS;
        }
        boolean writable = !type.getName().startsWith("java.")
                || Modifier.isPublic(type.getModifiers())
                || HIDDEN_BUT_WRITABLE.matcher(type.getName()).matches();
        return new CollectionCopier(phase, writable);
    }

    /**
     * The copiers of one of the SDK's classes, which are none unless it is {@link Rewound}.
     *
     * @param open makes a field accessible, or throws
     */
    public static List<ClassCopier> ofSdkClass(Class<?> type, Consumer<Field> open) {
        if (type.isEnum() || !isRewound(type)) {
            return List.of();
        }
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; level != null && isRewound(level); level = level.getSuperclass()) {
            fields.addAll(stateFieldsOf(level));
        }
        fields.forEach(open);
        List<ClassCopier> copiers = new ArrayList<>();
        if (ExternalState.class.isAssignableFrom(type)) {
            copiers.add(new ExternalStateCopier());
        }
        copiers.add(new FieldCopier(fields, field -> Modifier.isFinal(field.getModifiers())));
        return copiers;
    }

    /** The fields that a class declares, apart from the static and the transient ones. */
    public static List<Field> stateFieldsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .toList();
    }

    private static boolean isRewound(Class<?> type) {
        Rewound mark = Stream.<AnnotatedElement>of(type, type.getNestHost(), type.getPackage())
                .map(place -> place.getAnnotation(Rewound.class))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return mark != null && mark.value();
    }
}
