/** Rigid bodies: bodies, joints, characters, queries, stepping, and the SPI of physics backends. */
module dev.detent.physics {
    requires transitive dev.detent.assets;
    requires transitive dev.detent.world;
    requires static org.jspecify;

    exports dev.detent.physics;
    exports dev.detent.physics.touch to
            dev.detent.plugin.physics.ode,
            dev.detent.plugin.physics.physx;

    uses dev.detent.physics.PhysicsBackend;

    provides dev.detent.plugin.Plugin with
            dev.detent.physics.plugin.PhysicsPlugin;
    provides dev.detent.world.ComponentType with
            dev.detent.physics.plugin.BodyType,
            dev.detent.physics.plugin.CharacterType,
            dev.detent.physics.plugin.JointType;
}
