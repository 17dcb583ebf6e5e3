package dev.detent.physics;

import dev.detent.physics.validation.PhysicsRange;

/**
 * How to make a {@link CharacterBody}. Immutable, and safe on any thread: each method that sets something returns a new
 * spec, or throws {@link IllegalArgumentException} for a value out of range.
 */
public final class CharacterSpec {
    private final BodySpec body;
    private final float stepHeight;
    private final float maxSlope;
    private final float pushForce;

    private CharacterSpec(BodySpec body, float stepHeight, float maxSlope, float pushForce) {
        this.body = body;
        this.stepHeight = stepHeight;
        this.maxSlope = maxSlope;
        this.pushForce = pushForce;
    }

    /** A character centred on its actor that climbs steps of 0.35 m and slopes of 50 degrees, and pushes with 500 N. */
    public static CharacterSpec of(Shape.Capsule capsule) {
        return new CharacterSpec(
                BodySpec.of(capsule).withMotion(Motion.KINEMATIC), 0.35f, (float) Math.toRadians(50), 500);
    }

    /** Sets the highest step that it walks up, or walks down without leaving the ground. */
    public CharacterSpec withStepHeight(float metres) {
        return new CharacterSpec(body, PhysicsRange.LENGTH.require("the step height", metres), maxSlope, pushForce);
    }

    /** Sets the steepest slope that it stands on. It slides down a steeper one. */
    public CharacterSpec withMaxSlope(float radians) {
        return new CharacterSpec(
                body, stepHeight, PhysicsRange.SLOPE.require("the steepest slope", radians), pushForce);
    }

    /** Sets the greatest force with which it pushes a dynamic body that is in its way. */
    public CharacterSpec withPushForce(float newtons) {
        return new CharacterSpec(body, stepHeight, maxSlope, PhysicsRange.STRENGTH.require("the push", newtons));
    }

    /** As {@link BodySpec#withLayer}. */
    public CharacterSpec withLayer(int layer) {
        return new CharacterSpec(body.withLayer(layer), stepHeight, maxSlope, pushForce);
    }

    /** As {@link BodySpec#withMask}. */
    public CharacterSpec withMask(int mask) {
        return new CharacterSpec(body.withMask(mask), stepHeight, maxSlope, pushForce);
    }

    /** The spec of the kinematic body that represents it in the simulation. */
    public BodySpec body() {
        return body;
    }

    /** The value from {@link #withStepHeight}. */
    public float stepHeight() {
        return stepHeight;
    }

    /** The value from {@link #withMaxSlope}. */
    public float maxSlope() {
        return maxSlope;
    }

    /** The value from {@link #withPushForce}. */
    public float pushForce() {
        return pushForce;
    }
}
