/** Rigid bodies: bodies, joints, characters, queries, stepping, and the SPI of physics backends. */
module dev.detent.physics {
    requires transitive dev.detent.assets;
    requires transitive dev.detent.world;
    requires static org.jspecify;

    exports dev.detent.physics;
    exports dev.detent.physics.touch to
            dev.detent.plugin.physics.ode,
            dev.detent.plugin.physics.physx;

    opens dev.detent.physics to
            dev.detent.state;
    opens dev.detent.physics.character to
            dev.detent.state;
    opens dev.detent.physics.command to
            dev.detent.state;
    opens dev.detent.physics.plugin to
            dev.detent.state;
    opens dev.detent.physics.published to
            dev.detent.state;
    opens dev.detent.physics.service to
            dev.detent.state;
    opens dev.detent.physics.step to
            dev.detent.state;
    opens dev.detent.physics.touch to
            dev.detent.state;

    uses dev.detent.physics.PhysicsBackend;

    provides dev.detent.plugin.Plugin with
            dev.detent.physics.plugin.PhysicsPlugin;
    provides dev.detent.world.ComponentType with
            dev.detent.physics.plugin.BodyType,
            dev.detent.physics.plugin.CharacterType,
            dev.detent.physics.plugin.JointType;
}
