module acme.toy {
    requires dev.detent.physics;

    provides dev.detent.plugin.Plugin with acme.toy.ToyPlugin;
    provides dev.detent.physics.PhysicsBackend with acme.toy.ToyPhysics;
}
