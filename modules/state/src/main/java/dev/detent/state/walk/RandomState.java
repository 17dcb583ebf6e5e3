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
    private static final long INVERSE = 0xDFE05BCB1365L;
    private static final long INCREMENT = 0xBL;
    private static final long MASK = (1L << 48) - 1;

    /** A flag, a double, a long, and the mark that ends them. */
    private static final int SERIAL_TAIL = 18;

    private static final int MAX_DRAWS_SINCE_GAUSSIAN = 1 << 24;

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

    /**
     * Gives a generator this state. No method sets a waiting Gaussian, so this steps the sequence back to where that
     * was made, makes it again, and draws the rest.
     *
     * @return how many steps it went back
     * @throws IllegalStateException if that was more than 16 million draws ago
     */
    public int set(Random random) {
        if (nextGaussian.isEmpty()) {
            random.setSeed(seed ^ MULTIPLIER);
            return 0;
        }
        long earlier = seed;
        for (int back = 1; back <= MAX_DRAWS_SINCE_GAUSSIAN; back++) {
            earlier = ((earlier - INCREMENT) * INVERSE) & MASK;
            random.setSeed(earlier ^ MULTIPLIER);
            random.nextGaussian();
            if (back >= 4 && random.nextGaussian() == nextGaussian.getAsDouble()) {
                random.setSeed(earlier ^ MULTIPLIER);
                random.nextGaussian();
                // The first pair that is found was accepted at once, and so took four draws.
                for (int drawn = 4; drawn < back; drawn++) {
                    random.nextInt();
                }
                return back;
            }
        }
        throw new IllegalStateException("A java.util.Random cannot be restored, since its last nextGaussian lies too"
                + " far back; use ComponentContext.random.");
    }
}
