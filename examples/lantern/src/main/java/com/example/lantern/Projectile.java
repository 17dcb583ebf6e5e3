package com.example.lantern;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.TemplateName;

/** A projectile, which bursts on the first thing that it touches. Its body's collision mask says what it can touch. */
public record Projectile(GameService game, Actor actor, String burst) implements Component, ContactListener {
    /** What it leaves behind. */
    record Settings(@TemplateName String burst) {}

    Projectile(ComponentContext context, Settings settings) {
        this(context.service(GameService.class), context.actor(), settings.burst());
    }

    @Override
    public void contactBegan(Contact contact) {
        contact.otherActor().findComponent(Damageable.class).ifPresent(Damageable::hit);
        game.spawn(burst, actor);
        actor.destroy();
    }
}
