package dev.detent.state.walk;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.lang.invoke.MethodHandle;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Gives a {@link Random} the three fields of its serial form. Its {@code readObject} is the only method that sets a
 * waiting Gaussian, so this plays the stream for it. No bytes are read, and no object is made.
 */
final class RandomFields extends ObjectInputStream.GetField {
    private static final MethodHandle READ_OBJECT = findReadObject();

    private final long seed;
    private final double nextGaussian;

    RandomFields(long seed, double nextGaussian) {
        this.seed = seed;
        this.nextGaussian = nextGaussian;
    }

    void applyTo(Random random) {
        try {
            READ_OBJECT.invoke(random, new Source(this));
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public long get(String name, long absent) {
        return seed;
    }

    @Override
    public double get(String name, double absent) {
        return nextGaussian;
    }

    /** Whether a Gaussian is waiting. */
    @Override
    public boolean get(String name, boolean absent) {
        return true;
    }

    @Override
    public byte get(String name, byte absent) {
        return absent;
    }

    @Override
    public char get(String name, char absent) {
        return absent;
    }

    @Override
    public short get(String name, short absent) {
        return absent;
    }

    @Override
    public int get(String name, int absent) {
        return absent;
    }

    @Override
    public float get(String name, float absent) {
        return absent;
    }

    @Override
    public @Nullable Object get(String name, @Nullable Object absent) {
        return absent;
    }

    @Override
    public boolean defaulted(String name) {
        return false;
    }

    @Override
    public ObjectStreamClass getObjectStreamClass() {
        return ObjectStreamClass.lookup(Random.class);
    }

    private static MethodHandle findReadObject() {
        try {
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
            return (MethodHandle) factory.getMethod("readObjectForSerialization", Class.class)
                    .invoke(factory.getMethod("getReflectionFactory").invoke(null), Random.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The runtime lacks jdk.unsupported.", e);
        }
    }

    private static final class Source extends ObjectInputStream {
        private final GetField fields;

        Source(GetField fields) throws IOException {
            this.fields = fields;
        }

        @Override
        public GetField readFields() {
            return fields;
        }
    }
}
