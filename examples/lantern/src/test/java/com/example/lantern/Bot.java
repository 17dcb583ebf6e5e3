package com.example.lantern;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.testkit.TestEngine;
import dev.detent.world.Actor;
import dev.detent.world.Key;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;

/** Plays as a person does: it looks at the world, and presses keys. */
final class Bot {
    /** The platforms on the route to the beacon, in order. */
    static final List<String> ROUTE = List.of(
            "step1",
            "step2",
            "yard",
            "ferry/deck",
            "landing",
            "summit/lift/deck",
            "summit/terrace",
            "summit/slider/deck",
            "summit/wheel/deck",
            "summit/step3",
            "summit/crown");

    /** The widest gap that the bot will jump, in metres. A full jump carries the hero more than four. */
    private static final float LEAP = 2.6f;

    private static final int PATIENCE = 3600;

    private final TestEngine engine;
    private final GameService game;
    private int next;
    private int frames;

    Bot(TestEngine engine) {
        this.engine = engine;
        game = engine.engine().service(GameService.class);
    }

    /** Runs frames until a condition holds. */
    void playUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            if (++frames > PATIENCE || !game.progress().isPlaying()) {
                throw new AssertionError("Stuck at " + at("hero") + " with "
                        + game.progress().flames() + " flames, having passed " + ROUTE.subList(0, next));
            }
            engine.input().releaseAll();
            press();
            engine.step(1);
        }
        engine.input().releaseAll();
    }

    private void press() {
        if (game.sentryNear(game.hero(), 9).isPresent()) {
            engine.input().press(Key.F);
        }
        Optional<Body> ground = engine.component("hero", CharacterBody.class).ground();
        ground.map(body -> ROUTE.indexOf(body.actor().name()))
                .ifPresent(reached -> next = reached < 0 ? next : reached + 1);
        if (next == ROUTE.size()) {
            circleTheBeacon();
            return;
        }
        Optional<Actor> goal = engine.engine().world().findActor(ROUTE.get(next));
        Vector3f hero = at("hero");
        Vector3f way =
                goal.map(actor -> actor.position(new Vector3f()).sub(hero)).orElse(new Vector3f(0, 0, -1));
        float climb = way.y + 0.65f;
        way.y = 0;
        float gap = way.length()
                - 0.87f * goal.map(actor -> actor.scale(new Vector3f()).x).orElse(0f);
        if (ground.isEmpty() || hasFooting(hero.fma(1 / way.length(), way))) {
            walk(way);
        } else if (gap < LEAP && Math.abs(climb) < 1) {
            walk(way);
            engine.input().press(Key.SPACE);
        }
    }

    /** It keeps moving, since bolts land where it stood. */
    private void circleTheBeacon() {
        Vector3f way = at("summit/beacon").sub(at("hero"));
        walk(way.length() > 2.5f ? way : way.rotateY(1.5f));
    }

    private boolean hasFooting(Vector3f place) {
        Physics physics = engine.engine().service(Physics.class);
        QueryFilter scenery = QueryFilter.solids().withMask(physics.mask("default"));
        return physics.raycast(place, new Vector3f(0, -1, 0), 1.2f, scenery).isPresent();
    }

    private void walk(Vector3f way) {
        float least = Math.max(0.2f, 0.38f * way.length());
        if (Math.abs(way.x) > least) {
            engine.input().press(way.x > 0 ? Key.D : Key.A);
        }
        if (Math.abs(way.z) > least) {
            engine.input().press(way.z > 0 ? Key.S : Key.W);
        }
    }

    private Vector3f at(String actor) {
        return new Vector3f(engine.position(actor));
    }
}
