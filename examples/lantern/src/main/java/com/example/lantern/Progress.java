package com.example.lantern;

import dev.detent.physics.Body;
import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The hero's flames, score and last lamp, and how the game has ended. It brings back a hero who falls. */
public final class Progress implements Component, TickFunction, Target {
    static final int MAX_FLAMES = 5;

    private static final float SHIELD_SECONDS = 1.2f;
    private static final float LOWEST = -9;
    private static final int POINTS_PER_FLAME = 200;

    private final Game game;
    private final Actor hero;
    private final Vector3f home;
    private int flames = MAX_FLAMES;
    private int score;
    private boolean won;
    private float shield;

    /** Reads {@code progress} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("progress", Progress.class);
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            return Progress::new;
        }
    }

    private Progress(ComponentContext context) {
        game = context.service(Game.class);
        hero = context.actor();
        home = hero.position(new Vector3f());
    }

    @Override
    public void tick(TickContext tick) {
        shield = Math.max(0, shield - tick.deltaSeconds());
        if (hero.position(new Vector3f()).y < LOWEST) {
            hero.findComponent(Body.class).orElseThrow().teleport(home, new Quaternionf());
            hit();
        }
    }

    @Override
    public void hit() {
        if (shield == 0 && isPlaying()) {
            flames--;
            shield = SHIELD_SECONDS;
            game.spawn("sparkle", hero);
        }
    }

    void earn(int points) {
        score += points;
    }

    /** Gives back all flames, and a place to come back to. */
    void restAt(Vector3fc place) {
        home.set(place);
        flames = isPlaying() ? MAX_FLAMES : flames;
    }

    void win() {
        won = true;
        earn(flames * POINTS_PER_FLAME);
    }

    boolean isPlaying() {
        return !won && flames > 0;
    }

    boolean hasWon() {
        return won;
    }

    int flames() {
        return flames;
    }

    int score() {
        return score;
    }

    /** 1 just after a hit, falling to 0 when the next can hurt. */
    float pain() {
        return shield / SHIELD_SECONDS;
    }

    @Override
    public Data save() {
        return Data.object()
                .put("flames", Data.of(flames))
                .put("score", Data.of(score))
                .put("won", Data.of(won))
                .put("home", Data.numbers(home.x, home.y, home.z))
                .build();
    }

    @Override
    public void restore(Data state) {
        flames = state.get("flames").asInt(0, MAX_FLAMES);
        score = state.get("score").asInt(0, Integer.MAX_VALUE);
        won = state.get("won").asBoolean();
        home.set(state.get("home").asFloats(3));
    }
}
