package dev.detent.assets.cache;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Assets;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.api.state.FrameCheck;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.api.state.SceneFolder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code assets} plugin, which publishes the {@link Assets} service. */
@Rewound
public final class AssetsPlugin implements Plugin, SavingPlugin {
    private static final String CACHE_SIZE_KEY = "cacheMegabytes";

    private transient @Nullable ModelCache cache;
    private transient @Nullable SavedModels saved;

    @Override
    public void install(PluginContext context) {
        Data settings = context.settings().allowKeys("the settings of plugin \"assets\"", List.of(CACHE_SIZE_KEY));
        long maxBytes = (long) settings.get(CACHE_SIZE_KEY).or(256).asInt(0, 1 << 20) << 20;
        AssetLoaderRegistry loaders = new AssetLoaderRegistry(
                context.providers(AssetLoader.class), context::warn, LoadEnvironment.of(context));
        cache = new ModelCache(loaders, maxBytes, context.service(FrameCheck.class));
        saved = new SavedModels(cache, context.service(SceneFolder.class));
        context.publish(Assets.class, cache);
    }

    @Override
    public void stop() {
        requireNonNull(cache).stopLoaderThreads();
    }

    @Override
    public void afterRestore() {
        requireNonNull(cache).expectLostLeases();
    }

    @Override
    public List<SavedType<?>> savedTypes() {
        return Stream.of(requireNonNull(saved).types(), SavedAssetData.TYPES, SavedAnimationData.TYPES)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void saveState(SaveWriter out) {}

    @Override
    public void loadState(SaveReader in) {}

    @Override
    public void commitLoad() {
        requireNonNull(saved).loadEnded(true);
    }

    @Override
    public void abortLoad() {
        requireNonNull(saved).loadEnded(false);
    }
}
