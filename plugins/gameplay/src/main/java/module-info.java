/** Stock behaviours: spin, shuttle, spawner, lifetime, player, pickup and cameras. */
module dev.detent.plugin.gameplay {
    requires dev.detent.physics;
    requires dev.detent.render;
    requires dev.detent.world;
    requires static org.jspecify;

    provides dev.detent.world.ComponentType with
            dev.detent.plugin.gameplay.FlyType,
            dev.detent.plugin.gameplay.FollowType,
            dev.detent.plugin.gameplay.LifetimeType,
            dev.detent.plugin.gameplay.PickupType,
            dev.detent.plugin.gameplay.PlayerType,
            dev.detent.plugin.gameplay.ShuttleType,
            dev.detent.plugin.gameplay.SpawnerType,
            dev.detent.plugin.gameplay.SpinType;
}
