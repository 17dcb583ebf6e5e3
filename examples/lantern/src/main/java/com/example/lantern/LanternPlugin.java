package com.example.lantern;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.world.ComponentTypes;

/** Adds the game's component types, and the service that they share. The rest of the game is the scene. */
public final class LanternPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        context.publish(GameService.class, new GameService(context));

        ComponentTypes types = context.service(ComponentTypes.class);
        types.add("beacon", Beacon.class, Beacon::new);
        types.add("display", HudDisplay.class, HudDisplay.Settings.class, HudDisplay::new)
                .ticking(HudDisplay.TICK);
        types.add("hero", Hero.class, Hero.Settings.class, Hero::new);
        types.add("lamp", CheckpointLamp.class, CheckpointLamp.Settings.class, CheckpointLamp::new);
        types.add("menu", Menu.class, Menu::new).ticking(Menu.TICK);
        types.add("progress", PlayerProgress.class, PlayerProgress.Settings.class, PlayerProgress::new);
        types.add("quickSave", QuickSave.class, QuickSave::new).ticking(QuickSave.TICK);
        types.add("sentry", Sentry.class, Sentry::new).ticking(Sentry.TICK);
        types.add("shot", Projectile.class, Projectile.Settings.class, Projectile::new);
        types.add("spark", SparkPickup.class, SparkPickup.Settings.class, SparkPickup::new);
    }
}
