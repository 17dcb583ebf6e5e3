package com.example.lantern;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** A pickup. Its body is a trigger that only the hero's layer sets off. */
public record SparkPickup(GameService game, Actor actor, int points) implements Component, ContactListener {
    /** Reads {@code spark} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("spark", SparkPickup.class, "points");
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            int points = definition.data().get("points").or(100).asInt(1, 10_000);
            return context -> new SparkPickup(context.service(GameService.class), context.actor(), points);
        }
    }

    @Override
    public void contactBegan(Contact contact) {
        game.progress().earn(points);
        game.spawn("sparkle", actor);
        actor.destroy();
    }
}
