package com.example.lantern;

import dev.detent.physics.Body;
import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ActorReferences;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.World;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The player's progress: flames (lives), score, last checkpoint, and whether the game is won. It also brings the hero
 * back to the checkpoint after a fall.
 */
public final class PlayerProgress implements Component, TickFunction, Damageable {
    static final int MAX_FLAMES = 5;

    private static final float SHIELD_SECONDS = 1.2f;
    private static final float LOWEST = -9;
    private static final int POINTS_PER_FLAME = 200;

    private final GameService game;
    private final World world;
    private final Actor hero;
    private Data home;
    private int flames = MAX_FLAMES;
    private int score;
    private boolean won;
    private float shield;

    /** The name of the first checkpoint. As Data, it keeps its place in the scene for errors. */
    record Settings(Data home) {}

    PlayerProgress(ComponentContext context, Settings settings) {
        game = context.service(GameService.class);
        hero = context.actor();
        world = context.world();
        home = settings.home();
    }

    /** Looks the checkpoint up now, so that a wrong name is an error when the scene loads, with its line. */
    @Override
    public void begin() {
        ActorReferences.find(home, world);
    }

    @Override
    public void tick(TickContext tick) {
        shield = Math.max(0, shield - tick.deltaSeconds());
        if (hero.position(new Vector3f()).y < LOWEST) {
            Vector3f place =
                    ActorReferences.find(home, world).position(new Vector3f()).add(0, 1, 0);
            hero.component(Body.class).teleport(place, new Quaternionf());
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

    /** Restores all flames, and makes a lamp the checkpoint. It keeps the name, since the lamp may move. */
    void restAt(Actor lamp) {
        home = Data.of(lamp.name());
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

    /** 1 just after a hit, falling to 0 when the hero can be hurt again. */
    float pain() {
        return shield / SHIELD_SECONDS;
    }

    @Override
    public Data save() {
        return Data.object()
                .put("flames", Data.of(flames))
                .put("score", Data.of(score))
                .put("won", Data.of(won))
                .put("home", home)
                .build();
    }

    @Override
    public void restore(Data state) {
        flames = state.get("flames").asInt(0, MAX_FLAMES);
        score = state.get("score").asInt(0, Integer.MAX_VALUE);
        won = state.get("won").asBoolean();
        home = state.get("home");
    }
}
