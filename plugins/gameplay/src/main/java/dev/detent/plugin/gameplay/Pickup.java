package dev.detent.plugin.gameplay;

import dev.detent.physics.Body;
import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import dev.detent.world.Component;

/** The {@code pickup} component: it destroys its actor when another body enters or touches the actor's body. */
final class Pickup implements Component, ContactListener {
    private final Actor actor;
    private final Location origin;

    Pickup(Actor actor, Location origin) {
        this.actor = actor;
        this.origin = origin;
    }

    @Override
    public void begin() {
        if (actor.findComponent(Body.class).isEmpty()) {
            throw new InputException(origin, "actor " + Data.of(actor.name()) + " has a pickup, but no body");
        }
    }

    @Override
    public void contactBegan(Contact contact) {
        actor.destroy();
    }
}
