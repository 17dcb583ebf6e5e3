package acme.bumper;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;

public final class BumperPlugin implements Plugin {
    static PluginContext context;

    @Override
    public void install(PluginContext context) {
        BumperPlugin.context = context;
    }
}
