package dev.detent.benchmarks.world;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Things that each have a position and a velocity, and add one to the other in every frame. A frame may first replace
 * some of them, chosen at random. Every side draws the same numbers, and each position is checked at the end.
 */
public abstract class MoverWorkload implements WorkloadRunner {
    private static final float FIELD = 1000;

    final int size;

    private final int replacedPerFrame;
    private final SplittableRandom random = new SplittableRandom(SEED);
    private long frames;

    MoverWorkload(int size, int replacedPerFrame) {
        this.size = size;
        this.replacedPerFrame = replacedPerFrame;
    }

    /** Makes the thing with an index, at [x, 0, 0]. */
    abstract void create(int index, float x, float speedX, float speedY, float speedZ);

    abstract void destroy(int index);

    abstract void move(long deltaNanos);

    abstract Vector3f position(int index, Vector3f dest);

    @Override
    public final void frame() {
        for (int i = 0; i < replacedPerFrame; i++) {
            int index = random.nextInt(size);
            destroy(index);
            create(index);
        }
        move(TickScheduler.fixedDeltaNanos(++frames, HERTZ));
    }

    /** It runs one more frame, in which everything that is not replaced must move by its velocity. */
    @Override
    public final void verify() {
        List<Vector3f> before = IntStream.range(0, size)
                .mapToObj(index -> position(index, new Vector3f()))
                .toList();
        frame();
        int moved = 0;
        for (int index = 0; index < size; index++) {
            Vector3f step =
                    position(index, new Vector3f()).sub(before.get(index)).mul(HERTZ);
            moved += step.distance(speed(index, 3), speed(index, 5), speed(index, 7)) < 0.05f ? 1 : 0;
        }
        WorkloadRunner.check("things that failed to move", Math.max(0, size - replacedPerFrame - moved), 0);
    }

    /** A subclass calls this last in its constructor. */
    final void createAll() {
        for (int index = 0; index < size; index++) {
            create(index);
        }
    }

    private void create(int index) {
        create(index, index % FIELD, speed(index, 3), speed(index, 5), speed(index, 7));
    }

    private static float speed(int index, int kinds) {
        return 0.25f * (1 + index % kinds);
    }
}
