package acme.gauge;

import acme.rise.api.Altimeter;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;

public final class GaugePlugin implements Plugin {
    private PluginContext context;

    @Override
    public void install(PluginContext context) {
        this.context = context;
        context.warn("reads " + context.service(Altimeter.class).speed());
    }

    @Override
    public void stop() {
        context.warn("stop");
    }
}
