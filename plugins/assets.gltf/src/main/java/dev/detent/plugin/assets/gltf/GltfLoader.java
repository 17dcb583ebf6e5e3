package dev.detent.plugin.assets.gltf;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Clip;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Loads {@code .gltf} and {@code .glb} files. */
public final class GltfLoader implements AssetLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("gltf", "glb");
    }

    @Override
    public Model loadModel(LoadContext context) throws IOException {
        return read(context, document -> assemble(document, context));
    }

    @Override
    public Model loadAnimations(LoadContext context) throws IOException {
        return read(context, document -> {
            AccessorReader accessors = new AccessorReader(document);
            GltfNodeTree nodes = new GltfNodeTree(document, accessors);
            Model.Builder model = Model.builder();
            nodes.nodes().forEach(model::addNode);
            new GltfClipReader(document, accessors, nodes).read().forEach(model::addClip);
            return model.build();
        });
    }

    private static Model read(LoadContext context, Function<GltfDocument, Model> reader) throws IOException {
        GltfDocument document = GltfDocument.read(context);
        try {
            return reader.apply(document);
        } catch (IllegalArgumentException refusedByBuilder) {
            throw new InputException(
                    Location.of(context.file()), String.valueOf(refusedByBuilder.getMessage()), refusedByBuilder);
        } catch (LinkageError e) {
            throw new InputException(
                    Location.of(context.file()), "the native libraries of assets.gltf cannot load: " + e, e);
        }
    }

    private static Model assemble(GltfDocument document, LoadContext context) {
        if (document.all("scenes").isEmpty()) {
            throw document.error("it has no scene, so there is nothing to show");
        }
        UnsupportedFeatures unsupported = new UnsupportedFeatures(document);
        AccessorReader accessors = new AccessorReader(document);
        GltfNodeTree nodes = new GltfNodeTree(document, accessors);
        GltfMaterialReader materials = new GltfMaterialReader(document, unsupported);
        ModelSizeCheck.run(nodes, accessors, materials);

        Model.Builder model = Model.builder();
        nodes.nodes().forEach(model::addNode);
        // The keys have a reader of their own, so that they cannot use up the meshes' limit on unpacked accessors.
        List<Clip> clips = document.get("animations").isPresent()
                ? optional(
                        context, "animations", new GltfClipReader(document, new AccessorReader(document), nodes)::read)
                : List.of();
        clips.forEach(model::addClip);
        optional(context, "lights", () -> GltfLightReader.read(document, nodes)).forEach(model::addLight);

        GltfMeshDecoder decoder = new GltfMeshDecoder(materials, new MorphTargetReader(nodes, clips, context::warn));
        GltfPartPlacer placer =
                new GltfPartPlacer(nodes, decoder, model, new GltfSkinReader(document, accessors, nodes).addTo(model));
        nodes.meshNodes().forEach(node -> placer.place(node, new GltfInstances(accessors, nodes, node)));
        if (nodes.meshNodes().isEmpty()) {
            context.warn("nothing is drawn: its default scene has no meshes");
        } else {
            unsupported.warning().ifPresent(context::warn);
        }
        return model.build();
    }

    /** A model can be shown without these, so a fault in them is only a warning. {@link #loadAnimations} is strict. */
    private static <T> List<T> optional(LoadContext context, String what, Supplier<List<T>> reader) {
        try {
            return reader.get();
        } catch (InputException e) {
            context.warn("its " + what + " are left out: " + e.getMessage());
            return List.of();
        }
    }
}
