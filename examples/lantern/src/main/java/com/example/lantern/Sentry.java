package com.example.lantern;

import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.Rotations;
import java.time.Duration;
import org.joml.Vector3f;

/** An enemy. When it sees the hero, it glows as a warning and then lobs a bolt at where the hero stands. */
public final class Sentry implements Component, TickFunction, Damageable {
    /** Sentries think four times a second, and not all in one frame. They spawn, so they need the game thread. */
    static final TickSpec TICK = TickSpec.in(TickGroup.POST_PHYSICS)
            .atRate(4)
            .spread()
            .declaring(TickAccess.ownFields()
                    .reads(PlayerProgress.class, Physics.class)
                    .readsPoses()
                    .onGameThread());

    private static final float SIGHT = 12;
    private static final float COOLDOWN_SECONDS = 2.6f;
    private static final float FLIGHT_SECONDS = 0.95f;
    private static final Duration WARNING = Duration.ofMillis(600);
    private static final int MAX_HEALTH = 3;
    private static final int POINTS = 250;

    private final ComponentContext context;
    private final GameService game;
    private final Physics physics;
    private final Actor actor;
    private int health = MAX_HEALTH;
    private float cooldown;

    Sentry(ComponentContext context) {
        this.context = context;
        game = context.service(GameService.class);
        physics = context.service(Physics.class);
        actor = context.actor();
    }

    @Override
    public void begin() {
        context.ticks().register(TickSpec.in(TickGroup.POST_UPDATE_WORK).named("watch"), tick -> faceHero());
    }

    @Override
    public void tick(TickContext tick) {
        cooldown -= tick.deltaSeconds();
        if (cooldown <= 0 && game.progress().isPlaying() && seesHero()) {
            cooldown = COOLDOWN_SECONDS + context.random().nextFloat();
            game.attach("warning", actor);
            context.timers()
                    .start(TimerSpec.after(WARNING), timer -> game.lob("bolt", actor, heroPosition(), FLIGHT_SECONDS));
        }
    }

    @Override
    public void hit() {
        if (--health == 0) {
            game.progress().earn(POINTS);
            game.spawn("shatter", actor);
            // This ends its ticks and its timer too.
            actor.destroy();
        }
    }

    Vector3f position() {
        return actor.position(new Vector3f());
    }

    @Override
    public Data save() {
        return Data.of(health);
    }

    @Override
    public void restore(Data state) {
        health = state.asInt(1, MAX_HEALTH);
    }

    private boolean seesHero() {
        Vector3f toHero = heroPosition().sub(position());
        QueryFilter filter = QueryFilter.solids().withMask(physics.mask("default", "hero"));
        return toHero.length() > 0
                && physics.raycast(position(), toHero, SIGHT, filter)
                        .filter(hit -> hit.body().actor().equals(game.hero()))
                        .isPresent();
    }

    private void faceHero() {
        Vector3f toHero = heroPosition().sub(position());
        actor.setRotation(Rotations.aboutY((float) StrictMath.atan2(toHero.x, toHero.z)));
    }

    private Vector3f heroPosition() {
        return game.hero().position(new Vector3f());
    }
}
