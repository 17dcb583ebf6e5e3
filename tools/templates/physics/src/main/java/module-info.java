module {{package}} {
    requires dev.detent.physics;

    provides dev.detent.physics.PhysicsBackend with
            {{package}}.SphereBackend;
}
