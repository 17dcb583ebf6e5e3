module acme.rise {
    requires dev.detent.world;

    exports acme.rise.api;

    provides dev.detent.plugin.Plugin with acme.rise.RisePlugin;
    provides dev.detent.world.ComponentType with acme.rise.RiseType;
}
