package dev.detent.assets.cache;

import dev.detent.assets.GeometryDecoder;
import dev.detent.assets.ImageDecoder;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SceneFolder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** What an engine offers to every loader: its plugins' decoders, and the folder of its scene. */
record LoadEnvironment(
        Map<String, Provider<GeometryDecoder>> geometryDecoders,
        Map<String, Provider<ImageDecoder>> imageDecoders,
        Optional<Path> sceneFolder) {
    static LoadEnvironment empty() {
        return new LoadEnvironment(Map.of(), Map.of(), Optional.empty());
    }

    static LoadEnvironment of(PluginContext context) {
        SceneFolder scene = context.service(SceneFolder.class);
        return new LoadEnvironment(
                Provider.byName("geometry decoder", context.providers(GeometryDecoder.class), GeometryDecoder::format),
                Provider.byName("image decoder", context.providers(ImageDecoder.class), ImageDecoder::mediaType),
                scene.hasSceneFile() ? Optional.of(scene.folder()) : Optional.empty());
    }

    Optional<GeometryDecoder> geometryDecoder(String format) {
        return Optional.ofNullable(geometryDecoders.get(format))
                .map(provider -> ContextLoader.wrap(GeometryDecoder.class, provider.get()));
    }

    Optional<ImageDecoder> imageDecoder(String mediaType) {
        return Optional.ofNullable(imageDecoders.get(mediaType))
                .map(provider -> ContextLoader.wrap(ImageDecoder.class, provider.get()));
    }
}
