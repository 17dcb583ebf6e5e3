package com.example.lantern;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Throws the hero's embers: at the nearest sentry in reach, or else the way that the camera looks. */
final class EmberThrower implements TickFunction {
    private static final float REACH = 9;
    private static final float SPEED = 16;
    private static final float COOLDOWN_SECONDS = 0.35f;

    private final GameService game;
    private final Actor hero;
    private final Actor view;
    private float cooldown;

    EmberThrower(ComponentContext context, Actor view) {
        game = context.service(GameService.class);
        hero = context.actor();
        this.view = view;
    }

    @Override
    public void tick(TickContext tick) {
        cooldown -= tick.deltaSeconds();
        // A quick tap can end before the frame starts, so a press counts too.
        boolean throwing = game.player().isDown("throw") || game.player().wasPressed("throw");
        if (cooldown > 0 || !throwing || !game.progress().isPlaying()) {
            return;
        }
        cooldown = COOLDOWN_SECONDS;
        Vector3f here = hero.position(new Vector3f());
        Vector3f ahead = new Vector3f(0, 0, -REACH).rotate(view.rotation(new Quaternionf()));
        Vector3f target = game.sentryNear(hero, REACH).map(Sentry::position).orElse(ahead.add(here));
        game.lob("ember", hero, target, Math.max(0.1f, target.distance(here) / SPEED));
    }
}
