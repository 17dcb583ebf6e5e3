package dev.detent.render.component;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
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
    private final Set<Path> simplifiedModels = new HashSet<>();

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

    /** Loads the file at once, so that any error in it is reported while the scene loads. */
    Supplier<Lease<Model>> file(Data file) {
        Path path = file.asPath();
        if (!Files.isRegularFile(path)) {
            throw file.error("cannot load model " + file + ": " + path + ": "
                    + (Files.exists(path) ? "not a file" : "no such file"));
        }
        if (backend == null) {
            return () -> empty;
        }
        Lease<Model> lease = acquire(file);
        preloaded.add(lease);
        Set<RenderCapability> lacking = EnumSet.noneOf(RenderCapability.class);
        lease.get().parts().stream()
                .map(Model.Part::material)
                .distinct()
                .forEach(material -> addNeeds(material, lacking));
        lacking.removeAll(backend.capabilities());
        // An unsupported key in a scene is an error, but a user may be unable to edit a model, so this only warns.
        if (!lacking.isEmpty() && simplifiedModels.add(path)) {
            warnings.accept("model " + file + " is simplified: render backend \"" + backend.id() + "\" lacks "
                    + lacking.stream().map(RenderCapability::name).collect(Collectors.joining(", ")));
        }
        return () -> acquire(file);
    }

    Lease<Model> empty() {
        return empty;
    }

    void releasePreloaded() {
        preloaded.forEach(Lease::close);
        preloaded.clear();
    }

    private Lease<Model> acquire(Data file) {
        Path path = file.asPath();
        try {
            return assets.acquireModel(path);
        } catch (InputException e) {
            throw new InputException(file.location(), "cannot load model " + file + ": " + e.getMessage(), e);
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
        if (material.textures().size() > material.baseColorTexture().stream().count()) {
            needs.add(RenderCapability.DETAIL_TEXTURES);
        }
    }

    /** The lease of a primitive's model. It is not in the cache, so closing it does nothing. */
    private record UncachedLease(Model get) implements Lease<Model> {
        @Override
        public void close() {}
    }
}
