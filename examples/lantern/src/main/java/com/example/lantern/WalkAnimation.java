package com.example.lantern;

import dev.detent.physics.CharacterBody;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Rotations;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Animates the hero: turns its figure to face where it walks, swings its feet, and stretches it in a jump. */
final class WalkAnimation implements TickFunction {
    private static final float RADIANS_PER_METRE = 3;

    private final CharacterBody body;
    private final Vector3fc walkVelocity;
    private final Actor figure;
    private final Actor leftFoot;
    private final Actor rightFoot;
    private final Quaternionf facing = new Quaternionf();
    private float stride;

    WalkAnimation(CharacterBody body, Vector3fc walkVelocity, Actor figure, Actor leftFoot, Actor rightFoot) {
        this.body = body;
        this.walkVelocity = walkVelocity;
        this.figure = figure;
        this.leftFoot = leftFoot;
        this.rightFoot = rightFoot;
    }

    @Override
    public void tick(TickContext tick) {
        float speed = walkVelocity.length();
        boolean airborne = body.ground().isEmpty();
        if (speed > 0.5f) {
            Quaternionf ahead = Rotations.aboutY((float) StrictMath.atan2(walkVelocity.x(), walkVelocity.z()));
            facing.nlerp(ahead, Math.min(1, 14 * tick.deltaSeconds()));
        }
        stride += RADIANS_PER_METRE * speed * tick.deltaSeconds();
        float swing = airborne ? 0.7f : (float) StrictMath.sin(stride) * Math.min(0.8f, speed / 4);
        float stretch = airborne ? 1 + Math.min(0.15f, Math.abs(body.velocity(new Vector3f()).y) / 60) : 1;

        figure.setLocalRotation(
                new Quaternionf(facing).mul(Rotations.aboutX(speed / 40)).mul(Rotations.aboutZ(swing / 12)));
        figure.setLocalScale(new Vector3f(1 / stretch, stretch, 1 / stretch));
        leftFoot.setLocalRotation(Rotations.aboutX(swing));
        rightFoot.setLocalRotation(Rotations.aboutX(-swing));
    }
}
