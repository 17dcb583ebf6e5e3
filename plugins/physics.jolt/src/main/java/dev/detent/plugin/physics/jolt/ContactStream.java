package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.detent.physics.StateBuffer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * Carries Jolt's bytes for its contact cache, which Jolt itself reads without any check. They list pairs of bodies,
 * each with its relative pose and its manifolds, and then a count that is zero without its continuous collision. Their
 * floats only go into the solver's sums, so any value is safe.
 */
final class ContactStream {
    private static final int POSE_BYTES = 24;

    private static final int NORMAL_BYTES = 12;
    private static final int POINT_BYTES = 36;
    private static final int MAX_MANIFOLDS = 32;
    private static final int MAX_POINTS = 4;
    private static final int INDEX_MASK = (1 << 23) - 1;

    private final JoltStream stream = new JoltStream();

    void save(JoltWorld world, StateBuffer state) {
        ByteBuffer bytes = stream.takeFrom(world, EStateRecorderState.Contacts);
        state.writeInt(bytes.limit());
        state.writeBytes(bytes.array(), 0, bytes.limit());
    }

    /**
     * Reads and checks what {@link #save} wrote, and returns the capacity for contacts that it needs.
     *
     * @throws IllegalArgumentException if it is damaged
     */
    int read(StateBuffer state) {
        ByteBuffer bytes = stream.start(state.readInt(0, state.remaining()));
        state.readBytes(bytes.array(), 0, bytes.limit());
        return check(bytes);
    }

    /** Gives a world the contacts that were read last. */
    void giveTo(JoltWorld world) {
        stream.giveTo(world);
    }

    /** The capacity for contacts that a world's last step has used. */
    int capacityUsedBy(JoltWorld world) {
        return check(stream.takeFrom(world, EStateRecorderState.Contacts));
    }

    /** Takes the pairs of the bodies at some indices out of a world's cache. */
    void drop(JoltWorld world, BitSet indices) {
        ByteBuffer bytes = stream.takeFrom(world, EStateRecorderState.Contacts);
        int pairs = bytes.position(1).getInt();
        int end = bytes.position();
        int kept = 0;
        for (int i = 0; i < pairs; i++) {
            int start = bytes.position();
            long pair = bytes.getLong();
            skipPair(bytes, pair);
            if (!has(indices, (int) pair) && !has(indices, (int) (pair >> 32))) {
                System.arraycopy(bytes.array(), start, bytes.array(), end, bytes.position() - start);
                end += bytes.position() - start;
                kept++;
            }
        }
        bytes.putInt(1, kept).putInt(end, 0).limit(end + Integer.BYTES);
        stream.giveTo(world);
    }

    private static int check(ByteBuffer bytes) {
        try {
            require(bytes.get() == EStateRecorderState.Contacts);
            int pairs = count(bytes.getInt(), 2 * JoltWorld.MAX_CONTACTS);
            int manifolds = 0;
            long lastPair = -1;
            for (int i = 0; i < pairs; i++) {
                // In order, so that no pair comes twice and fills one bucket of Jolt's hash table.
                long pair = bytes.getLong();
                require(pair > lastPair);
                lastPair = pair;
                manifolds += skipPair(bytes, pair);
            }
            require(bytes.getInt() == 0 && !bytes.hasRemaining());
            return count(Math.max(manifolds, (pairs + 1) / 2), JoltWorld.MAX_CONTACTS);
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("the contacts in the simulation's state are cut short", e);
        }
    }

    private static boolean has(BitSet indices, int id) {
        int index = (id & INDEX_MASK) - 1;
        return index >= 0 && indices.get(index);
    }

    /** Returns the number of its manifolds. */
    private static int skipPair(ByteBuffer bytes, long pair) {
        skip(bytes, POSE_BYTES);
        int manifolds = count(bytes.getInt(), MAX_MANIFOLDS);
        for (int i = 0; i < manifolds; i++) {
            // Each half of a key is a body's id and the id of a part of its shape.
            int first = (int) bytes.getLong();
            int second = (int) bytes.getLong();
            require(first == (int) pair && second == (int) (pair >> 32));
            int points = count(bytes.getShort(), MAX_POINTS);
            require(points > 0);
            skip(bytes, NORMAL_BYTES + points * POINT_BYTES);
        }
        return manifolds;
    }

    private static void skip(ByteBuffer bytes, int count) {
        require(count <= bytes.remaining());
        bytes.position(bytes.position() + count);
    }

    private static int count(int value, int most) {
        require(value >= 0 && value <= most);
        return value;
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("the contacts in the simulation's state are damaged");
        }
    }
}
