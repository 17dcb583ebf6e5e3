package dev.detent.state.walk;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field of a game's class that holds objects. */
final class StateField {
    private final String fullName;

    /** The layout of the object that it held last. Most fields always hold the same class. */
    private @Nullable ClassLayout lastLayout;

    StateField(Field field) {
        fullName = ClassLayout.nameOf(field.getDeclaringClass()) + "." + field.getName();
    }

    ClassLayout layoutOf(Object value, ClassLayouts layouts) {
        ClassLayout layout = lastLayout;
        if (layout == null || layout.type != value.getClass()) {
            layout = layouts.of(value.getClass());
            lastLayout = layout;
        }
        return layout;
    }

    @Override
    public String toString() {
        return fullName;
    }
}
