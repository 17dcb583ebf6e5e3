package com.example.lantern;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** A projectile, which bursts on the first thing that it touches. Its body's collision mask says what it can touch. */
public record Projectile(GameService game, Actor actor, String burst) implements Component, ContactListener {
    /** Reads {@code shot} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("shot", Projectile.class, "burst");
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            String burst = definition.templateName(definition.data().get("burst"));
            return context -> new Projectile(context.service(GameService.class), context.actor(), burst);
        }
    }

    @Override
    public void contactBegan(Contact contact) {
        contact.otherActor().findComponent(Damageable.class).ifPresent(Damageable::hit);
        game.spawn(burst, actor);
        actor.destroy();
    }
}
