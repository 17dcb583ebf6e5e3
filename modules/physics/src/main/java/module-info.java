/** Rigid bodies: the body component, stepping, and the SPI of physics backends. */
module dev.detent.physics {
    requires transitive dev.detent.world;
    requires static org.jspecify;

    exports dev.detent.physics;

    uses dev.detent.physics.PhysicsBackend;

    provides dev.detent.plugin.Plugin with
            dev.detent.physics.plugin.PhysicsPlugin;
    provides dev.detent.world.ComponentType with
            dev.detent.physics.plugin.BodyType;
}
