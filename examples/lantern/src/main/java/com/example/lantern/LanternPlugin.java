package com.example.lantern;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Input;
import dev.detent.world.Key;

/** Sets the game up. */
public final class LanternPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        Input input = context.service(Input.class);
        TickControl control = context.service(TickControl.class);
        context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).on(TickClock.REAL), tick -> {
            if (input.wasPressed(Key.ESCAPE)) {
                control.setPaused(!control.isPaused());
            }
        });
    }
}
