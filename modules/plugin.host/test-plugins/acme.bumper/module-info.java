module acme.bumper {
    requires dev.detent.physics;

    provides dev.detent.plugin.Plugin with
            acme.bumper.BumperPlugin;
    provides dev.detent.world.ComponentType with
            acme.bumper.BumperType;
}
