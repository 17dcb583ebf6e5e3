package com.example.lantern;

import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import org.joml.Vector3f;

/** The goal. The hero lights it by standing beside it when no sentry guards it. */
public record Beacon(ComponentContext context, GameService game) implements Component {
    private static final float REACH = 3;
    private static final float GUARDED_WITHIN = 9;

    Beacon(ComponentContext context) {
        this(context, context.service(GameService.class));
    }

    /**
     * Timers run after POST_PHYSICS, so every function in that group sees the same answer to whether the game is won.
     */
    @Override
    public void begin() {
        context.timers().start(TimerSpec.atRate(10), timer -> checkForHero());
    }

    private void checkForHero() {
        Actor beacon = context.actor();
        float distance = beacon.position(new Vector3f()).distance(game.hero().position(new Vector3f()));
        if (distance > REACH || !game.progress().isPlaying()) {
            return;
        }
        if (game.sentryNear(beacon, GUARDED_WITHIN).isPresent()) {
            game.announce("Put out its sentries first");
        } else {
            game.attach("blaze", beacon);
            game.progress().win();
        }
    }
}
