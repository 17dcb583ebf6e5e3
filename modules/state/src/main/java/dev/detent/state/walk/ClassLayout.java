package dev.detent.state.walk;

import dev.detent.world.Component;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a walk needs to know of one class, worked out once. */
final class ClassLayout {

    final Class<?> type;
    final ObjectKind kind;

    /** The class's name, without the part of a lambda's that differs between runs. */
    final String name;

    final boolean isComponent;

    /** Whether it is a linked set or map. */
    final boolean keepsInsertionOrder;

    /** Whether it is a collection from {@code List.of}, {@code Stream.toList} or the like. */
    final boolean isJdkConstant;

    final @Nullable FieldLister fields;
    final PlainValues.@Nullable ValueWriter writer;

    ClassLayout(Class<?> type, ObjectKind kind) {
        this(type, kind, null, null);
    }

    ClassLayout(
            Class<?> type, ObjectKind kind, @Nullable FieldLister fields, PlainValues.@Nullable ValueWriter writer) {
        this.type = type;
        this.kind = kind;
        this.fields = fields;
        this.writer = writer;
        name = nameOf(type);
        isJdkConstant = name.startsWith("java.util.ImmutableCollections$")
                && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type));
        isComponent = Component.class.isAssignableFrom(type);
        keepsInsertionOrder = LinkedHashSet.class.isAssignableFrom(type) || LinkedHashMap.class.isAssignableFrom(type);
    }

    static String nameOf(Class<?> type) {
        String name = type.getTypeName();
        int lambda = name.indexOf("$$Lambda");
        if (lambda >= 0) {
            return name.substring(0, lambda) + "::lambda";
        }
        return type.isHidden() ? name.substring(0, name.indexOf('/')) : name;
    }
}
