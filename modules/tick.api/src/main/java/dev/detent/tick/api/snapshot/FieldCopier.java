package dev.detent.tick.api.snapshot;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Copies the fields of one class's objects. Primitives go into the copy's own array. References seldom change, so those
 * of each run of objects are shared between copies until one does.
 */
public final class FieldCopier extends ClassCopier {
    static final int OBJECTS_PER_PART = 128;
    private static final Object[] NONE = {};

    private final Field[] constants;
    private final Field[] references;
    private final FieldTransfer transfer;

    /**
     * A copier of accessible fields.
     *
     * @param isConstant tests for those that never change, which are only followed
     */
    public FieldCopier(List<Field> fields, Predicate<Field> isConstant) {
        super(Phase.FIELDS);
        List<Field> variables = fields.stream().filter(isConstant.negate()).toList();
        constants = fields.stream()
                .filter(isConstant)
                .filter(field -> isReference(field) && field.getType() != String.class)
                .toArray(Field[]::new);
        references = variables.stream().filter(FieldCopier::isReference).toArray(Field[]::new);
        transfer = new FieldTransfer(
                variables.stream().filter(field -> !isReference(field)).toList(), List.of(references));
    }

    /** Whether any of the fields can change, or lead to other objects. */
    public boolean isNeeded() {
        return constants.length > 0 || hasVariables();
    }

    @Override
    void capture(ObjectTable table, TableCopy copy, int end, ObjectTracker tracker) {
        int bytes = Math.multiplyExact(table.count, transfer.width);
        if (copy.primitives.length < bytes) {
            copy.primitives = Arrays.copyOf(copy.primitives, bytes + bytes / 4);
        }
        int parts = hasVariables() ? (end + OBJECTS_PER_PART - 1) / OBJECTS_PER_PART : 0;
        table.requireParts(parts);
        copy.requireParts(parts);
        for (int part = copy.count / OBJECTS_PER_PART; part < parts; part++) {
            int first = part * OBJECTS_PER_PART;
            capturePart(table, copy, Math.max(first, copy.count), Math.min(first + OBJECTS_PER_PART, end), tracker);
        }
        for (int index = Math.max(table.known, copy.count); index < end; index++) {
            for (Field field : constants) {
                tracker.track(read(field, table.objects[index]), field);
            }
        }
    }

    @Override
    void restore(TableCopy copy, int from, int to) {
        int parts = Math.min(copy.partCount, (to + OBJECTS_PER_PART - 1) / OBJECTS_PER_PART);
        for (int part = from / OBJECTS_PER_PART; part < parts; part++) {
            @Nullable Object[] values = (Object[]) requireNonNull(copy.parts[part]);
            int first = part * OBJECTS_PER_PART;
            int end = Math.min(first + OBJECTS_PER_PART, copy.count);
            int index = transfer.loop.restore(copy.objects, first, end, copy.primitives, values, first);
            while (index < end) {
                restoreReferences(copy.objects[index], values, (index - first) * references.length);
                index = transfer.loop.restore(copy.objects, index + 1, end, copy.primitives, values, first);
            }
        }
    }

    private boolean hasVariables() {
        return references.length > 0 || transfer.width > 0;
    }

    private void capturePart(ObjectTable table, TableCopy copy, int from, int to, ObjectTracker tracker) {
        int part = from / OBJECTS_PER_PART;
        int first = part * OBJECTS_PER_PART;
        @Nullable Object[] values = table.latest[part] instanceof Object[] latest ? latest : NONE;
        if (values.length < (to - first) * references.length) {
            values = Arrays.copyOf(values, Math.min(OBJECTS_PER_PART, 2 * (to - first)) * references.length);
            table.openPart = part;
        }
        int index = transfer.loop.capture(table.objects, from, to, copy.primitives, values, first);
        while (index < to) {
            values = table.openPart == part ? values : values.clone();
            table.openPart = part;
            captureReferences(table, index, values, (index - first) * references.length, tracker);
            index = transfer.loop.capture(table.objects, index + 1, to, copy.primitives, values, first);
        }
        table.latest[part] = values;
        copy.parts[part] = values;
    }

    private void captureReferences(
            ObjectTable table, int index, @Nullable Object[] values, int at, ObjectTracker tracker) {
        for (int i = 0; i < references.length; i++) {
            Object value = read(references[i], table.objects[index]);
            if (value != values[at + i]) {
                values[at + i] = value;
                tracker.track(value, references[i]);
            }
        }
    }

    private void restoreReferences(Object object, @Nullable Object[] values, int at) {
        try {
            for (int i = 0; i < references.length; i++) {
                references[i].set(object, values[at + i]);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static @Nullable Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isReference(Field field) {
        return !field.getType().isPrimitive();
    }
}
