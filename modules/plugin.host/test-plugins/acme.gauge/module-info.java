module acme.gauge {
    requires acme.rise;
    requires dev.detent.plugin.api;

    provides dev.detent.plugin.Plugin with acme.gauge.GaugePlugin;
}
