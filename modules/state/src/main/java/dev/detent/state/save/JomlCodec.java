package dev.detent.state.save;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** For JOML's vectors, quaternions and matrices, which can write their own numbers. */
final class JomlCodec extends ObjectCodec {
    private static final Pattern CLASS_NAME =
            Pattern.compile("org\\.joml\\.(Vector[234][fdiL]|Quaternion[fd]|AxisAngle4[fd]|Matrix[234](x[23])?[fd])c?");
    private static final String NUMBERS = "numbers";

    /** Which formulas a matrix uses, such as those for an affine one. That shows in the last bits of results. */
    private static final String PROPERTIES = "properties";

    JomlCodec() {
        super("joml");
    }

    /** It takes the read-only interfaces too. */
    static boolean takes(Class<?> type) {
        return CLASS_NAME.matcher(type.getName()).matches();
    }

    static Object newValue(Class<?> type) {
        try {
            return Class.forName(type.getName().replaceFirst("c$", ""), true, type.getClassLoader())
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean hasNumbersOf(SavedObject object, Object live) {
        return Arrays.equals(object.entry.get(NUMBERS, byte[].class), numbersOf(live));
    }

    @Override
    void describe(Object value, PartSink out) {
        out.type(value.getClass());
        out.attribute(NUMBERS, () -> numbersOf(value));
        int properties = propertiesOf(value);
        if (properties != 0) {
            out.attribute(PROPERTIES, () -> properties);
        }
    }

    @Override
    Class<?> classOf(SavedObject object) {
        Class<?> type = object.requireClass();
        if (type.isInterface() || !(object.loader.codecs.ofClass(type) instanceof JomlCodec)) {
            throw object.error(type.getName() + " is no vector, quaternion or matrix");
        }
        return type;
    }

    @Override
    boolean isMutable() {
        return true;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        return newValue(classOf(object));
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        try {
            set(
                    target,
                    object.entry.get(NUMBERS, byte[].class),
                    object.entry.find(PROPERTIES) instanceof Integer saved ? saved : 0);
        } catch (UncheckedIOException e) {
            throw object.error("a " + target.getClass().getSimpleName() + " has too few numbers");
        }
    }

    /** What gives an object its present numbers again. */
    static Runnable restorerOf(Object live) {
        byte[] numbers = numbersOf(live);
        int properties = propertiesOf(live);
        return () -> set(live, numbers, properties);
    }

    private static void set(Object target, byte[] numbers, int properties) {
        try {
            ((Externalizable) target).readExternal(new NumberInput(numbers));
        } catch (IOException | ClassNotFoundException e) {
            throw new UncheckedIOException(new IOException(e));
        }
        if (target instanceof Matrix4f matrix) {
            matrix.assume(properties);
        } else if (target instanceof Matrix4d matrix) {
            matrix.assume(properties);
        } else if (target instanceof Matrix4x3f matrix) {
            matrix.assume(properties);
        } else if (target instanceof Matrix4x3d matrix) {
            matrix.assume(properties);
        }
    }

    private static int propertiesOf(Object value) {
        if (value instanceof Matrix4f matrix) {
            return matrix.properties();
        }
        if (value instanceof Matrix4d matrix) {
            return matrix.properties();
        }
        if (value instanceof Matrix4x3f matrix) {
            return matrix.properties();
        }
        return value instanceof Matrix4x3d matrix ? matrix.properties() : 0;
    }

    private static byte[] numbersOf(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ((Externalizable) value).writeExternal(new NumberOutput(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static final class NumberOutput extends DataOutputStream implements ObjectOutput {
        NumberOutput(OutputStream bytes) {
            super(bytes);
        }

        @Override
        public void writeObject(Object value) throws IOException {
            throw new IOException("only numbers are written");
        }
    }

    private static final class NumberInput extends DataInputStream implements ObjectInput {
        NumberInput(byte[] bytes) {
            super(new ByteArrayInputStream(bytes));
        }

        @Override
        public Object readObject() throws IOException {
            throw new IOException("only numbers are read");
        }
    }
}
