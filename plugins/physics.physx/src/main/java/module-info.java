/** The PhysX physics backend. Its natives module, such as {@code de.fabmax.physxjni.linux}, must be resolved too. */
module dev.detent.plugin.physics.physx {
    requires dev.detent.physics;
    requires de.fabmax.physxjni;
    requires static org.jspecify;

    provides dev.detent.physics.PhysicsBackend with
            dev.detent.plugin.physics.physx.PhysxBackend;
}
