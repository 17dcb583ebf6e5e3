package acme.weather;

import acme.noise.Noise;
import acme.plain.Plain;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import java.io.IOException;
import java.io.UncheckedIOException;

public final class WeatherPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        try {
            context.warn(Noise.version() + " and " + Plain.version() + " in " + getClass().getModule().getName());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
