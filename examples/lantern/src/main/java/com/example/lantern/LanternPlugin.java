package com.example.lantern;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.world.Input;

/** Publishes what the game's components share. The rest of the game is those components, and the scene. */
public final class LanternPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        context.publish(GameService.class, new GameService(context));
        context.publish(InputActions.class, new InputActions(context.service(Input.class)));
    }
}
