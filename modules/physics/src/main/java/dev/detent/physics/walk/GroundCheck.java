package dev.detent.physics.walk;

import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.step.Track;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a character stands on, and whether it could stand on what its feeler has just met. */
final class GroundCheck {
    private static final float PROBE_REACH = 0.05f;
    private static final Shape PROBE = new Shape.Sphere(0.004f);

    /** An edge that meets the capsule with a normal lower than this is beside it, not below it. */
    private static final float LEAST_SUPPORT = 0.05f;

    @Nullable
    Track ground;

    /** The height of the point that it stands on, which on an edge is above its lowest point. */
    float height;

    private final Feeler feeler;
    private final Feeler probe;
    private final float stepHeight;
    private final float flatEnough;
    private final float gentleEnough;
    private final Vector3fc down = new Vector3f(0, -1, 0);
    private final Vector3f inwards = new Vector3f();
    private final Vector3f from = new Vector3f();

    /** The probe is a second feeler, so that the first keeps its hit. */
    GroundCheck(Feeler feeler, Feeler probe, CharacterSpec spec) {
        this.feeler = feeler;
        this.probe = probe;
        stepHeight = spec.stepHeight();
        // The slack keeps a slope of exactly the limit on the walkable side.
        flatEnough = (float) StrictMath.cos(spec.maxSlope()) - 1e-3f;
        gentleEnough = (float) StrictMath.sin(spec.maxSlope() / 2) + 1e-2f;
    }

    void standOn(Track body, float contactHeight) {
        ground = body;
        height = contactHeight;
    }

    /** Whether it can simply walk up the hit. A round foot would roll over a low edge, so the step height counts. */
    boolean isWalkable() {
        return isFlat(feeler.normal) && !(isTooHigh() && hasRiser());
    }

    /** Whether the hit bears it. An edge meets a capsule steeply, so the top beside the edge decides. */
    boolean bears() {
        return isFlat(feeler.normal) ? isWalkable() : feeler.normal.y >= LEAST_SUPPORT && !isTooHigh() && hasFlatTop();
    }

    /** Whether the hit is more than a step above its ground. */
    boolean isTooHigh() {
        return isTooHigh(feeler.point.y);
    }

    /**
     * Whether the crease between two steep faces is ground, by the sine of its incline. The limit is half the steepest
     * slope, since the corner where two faces meet is flatter than either, and must not be a way up them.
     */
    boolean isGentleCrease(float sine) {
        return sine < gentleEnough;
    }

    private boolean isTooHigh(float y) {
        return ground != null && y - height > stepHeight + Slider.GAP;
    }

    private boolean isFlat(Vector3fc normal) {
        return normal.y() >= flatEnough;
    }

    private boolean hasFlatTop() {
        return aimInwards()
                && probe.ahead(PROBE, beside(Slider.GAP, PROBE_REACH), down, 2 * PROBE_REACH) != null
                && probe.distance > 0
                && isFlat(probe.normal)
                // A sweep that barely catches an edge may misplace its point, so the top is followed back to the edge.
                && !isTooHigh(probe.point.y + Slider.GAP * inwards.dot(probe.normal) / probe.normal.y);
    }

    private boolean hasRiser() {
        return aimInwards()
                && probe.ahead(PROBE, beside(-PROBE_REACH, -Slider.GAP), inwards, 2 * PROBE_REACH) != null
                && probe.distance > 0
                && !isFlat(probe.normal);
    }

    private boolean aimInwards() {
        return inwards.set(-feeler.normal.x, 0, -feeler.normal.z).lengthSquared() > 1e-6f
                && inwards.normalize().isFinite();
    }

    private Vector3fc beside(float in, float up) {
        return feeler.point.fma(in, inwards, from).add(0, up, 0);
    }
}
