module acme.weather {
    requires acme.noise;
    requires acme.plain;
    requires dev.detent.plugin.api;

    provides dev.detent.plugin.Plugin with acme.weather.WeatherPlugin;
}
