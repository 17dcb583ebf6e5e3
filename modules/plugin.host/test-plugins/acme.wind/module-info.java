module acme.wind {
    requires dev.detent.plugin.api;

    provides dev.detent.plugin.Plugin with acme.wind.WindPlugin;
}
