package dev.detent.state.walk;

import dev.detent.plugin.Data;
import dev.detent.world.input.CommandPayloads;
import java.io.ByteArrayOutputStream;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Clock;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32C;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Lists the objects that count as values: only their content is state, and not which fields share them. */
final class PlainValues {
    /** Lists a value of one class. */
    interface ValueWriter {
        void write(String name, Object value, StateWalker walker);
    }

    private static final List<String> MATRIX_COLUMNS = List.of("column0", "column1", "column2", "column3");

    /** Their {@code toString} is specified, and loses nothing. */
    private static final Set<Class<?>> AS_TEXT =
            Set.of(Character.class, StringBuilder.class, BigInteger.class, BigDecimal.class, UUID.class, BitSet.class);

    private static final Set<Class<?>> WHOLE_NUMBERS =
            Set.of(Byte.class, Short.class, Integer.class, Long.class, AtomicInteger.class, AtomicLong.class);

    /** An {@code AtomicReference} can hold itself. */
    private static final int MAX_NESTED_HOLDERS = 64;

    /** A longer string is hashed once in a walk, however many fields hold it. */
    private static final int LONG_TEXT = 256;

    private PlainValues() {}

    /** Null if instances of the class are not values. */
    static @Nullable ValueWriter writerOf(Class<?> type) {
        if (type == String.class) {
            return PlainValues::writeString;
        }
        if (AS_TEXT.contains(type)
                || (type.getPackageName().equals("java.time")
                        && !type.isArray()
                        && !Clock.class.isAssignableFrom(type))) {
            return (name, value, walker) -> walker.gameText(name, value.toString());
        }
        if (WHOLE_NUMBERS.contains(type)) {
            return (name, value, walker) -> walker.number(name, ((Number) value).longValue());
        }
        if (Enum.class.isAssignableFrom(type)) {
            return (name, value, walker) -> walker.text(name, ((Enum<?>) value).name());
        }
        if (type.getPackageName().equals("org.joml") && Externalizable.class.isAssignableFrom(type)) {
            return jomlWriterOf(type);
        }
        return switch (type.getName()) {
            case "java.lang.Boolean" -> (name, value, walker) -> walker.flag(name, (Boolean) value);
            case "java.lang.Float" -> (name, value, walker) -> walker.number(name, ((Float) value).floatValue());
            case "java.lang.Double" -> (name, value, walker) -> walker.number(name, ((Double) value).doubleValue());
            case "java.lang.Class" -> (name, value, walker) -> walker.text(name, ClassLayout.nameOf((Class<?>) value));
            case "java.util.Random" -> PlainValues::writeRandom;
            case "java.util.Optional", "java.util.concurrent.atomic.AtomicReference" -> PlainValues::writeHeld;
            case "java.util.OptionalInt" ->
                (name, value, walker) -> ((OptionalInt) value).ifPresent(number -> walker.number(name, number));
            case "java.util.OptionalLong" ->
                (name, value, walker) -> ((OptionalLong) value).ifPresent(number -> walker.number(name, number));
            case "java.util.OptionalDouble" ->
                (name, value, walker) -> ((OptionalDouble) value).ifPresent(number -> walker.number(name, number));
            case "java.util.concurrent.atomic.AtomicBoolean" ->
                (name, value, walker) -> walker.flag(name, ((AtomicBoolean) value).get());
            case "dev.detent.plugin.Data" -> PlainValues::writeSharedData;
            default -> null;
        };
    }

    private static ValueWriter jomlWriterOf(Class<?> type) {
        if (type == Vector3f.class) {
            return (name, value, walker) -> {
                Vector3f vector = (Vector3f) value;
                walker.vector(name, vector.x, vector.y, vector.z);
            };
        }
        if (type == Quaternionf.class) {
            return (name, value, walker) -> {
                Quaternionf turn = (Quaternionf) value;
                walker.quaternion(name, turn.x, turn.y, turn.z, turn.w);
            };
        }
        if (type == Vector2f.class) {
            return (name, value, walker) -> walker.vector(name, ((Vector2f) value).x, ((Vector2f) value).y, 0);
        }
        return type == Matrix4f.class ? PlainValues::writeMatrix : PlainValues::writeSerialForm;
    }

    private static void writeString(String name, Object value, StateWalker walker) {
        if (((String) value).length() > LONG_TEXT) {
            walker.constant(name, value, (inner, text, same) -> same.gameText(inner, (String) text));
        } else {
            walker.gameText(name, (String) value);
        }
    }

    private static void writeHeld(String name, Object holder, StateWalker walker) {
        Object held = holder;
        for (int i = 0; i < MAX_NESTED_HOLDERS; i++) {
            if (held instanceof Optional<?> optional) {
                held = optional.orElse(null);
            } else if (held instanceof AtomicReference<?> reference) {
                held = reference.get();
            } else {
                walker.value(name, held);
                return;
            }
        }
    }

    private static void writeRandom(String name, Object value, StateWalker walker) {
        RandomState state = RandomState.of((Random) value);
        walker.enter(name);
        walker.number("seed", state.seed());
        state.nextGaussian().ifPresent(next -> walker.number("nextGaussian", next));
        walker.leave();
    }

    private static void writeMatrix(String name, Object value, StateWalker walker) {
        Matrix4f matrix = (Matrix4f) value;
        walker.enter(name);
        for (int i = 0; i < MATRIX_COLUMNS.size(); i++) {
            walker.quaternion(
                    MATRIX_COLUMNS.get(i), matrix.get(i, 0), matrix.get(i, 1), matrix.get(i, 2), matrix.get(i, 3));
        }
        walker.leave();
    }

    private static void writeSharedData(String name, Object value, StateWalker walker) {
        Data.Kind kind = ((Data) value).kind();
        if (kind == Data.Kind.LIST || kind == Data.Kind.OBJECT) {
            walker.constant(name, value, PlainValues::writeData);
        } else {
            writeData(name, value, walker);
        }
    }

    private static void writeData(String name, Object value, StateWalker walker) {
        Data data = (Data) value;
        switch (data.kind()) {
            case ABSENT -> {}
            case NULL -> walker.text(name, "null");
            case BOOLEAN -> walker.flag(name, data.asBoolean());
            case STRING -> writeString(name, data.asString(), walker);
            case NUMBER -> {
                if (CommandPayloads.isWhole(data)) {
                    walker.number(name, data.asLong());
                } else {
                    walker.number(name, data.asDouble());
                }
            }
            case LIST -> writeItems(name, data.items(), walker);
            case OBJECT -> writeMembers(name, data, walker);
        }
    }

    private static void writeItems(String name, List<Data> items, StateWalker walker) {
        walker.enter(name);
        walker.number("size", items.size());
        for (int i = 0; i < items.size(); i++) {
            walker.enter(Integer.toString(i));
            writeData("", items.get(i), walker);
            walker.leave();
        }
        walker.leave();
    }

    /** Its keys have an order like those of a linked map. */
    private static void writeMembers(String name, Data data, StateWalker walker) {
        int position = 0;
        walker.enter(name);
        for (String key : data.keys()) {
            walker.enter(key);
            writeData("", data.get(key), walker);
            walker.order("position", position++);
            walker.leave();
        }
        walker.number("size", position);
        walker.leave();
    }

    /** The only view of these objects' state that their classes offer. Nothing ever reads it back. */
    private static void writeSerialForm(String name, Object value, StateWalker walker) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            ((Externalizable) value).writeExternal(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.toByteArray());
        walker.text(
                name, value.getClass().getSimpleName() + " " + HexFormat.of().toHexDigits((int) checksum.getValue()));
    }
}
