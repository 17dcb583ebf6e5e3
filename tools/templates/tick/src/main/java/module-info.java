module {{package}} {
    requires dev.detent.world;

    provides dev.detent.world.ComponentType with
            {{package}}.BobType;
}
