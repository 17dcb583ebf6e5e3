/** Stock behaviours: spin, shuttle, spawner, lifetime, player, pickup and cameras. */
module dev.detent.plugin.gameplay {
    requires dev.detent.physics;
    requires dev.detent.render;
    requires dev.detent.world;
    requires static org.jspecify;

    // The engine reads the components' fields for the digest.
    opens dev.detent.plugin.gameplay;

    provides dev.detent.world.ComponentType with
            dev.detent.plugin.gameplay.FlyCamera.Type,
            dev.detent.plugin.gameplay.FollowCamera.Type,
            dev.detent.plugin.gameplay.Lifetime.Type,
            dev.detent.plugin.gameplay.Pickup.Type,
            dev.detent.plugin.gameplay.PlayerControls.Type,
            dev.detent.plugin.gameplay.ShuttleMover.Type,
            dev.detent.plugin.gameplay.Spawner.Type,
            dev.detent.plugin.gameplay.Spin.Type;
}
