package acme.toy;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;

public final class ToyPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        if (context.settings().get("fail").or(false).asBoolean()) {
            throw new IllegalStateException("planted in install");
        }
    }
}
