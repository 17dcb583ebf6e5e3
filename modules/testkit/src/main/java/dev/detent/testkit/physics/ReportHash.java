package dev.detent.testkit.physics;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.physics.StepReport;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** A hash of every bit that a backend reports, the same on every machine. The order of reports has no effect. */
final class ReportHash implements StepReport, QueryReport {
    long sum;
    int moves;

    /** Whether every reported pose and velocity was finite. */
    boolean finite = true;

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        moves++;
        finite &= position.isFinite() && rotation.isFinite() && velocity.isFinite() && spin.isFinite();
        long pose = mix(mix(mix(mix(mix(of(id), position), rotation.x()), rotation.y()), rotation.z()), rotation.w());
        sum += mix(mix(pose, velocity), spin);
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        sum += mix(mix(mix(of(first), of(second)), point), normal);
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        sum += mix(of(trigger), of(visitor));
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        sum += of(first) * of(second);
    }

    @Override
    public void overflowed(String message) {
        sum++;
    }

    @Override
    public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
        sum += mix(mix(mix(of(body), distance), point), normal);
    }

    void add(Vector3fc value) {
        sum += mix(1, value);
    }

    static long mix(long hash, long value) {
        long product = (hash + value + 1) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 29);
    }

    private static long mix(long hash, float value) {
        return mix(hash, (long) Float.floatToIntBits(value));
    }

    private static long mix(long hash, Vector3fc value) {
        return mix(mix(mix(hash, value.x()), value.y()), value.z());
    }

    private static long of(BodyId id) {
        return mix(mix(0, (long) id.index()), (long) id.generation());
    }
}
