package dev.detent.benchmarks.physics;

import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The scene of the physics benchmark: tilted unit cubes, dropped into a walled pit, where they pile up ten deep. */
record BoxPileScene(int boxes) {
    /** Frames before the timing, in which the pile forms and the code is compiled. */
    static final int SETTLING_FRAMES = 240;

    private static final int LAYERS = 10;
    private static final float PITCH = 1.25f;

    /** A box of scenery, by its centre and its full size. */
    record StaticBox(Vector3fc centre, Vector3fc size) {}

    List<StaticBox> scenery() {
        float half = side() * PITCH / 2 + 1;
        Vector3f alongX = new Vector3f(2 * half, 60, 2);
        Vector3f alongZ = new Vector3f(2, 60, 2 * half);
        return List.of(
                new StaticBox(new Vector3f(0, -1, 0), new Vector3f(4 * half, 2, 4 * half)),
                new StaticBox(new Vector3f(0, 30, half), alongX),
                new StaticBox(new Vector3f(0, 30, -half), alongX),
                new StaticBox(new Vector3f(half, 30, 0), alongZ),
                new StaticBox(new Vector3f(-half, 30, 0), alongZ));
    }

    /** Gives each box's place at the start. */
    void forEachBox(BiConsumer<Vector3f, Quaternionf> action) {
        SplittableRandom random = new SplittableRandom(WorkloadRunner.SEED);
        int side = side();
        float middle = (side - 1) / 2f;
        for (int i = 0; i < boxes; i++) {
            int row = i / side % side;
            int layer = i / side / side;
            action.accept(
                    new Vector3f((i % side - middle) * PITCH, 1 + layer * 1.5f, (row - middle) * PITCH),
                    new Quaternionf().rotationXYZ(tilt(random), tilt(random), tilt(random)));
        }
    }

    private int side() {
        return (int) Math.ceil(Math.sqrt((double) boxes / LAYERS));
    }

    private static float tilt(SplittableRandom random) {
        return random.nextFloat(-0.12f, 0.12f);
    }
}
