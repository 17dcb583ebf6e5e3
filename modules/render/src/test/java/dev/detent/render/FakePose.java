package dev.detent.render;

import dev.detent.assets.Model;
import dev.detent.assets.pose.PoseLimits;
import dev.detent.assets.pose.PoseSource;
import dev.detent.tick.PresentationOnly;
import dev.detent.world.Component;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import org.joml.Matrix4f;

/** Poses a model with one morph weight as a test tells it to, and counts its samples. */
@PresentationOnly
final class FakePose implements Component, PoseSource {
    int samples;
    boolean asked;
    float blend = Float.NaN;
    float weight;
    RuntimeException failure;
    private final Path file;
    private final Model model;
    private final Matrix4f[] local;
    private long changes;

    FakePose(Path file, Model model) {
        this.file = file;
        this.model = model;
        local = model.nodes().stream()
                .map(node -> new Matrix4f(node.transform()))
                .toArray(Matrix4f[]::new);
    }

    void move(int node, Consumer<Matrix4f> change) {
        change.accept(local[node].set(model.nodes().get(node).transform()));
        changes++;
    }

    void morph(float newWeight) {
        weight = newWeight;
        changes++;
    }

    Matrix4f inModel(int node) {
        return node < 0
                ? new Matrix4f()
                : inModel(model.nodes().get(node).parent()).mul(local[node]);
    }

    @Override
    public Path file() {
        asked = true;
        return file;
    }

    @Override
    public PoseLimits limits() {
        float[] distances = new float[local.length];
        float[] scales = new float[local.length];
        Arrays.fill(distances, 3);
        Arrays.fill(scales, 1);
        return new PoseLimits(distances, scales, new float[] {1});
    }

    @Override
    public long choosePose(float fraction) {
        blend = fraction;
        return changes;
    }

    @Override
    public void samplePose(float[] nodeMatrices, float[] morphWeights) {
        if (failure != null) {
            throw failure;
        }
        samples++;
        for (int node = 0; node < local.length; node++) {
            Matrix4f matrix = inModel(node);
            for (int i = 0; i < 12; i++) {
                nodeMatrices[12 * node + i] = matrix.get(i % 4, i / 4);
            }
        }
        morphWeights[0] = weight;
    }

    @Override
    public boolean isRemovable() {
        return true;
    }
}
