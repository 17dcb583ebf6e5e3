package acme.wind;

import dev.detent.plugin.BundledLibrary;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;

public final class WindPlugin implements Plugin {
    static {
        System.load(BundledLibrary.unpack(WindPlugin.class, "wind").toString());
    }

    private static native int gust();

    @Override
    public void install(PluginContext context) {
        context.onFrameEnd(() -> context.warn("gust " + gust()));
    }
}
