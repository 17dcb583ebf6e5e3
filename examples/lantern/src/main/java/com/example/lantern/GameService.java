package com.example.lantern;

import dev.detent.physics.Body;
import dev.detent.physics.Physics;
import dev.detent.plugin.Services;
import dev.detent.tick.TickControl;
import dev.detent.world.Actions;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.PlayerActions;
import dev.detent.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The service that the game's components share. It finds the hero, spawns templates, and restarts the game. */
final class GameService {
    private final World world;
    private final Physics physics;
    private final TickControl control;
    private final PlayerActions player;

    GameService(Services services) {
        world = services.service(World.class);
        physics = services.service(Physics.class);
        control = services.service(TickControl.class);
        player = services.service(Actions.class).player(0);
    }

    /** The actions that bindings.json declares. */
    PlayerActions player() {
        return player;
    }

    Actor hero() {
        return world.actor("hero");
    }

    PlayerProgress progress() {
        return hero().component(PlayerProgress.class);
    }

    void announce(String text) {
        world.components(HudDisplay.class).forEach(display -> display.announce(text));
    }

    /** The nearest sentry within some metres of an actor. */
    Optional<Sentry> sentryNear(Actor actor, float metres) {
        Vector3f here = actor.position(new Vector3f());
        return world.components(Sentry.class).stream()
                .filter(sentry -> sentry.position().distance(here) <= metres)
                .min(Comparator.comparingDouble(sentry -> sentry.position().distance(here)));
    }

    /** Spawns a template where an actor is. */
    Actor spawn(String template, Actor source) {
        return source.level().spawn(spec(template, source).at(source.position(new Vector3f())));
    }

    /** Spawns a template as an actor's child. */
    void attach(String template, Actor parent) {
        parent.level().spawn(spec(template, parent).childOf(parent.name()));
    }

    /** Spawns a template at an actor, with the velocity that makes it land on a point after some seconds. */
    void lob(String template, Actor source, Vector3fc to, float seconds) {
        Vector3f velocity = to.sub(source.position(new Vector3f()), new Vector3f())
                .div(seconds)
                .fma(-seconds / 2, physics.gravity(new Vector3f()));
        spawn(template, source).component(Body.class).setVelocity(velocity);
    }

    /** All of the game's state is in components, so loading their levels again starts a new game. */
    void restart() {
        control.executor().execute(() -> {
            List.of("player", "meadow", "summit")
                    .forEach(name -> world.level(name).unload());
            List.of("meadow", "player").forEach(name -> world.level(name).load());
            control.setPaused(false);
        });
    }

    // Each spawn gets a unique name. The world would otherwise number duplicates in the order of spawning, and the
    // state hash would then depend on the tick order.
    private ActorSpec spec(String template, Actor source) {
        return world.template(template).named(source.name() + "/" + template + "." + control.frame());
    }
}
