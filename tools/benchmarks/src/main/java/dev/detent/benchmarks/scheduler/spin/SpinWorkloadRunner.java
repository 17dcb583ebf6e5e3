package dev.detent.benchmarks.scheduler.spin;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.List;
import org.joml.Quaternionf;

/** Spinning actors, and the check that each has turned as far as it should. */
abstract class SpinWorkloadRunner implements WorkloadRunner {
    static final int DEGREES_PER_SECOND = 90;
    static final float RADIANS_PER_SECOND = (float) Math.toRadians(DEGREES_PER_SECOND);

    /** Single precision drifts a little over thousands of frames; a missed frame would be 0.026. */
    private static final double TOLERANCE_RADIANS = 0.005;

    private long frames;

    abstract void step(long deltaNanos);

    abstract List<Quaternionf> rotations();

    @Override
    public final void frame() {
        step(TickScheduler.fixedDeltaNanos(++frames, HERTZ));
    }

    @Override
    public final void verify() {
        double expected = Math.toRadians((double) DEGREES_PER_SECOND * frames / HERTZ);
        List<Quaternionf> rotations = rotations();
        long right = rotations.stream()
                .mapToDouble(
                        rotation -> Math.IEEEremainder(2 * Math.atan2(rotation.y, rotation.w) - expected, 2 * Math.PI))
                .filter(error -> Math.abs(error) < TOLERANCE_RADIANS)
                .count();
        WorkloadRunner.check("Actors that turned as far as they should", right, Math.max(1, rotations.size()));
    }
}
