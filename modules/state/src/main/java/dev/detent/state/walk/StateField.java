package dev.detent.state.walk;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One instance field of a game's class. */
final class StateField {
    final String name;

    private final Field field;
    private final FieldKind kind;

    /** The layout of the object that it held last. Most fields always hold the same class. */
    private @Nullable ClassLayout lastLayout;

    private enum FieldKind {
        BOOLEAN,
        WHOLE,
        FLOAT,
        DOUBLE,
        OBJECT
    }

    /** The field must be accessible. */
    StateField(Field field) {
        this.field = field;
        name = field.getName();
        Class<?> type = field.getType();
        if (type == boolean.class) {
            kind = FieldKind.BOOLEAN;
        } else if (type == float.class) {
            kind = FieldKind.FLOAT;
        } else if (type == double.class) {
            kind = FieldKind.DOUBLE;
        } else {
            kind = type.isPrimitive() ? FieldKind.WHOLE : FieldKind.OBJECT;
        }
    }

    void visit(Object owner, StateWalker walker) {
        try {
            switch (kind) {
                case BOOLEAN -> walker.flag(name, field.getBoolean(owner));
                case WHOLE -> walker.number(name, field.getLong(owner));
                case FLOAT -> walker.number(name, field.getFloat(owner));
                case DOUBLE -> walker.number(name, field.getDouble(owner));
                case OBJECT -> walker.value(name, field.get(owner), this);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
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
        return ClassLayout.nameOf(field.getDeclaringClass()) + "." + name;
    }
}
