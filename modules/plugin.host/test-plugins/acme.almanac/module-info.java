module acme.almanac {
    requires dev.detent.plugin.api;

    provides dev.detent.plugin.Plugin with
            acme.almanac.AlmanacPlugin;
}
