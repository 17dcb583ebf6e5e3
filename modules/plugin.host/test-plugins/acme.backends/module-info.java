module acme.backends {
    requires dev.detent.physics;
    requires dev.detent.render;

    provides dev.detent.assets.AssetLoader with
            acme.backends.Picky.Loader;
    provides dev.detent.physics.PhysicsBackend with
            acme.backends.Picky.Physics;
    provides dev.detent.render.RenderBackend with
            acme.backends.Picky.Painter;
}
