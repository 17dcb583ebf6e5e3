module acme.fire {
    requires dev.detent.world;

    provides dev.detent.plugin.Plugin with
            acme.fire.FirePlugin;
}
