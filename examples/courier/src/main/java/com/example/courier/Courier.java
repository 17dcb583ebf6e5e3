package com.example.courier;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actions;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.PlayerActions;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Steers the character by the player's actions. Left alone, he goes on with his round. */
public final class Courier implements Component, TickFunction {
    private static final float PATIENCE_SECONDS = 4;

    /** From the middle of a stand, in metres: where "Lift" has the hands on the parcel, and where "use" works. */
    private static final float ARM_LENGTH = 0.48f;

    private static final float USE_RANGE = 2;

    private final Actor actor;
    private final PlayerActions player;
    private final Locomotion legs;
    private float sinceInput = PATIENCE_SECONDS;
    private boolean usingStand;

    Courier(ComponentContext context) {
        actor = context.actor();
        player = context.service(Actions.class).player(0);
        legs = new Locomotion(actor);
    }

    @Override
    public void tick(TickContext tick) {
        float seconds = tick.deltaSeconds();
        ParcelCarrier carrier = actor.component(ParcelCarrier.class);
        Vector3f stand = carrier.nextStand().position(new Vector3f());
        float distance = stand.distance(actor.position(new Vector3f()));
        Vector3f steering = new Vector3f(player.axis("walkRight"), 0, -player.axis("walkAhead"));

        sinceInput += seconds;
        if (steering.lengthSquared() > 0 || player.wasPressed("use")) {
            sinceInput = 0;
            usingStand = player.wasPressed("use") && distance < USE_RANGE && !carrier.isLifting();
        }

        if (carrier.isLifting()) {
            legs.walk(new Vector3f(), seconds);
        } else if (usingStand || sinceInput >= PATIENCE_SECONDS) {
            // A stand's +Z side is its front.
            Vector3f front = new Vector3f(0, 0, 1).rotate(carrier.nextStand().rotation(new Quaternionf()));
            Vector3f spot = new Vector3f(front).mul(ARM_LENGTH).add(stand);
            float speed = carrier.isCarrying() || distance < USE_RANGE ? Locomotion.WALK : Locomotion.RUN;
            if (legs.goTo(spot, front.negate(), speed, seconds)) {
                carrier.useStand();
                usingStand = false;
            }
        } else {
            float speed = player.isDown("run") ? Locomotion.RUN : Locomotion.WALK;
            legs.walk(steering.lengthSquared() > 0 ? steering.normalize(speed) : steering, seconds);
        }
    }
}
