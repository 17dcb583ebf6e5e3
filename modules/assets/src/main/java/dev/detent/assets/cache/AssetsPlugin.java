package dev.detent.assets.cache;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Assets;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import java.util.List;

/** The {@code assets} plugin, which publishes the {@link Assets} service. */
public final class AssetsPlugin implements Plugin {
    private static final String CACHE_SIZE_KEY = "cacheMegabytes";

    @Override
    public void install(PluginContext context) {
        Data settings = context.settings().allowKeys("the settings of plugin \"assets\"", List.of(CACHE_SIZE_KEY));
        long maxBytes = (long) settings.get(CACHE_SIZE_KEY).or(256).asInt(0, 1 << 20) << 20;
        AssetLoaderRegistry loaders = new AssetLoaderRegistry(context.providers(AssetLoader.class), context::warn);
        context.publish(Assets.class, new ModelCache(loaders::load, maxBytes));
    }
}
