package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads {@code .gltf} and {@code .glb} files. */
public final class GltfLoader implements AssetLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("gltf", "glb");
    }

    @Override
    public Model loadModel(LoadContext context) throws IOException {
        Document document = Document.read(context.file());
        try {
            Features features = new Features(document);
            List<Nodes.Placement> placements = Nodes.placements(document);
            Model model = assemble(document, placements, features);
            if (placements.isEmpty()) {
                context.warn("nothing is drawn: its default scene has no meshes");
            } else {
                features.warning().ifPresent(context::warn);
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

    private static Model assemble(Document document, List<Nodes.Placement> placements, Features features) {
        Materials materials = new Materials(document, features);
        Accessors accessors = new Accessors(document);
        Map<Integer, List<Primitive>> byMesh = new LinkedHashMap<>();
        Survey.withinLimits(document, placements, accessors, materials)
                .forEach((mesh, primitives) -> byMesh.put(
                        mesh,
                        primitives.stream()
                                .map(data -> Primitive.read(data, accessors, materials))
                                .toList()));
        Map<Primitive, Mesh> meshes = AssimpDecoder.decode(
                byMesh.values().stream().flatMap(List::stream).toList());
        Model.Builder model = Model.builder();
        for (Nodes.Placement placement : placements) {
            for (Primitive primitive : requireNonNull(byMesh.get(placement.mesh()))) {
                model.add(
                        requireNonNull(meshes.get(primitive)),
                        primitive.surface().material(),
                        placement.transform());
            }
        }
        return model.build();
    }
}
