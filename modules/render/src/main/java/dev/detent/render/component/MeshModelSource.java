package dev.detent.render.component;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLight;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the models of mesh components, either built from a primitive shape or loaded from a file. With no render
 * backend, as on a server, every model is empty and nothing is built or loaded.
 */
final class MeshModelSource {
    private final Assets assets;
    private final @Nullable RenderBackend backend;
    private final Consumer<String> warnings;
    private final PrimitiveMeshes primitives = new PrimitiveMeshes();
    private final Material defaultMaterial = Material.builder().build();
    private final Lease<Model> empty = new UncachedLease(Model.builder().build());
    private final List<Lease<Model>> preloaded = new ArrayList<>();
    private final Set<Object> warned = new HashSet<>();

    MeshModelSource(Assets assets, @Nullable RenderBackend backend, Consumer<String> warnings) {
        this.assets = assets;
        this.backend = backend;
        this.warnings = warnings;
    }

    /** A model with one of the {@link PrimitiveMeshes}, scaled along each axis. */
    Supplier<Lease<Model>> primitive(Function<PrimitiveMeshes, Mesh> shape, Vector3fc scale) {
        Lease<Model> model = backend == null
                ? empty
                : new UncachedLease(Model.builder()
                        .add(shape.apply(primitives), defaultMaterial, new Matrix4f().scaling(scale))
                        .build());
        return () -> model;
    }

    /**
     * Loads the file at once, so that any error in it is reported while the scene loads, unless it is to load later.
     */
    Supplier<Lease<Model>> file(ModelFile file) {
        Path path = file.path();
        if (!Files.isRegularFile(path)) {
            throw file.value()
                    .error("cannot load model " + file.value() + ": " + path + ": "
                            + (Files.exists(path) ? "not a file" : "no such file"));
        }
        if (backend == null) {
            return () -> empty;
        }
        if (!file.background()) {
            Lease<Model> lease = acquire(file);
            preloaded.add(lease);
            warnIfSimplified(file, lease.get());
        }
        return () -> acquire(file);
    }

    /** An unsupported key in a scene is an error, but a user may be unable to edit a model, so this only warns. */
    void warnIfSimplified(ModelFile file, Model model) {
        Set<RenderCapability> lacking = EnumSet.noneOf(RenderCapability.class);
        model.parts().stream().map(Model.Part::material).distinct().forEach(material -> addNeeds(material, lacking));
        if (file.lights() && model.lights().stream().anyMatch(light -> light.kind() != ModelLight.Kind.DIRECTIONAL)) {
            lacking.add(RenderCapability.POINT_LIGHTS);
        }
        lacking.removeAll(requireNonNull(backend).capabilities());
        if (!lacking.isEmpty()) {
            warnOnce(
                    List.of(file.path(), lacking),
                    "model " + file.value() + " is simplified: render backend \"" + backend.id() + "\" lacks "
                            + lacking.stream().map(RenderCapability::name).collect(Collectors.joining(", ")));
        }
    }

    /** Does nothing with no backend, or if the model has failed to load. */
    void warnIfUnknownNode(@Nullable ModelFile file, Lease<Model> model, String node) {
        if (!model.equals(empty) && !HiddenNodes.hasNode(model.get(), node)) {
            Object source = file == null ? "a shape" : file.path();
            if (warned.add(List.of(source, node))) {
                Data name = file == null ? Data.of(node) : file.mentionOf(node);
                warnings.accept("cannot show or hide a part of " + (file == null ? source : "model " + file.value())
                        + ": " + ModelFile.unknownNode(name, model.get()).getMessage());
            }
        }
    }

    /** Gives a warning, unless one with an equal subject has been given. */
    void warnOnce(Object subject, String message) {
        if (warned.add(subject)) {
            warnings.accept(message);
        }
    }

    Lease<Model> empty() {
        return empty;
    }

    void releasePreloaded() {
        preloaded.forEach(Lease::close);
        preloaded.clear();
    }

    Lease<Model> acquire(ModelFile file) {
        try {
            return assets.acquireModel(file.path());
        } catch (InputException e) {
            throw new InputException(
                    file.value().location(), "cannot load model " + file.value() + ": " + e.getMessage(), e);
        }
    }

    /** Adds the capabilities without which a material would look wrong, and not merely less smooth. */
    private static void addNeeds(Material material, Set<RenderCapability> needs) {
        if (material.baseColorTexture().isPresent() || material.alphaMode() == Material.AlphaMode.MASK) {
            needs.add(RenderCapability.TEXTURES);
        }
        if (material.alphaMode() == Material.AlphaMode.BLEND) {
            needs.add(RenderCapability.BLENDING);
        }
        if (material.isUnlit()) {
            return;
        }
        if (material.metallic() > 0 || material.emissive().lengthSquared() > 0) {
            needs.add(RenderCapability.METALLIC_ROUGHNESS);
        }
        if (material.occlusionTexture().isPresent()) {
            needs.add(RenderCapability.OCCLUSION_TEXTURES);
        }
        if (material.metallicRoughnessTexture().isPresent()
                || material.normalTexture().isPresent()
                || material.emissiveTexture().isPresent()) {
            needs.add(RenderCapability.DETAIL_TEXTURES);
        }
    }

    /** The lease of a primitive's model. It is not in the cache, so closing it does nothing. */
    private record UncachedLease(Model get) implements Lease<Model> {
        @Override
        public void close() {}
    }
}
