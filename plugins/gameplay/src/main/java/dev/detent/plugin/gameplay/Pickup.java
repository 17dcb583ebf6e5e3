package dev.detent.plugin.gameplay;

import dev.detent.physics.Body;
import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/**
 * The {@code pickup} component: it destroys its actor when another body enters or touches the actor's body. It keeps no
 * reference to that body, which may be removed or replaced.
 */
public final class Pickup implements Component, ContactListener {
    private final transient Actor actor;
    private final transient Location origin;

    /** Reads {@code pickup} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("pickup", Pickup.class);
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Location origin = definition.data().location();
            return context -> new Pickup(context.actor(), origin);
        }
    }

    private Pickup(Actor actor, Location origin) {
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

    @Override
    public boolean isRemovable() {
        return true;
    }
}
