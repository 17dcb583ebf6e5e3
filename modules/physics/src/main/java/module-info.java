/** Rigid bodies: the body component, stepping, and the SPI of physics backends. */
module dev.detent.physics {
    requires transitive dev.detent.world;
    requires static org.jspecify;

    exports dev.detent.physics;

    uses dev.detent.physics.PhysicsBackend;
}
