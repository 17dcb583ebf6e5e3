package dev.detent.physics.character;

import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Keeps the ground that a character stands on, and judges whether it could stand on the sweep's latest hit. */
final class GroundCheck {
    private static final float PROBE_REACH = 0.05f;
    private static final Shape PROBE = new Shape.Sphere(0.004f);

    /** An edge whose contact normal has a lower Y than this is beside the capsule, and not below it. */
    private static final float MIN_EDGE_NORMAL_Y = 0.05f;

    @Nullable
    SimulatedBody ground;

    /** The height of the point that it stands on, which on an edge is above its lowest point. */
    float height;

    private final transient CharacterSweep sweep;
    private final transient CharacterSweep probe;
    private final float stepHeight;
    private final float minGroundNormalY;
    private final float maxCreaseSine;
    private final transient Vector3fc down = new Vector3f(0, -1, 0);
    private final transient Vector3f inwards = new Vector3f();
    private final transient Vector3f from = new Vector3f();

    /** The probe is a second sweep, so that the first one keeps its hit. */
    GroundCheck(CharacterSweep sweep, CharacterSweep probe, CharacterSpec spec) {
        this.sweep = sweep;
        this.probe = probe;
        stepHeight = spec.stepHeight();
        // The slack keeps a slope of exactly the limit on the walkable side.
        minGroundNormalY = (float) StrictMath.cos(spec.maxSlope()) - 1e-3f;
        maxCreaseSine = (float) StrictMath.sin(spec.maxSlope() / 2) + 1e-2f;
    }

    void standOn(SimulatedBody body, float contactHeight) {
        ground = body;
        height = contactHeight;
    }

    /**
     * Whether the character can walk up the hit. A capsule would roll over a low edge, so the step height counts too.
     */
    boolean isWalkable() {
        return isFlat(sweep.normal) && !(isTooHigh() && hasRiser());
    }

    /** The normal at an edge is steep even if the top is flat, so there the surface just past the edge decides. */
    boolean canStandOnHit() {
        return isFlat(sweep.normal)
                ? isWalkable()
                : sweep.normal.y >= MIN_EDGE_NORMAL_Y && !isTooHigh() && hasFlatTop();
    }

    /** Whether the hit is more than the step height above the ground. */
    boolean isTooHigh() {
        return isTooHigh(sweep.point.y);
    }

    /**
     * Whether the crease between two steep faces is ground, by the sine of its incline. The limit is half the steepest
     * slope, since the corner where two faces meet is flatter than either, and must not be a way up them.
     */
    boolean isGentleCrease(float sine) {
        return sine < maxCreaseSine;
    }

    private boolean isTooHigh(float y) {
        return ground != null && y - height > stepHeight + CapsuleMover.SKIN;
    }

    private boolean isFlat(Vector3fc normal) {
        return normal.y() >= minGroundNormalY;
    }

    private boolean hasFlatTop() {
        return aimInwards()
                && probe.firstHit(PROBE, beside(CapsuleMover.SKIN, PROBE_REACH), down, 2 * PROBE_REACH) != null
                && probe.distance > 0
                && isFlat(probe.normal)
                // A sweep that barely catches an edge may misplace its point, so the top is followed back to the edge.
                && !isTooHigh(probe.point.y + CapsuleMover.SKIN * inwards.dot(probe.normal) / probe.normal.y);
    }

    private boolean hasRiser() {
        return aimInwards()
                && probe.firstHit(PROBE, beside(-PROBE_REACH, -CapsuleMover.SKIN), inwards, 2 * PROBE_REACH) != null
                && probe.distance > 0
                && !isFlat(probe.normal);
    }

    private boolean aimInwards() {
        return inwards.set(-sweep.normal.x, 0, -sweep.normal.z).lengthSquared() > 1e-6f
                && inwards.normalize().isFinite();
    }

    private Vector3fc beside(float in, float up) {
        return sweep.point.fma(in, inwards, from).add(0, up, 0);
    }
}
