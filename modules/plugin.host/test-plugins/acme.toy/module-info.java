module acme.toy {
    requires dev.detent.physics;

    provides dev.detent.plugin.Plugin with acme.toy.ToyPlugin;
    provides dev.detent.assets.AssetLoader with acme.toy.ToyLoader;
    provides dev.detent.physics.PhysicsBackend with acme.toy.ToyPhysics;
}
