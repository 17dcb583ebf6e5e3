package com.example.courier;

import dev.detent.animation.Animator;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.Rotations;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns the head to another actor, while that is near and not behind. */
public final class Gaze implements Component, TickFunction {
    /** After the character has moved, so that the tick order cannot change what it sees. */
    static final TickSpec TICK = TickSpec.in(TickGroup.POST_PHYSICS);

    private static final float RANGE = 4;
    private static final float MAX_YAW = 1.3f;
    private static final float TURN_RATE = 6;

    private final ComponentContext context;
    private final Settings settings;
    private final Quaternionf turn = new Quaternionf();

    /** The name of the actor to look at. */
    record Settings(String at) {}

    Gaze(ComponentContext context, Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    @Override
    public void tick(TickContext tick) {
        Actor actor = context.actor();
        Animator animator = actor.component(Animator.class);
        Vector3f head = animator.nodeMatrix("head", new Matrix4f()).getTranslation(new Vector3f());
        // Along the actor's own axes, as Animator.turn wants it.
        Vector3f line = context.world()
                .actor(settings.at())
                .position(new Vector3f())
                .sub(head)
                .rotate(actor.rotation(new Quaternionf()).conjugate());
        float yaw = (float) StrictMath.atan2(line.x, line.z);
        Quaternionf wanted = new Quaternionf();
        if (line.length() < RANGE && Math.abs(yaw) < MAX_YAW) {
            // The eyes do half of looking down.
            Rotations.aboutY(yaw, wanted).mul(Rotations.aboutX(-0.5f * line.y / line.length()));
        }
        animator.turn("head", Rotations.slerp(turn, wanted, Math.min(1, TURN_RATE * tick.deltaSeconds()), turn));
    }
}
