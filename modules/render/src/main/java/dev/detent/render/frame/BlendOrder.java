package dev.detent.render.frame;

import dev.detent.render.batch.Box;
import dev.detent.render.batch.Instance;
import dev.detent.render.batch.InstanceBatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector4f;

/** Sorts see-through instances from far to near, by their centres. The JDK's sorts would allocate in every frame. */
final class BlendOrder {
    private static final int DIGITS = 256;

    private final List<Instance> instances = new ArrayList<>();
    private final Box box = new Box();
    private final int[] starts = new int[DIGITS + 1];

    /** A depth in the upper half, and an index into {@link #instances} in the lower. */
    private long[] keys = {};

    private long[] spare = {};

    void add(InstanceBatch batch, Vector4f ahead) {
        int count = instances.size() + batch.visible();
        if (count > keys.length) {
            keys = Arrays.copyOf(keys, 2 * count);
            spare = new long[keys.length];
        }
        for (int slot = 0; slot < batch.visible(); slot++) {
            // Read as unsigned numbers, these bits fall as the depth rises.
            int bits = Float.floatToRawIntBits(batch.box(slot, box).distance(ahead));
            long farFirst = bits < 0 ? bits : bits ^ Integer.MAX_VALUE;
            keys[instances.size()] = farFirst << Integer.SIZE | instances.size();
            instances.add(batch.instance(slot));
        }
    }

    /** Gives each batch's slots the same order, so that neighbours in it share a draw. */
    void drainTo(DrawList draws) {
        for (int shift = Integer.SIZE; shift < Long.SIZE && !instances.isEmpty(); shift += Byte.SIZE) {
            sortByDigit(shift);
        }
        for (int i = 0; i < instances.size(); i++) {
            Instance instance = instances.get((int) keys[i]);
            draws.append(instance.batch(), instance.batch().putNext(instance), 1);
        }
        instances.clear();
    }

    private void sortByDigit(int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < instances.size(); i++) {
            starts[digit(keys[i], shift) + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < instances.size(); i++) {
            spare[starts[digit(keys[i], shift)]++] = keys[i];
        }
        long[] sorted = spare;
        spare = keys;
        keys = sorted;
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }
}
