package dev.detent.benchmarks.world;

import org.joml.Vector3f;

/** The least work that moving can take: one loop over two arrays, which the JIT compiler vectorises. */
public final class FlatArrayMovers extends MoverWorkload {
    private final float[] positions;
    private final float[] velocities;

    public FlatArrayMovers(int size) {
        super(size, 0);
        positions = new float[3 * size];
        velocities = new float[3 * size];
        createAll();
    }

    @Override
    void create(int index, float x, float speedX, float speedY, float speedZ) {
        positions[3 * index] = x;
        velocities[3 * index] = speedX;
        velocities[3 * index + 1] = speedY;
        velocities[3 * index + 2] = speedZ;
    }

    @Override
    void destroy(int index) {
        throw new UnsupportedOperationException("This side replaces nothing.");
    }

    @Override
    void move(long deltaNanos) {
        float seconds = deltaNanos * 1e-9f;
        for (int i = 0; i < positions.length; i++) {
            positions[i] += velocities[i] * seconds;
        }
    }

    @Override
    Vector3f position(int index, Vector3f dest) {
        return dest.set(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
    }
}
