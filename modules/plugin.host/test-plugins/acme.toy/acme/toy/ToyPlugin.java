package acme.toy;

import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;

public final class ToyPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        Data fail = context.settings().get("fail");
        // Tests replace the first constant, to make the setting a required one.
        if (("optional".startsWith("o") ? fail.or(false) : fail).asBoolean()) {
            throw new IllegalStateException("planted in install");
        }
    }
}
