/** Lantern, a small game. */
module com.example.lantern {
    requires dev.detent.physics;
    requires dev.detent.render;
    requires static org.jspecify;

    provides dev.detent.plugin.Plugin with
            com.example.lantern.LanternPlugin;
    provides dev.detent.world.ComponentType with
            com.example.lantern.Beacon.Type,
            com.example.lantern.HudDisplay.Type,
            com.example.lantern.Hero.Type,
            com.example.lantern.CheckpointLamp.Type,
            com.example.lantern.Menu.Type,
            com.example.lantern.PlayerProgress.Type,
            com.example.lantern.Sentry.Type,
            com.example.lantern.Projectile.Type,
            com.example.lantern.SparkPickup.Type;
}
