package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;

/** Loads {@code .gltf} and {@code .glb} files. */
public final class GltfLoader implements AssetLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("gltf", "glb");
    }

    @Override
    public Model loadModel(LoadContext context) throws IOException {
        GltfDocument document = GltfDocument.read(context);
        try {
            UnsupportedFeatures unsupported = new UnsupportedFeatures(document);
            GltfNodeTree nodes = new GltfNodeTree(document);
            Model model = assemble(document, nodes, unsupported);
            if (nodes.meshNodes().isEmpty()) {
                context.warn("nothing is drawn: its default scene has no meshes");
            } else {
                unsupported.warning().ifPresent(context::warn);
            }
            return model;
        } catch (IllegalArgumentException refusedByBuilder) {
            throw new InputException(
                    Location.of(context.file()), String.valueOf(refusedByBuilder.getMessage()), refusedByBuilder);
        } catch (LinkageError e) {
            throw new InputException(
                    Location.of(context.file()), "the native libraries of assets.gltf cannot load: " + e, e);
        }
    }

    private static Model assemble(GltfDocument document, GltfNodeTree nodes, UnsupportedFeatures unsupported) {
        GltfMaterialReader materials = new GltfMaterialReader(document, unsupported);
        Map<Integer, List<GltfPrimitive>> primitives = ModelSizeCheck.run(document, nodes, materials);
        GltfMeshDecoder decoder = new GltfMeshDecoder(document, nodes, materials);
        Map<PosedMesh, List<GltfMeshDecoder.DecodedPart>> decoded = new HashMap<>();
        Model.Builder model = Model.builder();
        for (GltfNodeTree.MeshNode node : nodes.meshNodes()) {
            List<GltfMeshDecoder.DecodedPart> parts = decoded.computeIfAbsent(
                    node.mesh(),
                    posed -> requireNonNull(primitives.get(posed.mesh())).stream()
                            .map(primitive -> decoder.decode(primitive, posed))
                            .toList());
            for (GltfMeshDecoder.DecodedPart part : parts) {
                // Joints have already put a skinned mesh in the model's space.
                model.add(
                        part.mesh(), part.material(), part.skinned() ? new Matrix4f() : nodes.transform(node.index()));
            }
        }
        return model.build();
    }
}
