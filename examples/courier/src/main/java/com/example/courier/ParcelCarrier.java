package com.example.courier;

import static java.util.Objects.requireNonNull;

import dev.detent.animation.AnimationLayer;
import dev.detent.animation.AnimationListener;
import dev.detent.animation.Animations;
import dev.detent.animation.Animator;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.Rotations;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Takes parcels from the depot to each address in turn. It plays the layer "arms", and acts on that layer's events. */
public final class ParcelCarrier implements Component, AnimationListener {
    private static final float PARCEL_HEIGHT = 0.82f;

    private final ComponentContext context;
    private final Settings settings;
    private @Nullable Actor parcel;
    private @Nullable Actor delivered;
    private int deliveries;
    private boolean carrying;
    private boolean lifting;

    /** The names of stands. */
    record Settings(String depot, List<String> addresses) {}

    ParcelCarrier(ComponentContext context, Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    @Override
    public void begin() {
        supplyParcel();
    }

    @Override
    public void animationEvent(String event) {
        boolean forwards = layer("arms").speed() > 0;
        if (event.equals("touch")) {
            if (forwards) {
                pickUp();
            } else {
                putDown();
            }
        } else if (event.equals("raised") && forwards) {
            layer("arms").loop("Carry", 0.2f);
            lifting = false;
        } else if (event.equals("lowered") && !forwards) {
            layer("arms").stop(0.2f);
            lifting = false;
        }
    }

    /** Starts to pick the parcel up or, with the same clip played backwards, to put it down. */
    void useStand() {
        layer("arms").setSpeed(carrying ? -1 : 1);
        layer("arms").playOnce("Lift", 0.15f);
        lifting = true;
    }

    Actor nextStand() {
        List<String> addresses = settings.addresses();
        return context.world().actor(carrying ? addresses.get(deliveries % addresses.size()) : settings.depot());
    }

    boolean isLifting() {
        return lifting;
    }

    boolean isCarrying() {
        return carrying;
    }

    int deliveries() {
        return deliveries;
    }

    private void pickUp() {
        // The hand points ahead, a quarter turn from its rest pose, and the parcel should stay upright.
        Quaternionf upright = Rotations.aboutX((float) Math.PI / 2);
        context.service(Animations.class)
                .attach(requireNonNull(parcel), context.actor(), "grip", new Vector3f(), upright);
        carrying = true;
        if (delivered != null) {
            delivered.destroy();
        }
    }

    private void putDown() {
        delivered = requireNonNull(parcel);
        context.service(Animations.class).detach(delivered);
        placeOnStand(delivered);
        layer("mouth").playOnce("Smile", 0);
        carrying = false;
        deliveries++;
        supplyParcel();
    }

    private void supplyParcel() {
        parcel = context.world().spawn(context.world().template("parcel"));
        placeOnStand(parcel);
    }

    private void placeOnStand(Actor item) {
        Actor stand = nextStand();
        item.teleport(stand.position(new Vector3f()).add(0, PARCEL_HEIGHT, 0), stand.rotation(new Quaternionf()));
    }

    private AnimationLayer layer(String name) {
        return context.actor().component(Animator.class).layer(name);
    }
}
