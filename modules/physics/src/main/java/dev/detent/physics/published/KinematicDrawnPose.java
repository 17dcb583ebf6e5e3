package dev.detent.physics.published;

import dev.detent.physics.published.PublishedBodies.ActorFollower;
import dev.detent.physics.step.BodyPose;
import dev.detent.world.Actor;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Draws a kinematic body's actor where the steps have carried the body. If frames do not end on steps, whatever rides
 * on it is drawn up to a step behind, and would otherwise sink into it.
 */
public final class KinematicDrawnPose implements ActorFollower {
    private final Actor actor;
    private final PublishedPose pose;

    /** The parent's transform in this frame and in the one before; null until it is needed. */
    private Matrix4f @Nullable [] parentMatrices;

    public KinematicDrawnPose(Actor actor, PublishedPose pose) {
        this.actor = actor;
        this.pose = pose;
    }

    @Override
    public boolean isActorAlive() {
        return actor.isAlive();
    }

    @Override
    public void follow(BodyPose simulated, @Nullable BodyPose drawn, boolean changed) {
        if (pose.isReleased()) {
            return;
        }
        if (drawn == null || pose.isOverridden() || hasParentMoved()) {
            pose.stopDrawing();
        } else {
            pose.draw(drawn);
        }
    }

    /** A body that is carried, such as a sword in a hand, must be drawn with its parent. */
    private boolean hasParentMoved() {
        Actor parent = actor.parent().orElse(null);
        if (parent == null) {
            return false;
        }
        if (parentMatrices == null) {
            parentMatrices = new Matrix4f[] {parent.matrix(new Matrix4f()), new Matrix4f()};
        }
        boolean moved = !parent.matrix(parentMatrices[1]).equals(parentMatrices[0]);
        parentMatrices[0].set(parentMatrices[1]);
        return moved;
    }
}
