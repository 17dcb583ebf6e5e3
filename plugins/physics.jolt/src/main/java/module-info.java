/** The Jolt physics backend. Its jar holds a copy of jolt-jni, with the native libraries. */
module dev.detent.plugin.physics.jolt {
    requires dev.detent.physics;
    requires static org.jspecify;

    provides dev.detent.physics.PhysicsBackend with
            dev.detent.plugin.physics.jolt.JoltBackend;
}
