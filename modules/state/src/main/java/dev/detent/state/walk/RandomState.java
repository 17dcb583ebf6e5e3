package dev.detent.state.walk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.OptionalDouble;
import java.util.Random;

/**
 * The state of a {@link Random}. Its algorithm is part of its specification, and its serial form is the only view of
 * that state.
 *
 * @param nextGaussian the second of a pair that {@code nextGaussian} has made, if that is still to come
 */
public record RandomState(long seed, OptionalDouble nextGaussian) {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    /** A flag, a double, a long, and the mark that ends them. */
    private static final int SERIAL_TAIL = 18;

    public static RandomState of(Random random) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(random);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer fields = ByteBuffer.wrap(bytes.toByteArray(), bytes.size() - SERIAL_TAIL, SERIAL_TAIL);
        boolean hasGaussian = fields.get() != 0;
        double gaussian = fields.getDouble();
        return new RandomState(fields.getLong(), hasGaussian ? OptionalDouble.of(gaussian) : OptionalDouble.empty());
    }

    /** Gives a generator this state. */
    public void set(Random random) {
        if (nextGaussian.isEmpty()) {
            random.setSeed(seed ^ MULTIPLIER);
        } else {
            new RandomFields(seed & MASK, nextGaussian.getAsDouble()).applyTo(random);
        }
    }
}
