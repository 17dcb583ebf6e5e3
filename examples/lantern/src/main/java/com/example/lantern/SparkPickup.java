package com.example.lantern;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.plugin.Default;
import dev.detent.plugin.Range;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;

/** A pickup. Its body is a trigger that only the hero's layer sets off. */
public record SparkPickup(GameService game, Actor actor, int points) implements Component, ContactListener {
    record Settings(
            @Default("100") @Range(min = 1, max = 10_000) int points) {}

    SparkPickup(ComponentContext context, Settings settings) {
        this(context.service(GameService.class), context.actor(), settings.points());
    }

    @Override
    public void contactBegan(Contact contact) {
        game.progress().earn(points);
        game.spawn("sparkle", actor);
        actor.destroy();
    }
}
