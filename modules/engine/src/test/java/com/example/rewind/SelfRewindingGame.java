package com.example.rewind;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.PlayerActions;
import dev.detent.world.Saves;
import java.nio.file.Path;
import java.time.Duration;

/** Adds to {@link RestlessGame} keys that save, load and rewind. Random input presses them all. */
public final class SelfRewindingGame implements Plugin {
    private long trace;

    static Engine.Builder builder(boolean rewinds) {
        Engine.Builder builder = Engine.builder()
                .workers(0)
                .onWarning(expected -> {})
                .plugin("game", new RestlessGame())
                .sceneText(RestlessGame.SCENE, Path.of("scene.json"));
        return rewinds ? builder.plugin("keys", new SelfRewindingGame()) : builder;
    }

    @Override
    public void install(PluginContext context) {
        Actions actions = context.service(Actions.class);
        actions.declare("save", ActionKind.BUTTON, "key.S");
        actions.declare("load", ActionKind.BUTTON, "key.D");
        actions.declare("look", ActionKind.MOTION, "mouse.X");
        context.service(Saves.class).keepHistory(Duration.ofMillis(200), Duration.ZERO);
        context.ticks().register(TickSpec.in(TickGroup.POST_PHYSICS).on(TickClock.REAL), tick -> act(context));
    }

    private void act(PluginContext context) {
        Saves saves = context.service(Saves.class);
        Input input = context.service(Input.class);
        PlayerActions player = context.service(Actions.class).player(0);
        trace = 31 * trace + player.pressCount("load") + input.commands("echo").size();
        if (trace % 3 == 0) {
            context.service(InputFeed.class).send("echo", Data.absent());
        }
        if (player.wasPressed("save")) {
            saves.save("slot");
        }
        if (player.wasPressed("load")) {
            saves.load("slot");
        }
        if (input.wasPressed(Key.Q) || input.wasPressed(Key.F)) {
            saves.checkpoint("mark");
        }
        if (input.wasPressed(Key.E)) {
            saves.rewindTo("mark");
        }
        if (input.wasPressed(Key.R) || input.wasPressed(Key.W)) {
            saves.rewind(Duration.ofMillis(150));
        }
    }
}
