package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Loads {@code .gltf} and {@code .glb} files. */
public final class GltfLoader implements AssetLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("gltf", "glb");
    }

    @Override
    public Model loadModel(LoadContext context) throws IOException {
        Document document = Document.read(context.file());
        Model model;
        try {
            model = assemble(document);
        } catch (IllegalArgumentException refusedByBuilder) {
            throw new InputException(
                    Location.of(context.file()), String.valueOf(refusedByBuilder.getMessage()), refusedByBuilder);
        } catch (LinkageError e) {
            throw new InputException(
                    Location.of(context.file()), "the native libraries of assets.gltf cannot load: " + e, e);
        }
        if (model.triangleCount() > Limits.PLACED_TRIANGLES) {
            throw document.error("it places more than the limit of " + Limits.PLACED_TRIANGLES + " triangles");
        }
        List<String> leftOut = leftOut(document);
        if (!leftOut.isEmpty()) {
            context.warn("drawn at rest, without its " + String.join(", ", leftOut));
        }
        return model;
    }

    private static Model assemble(Document document) {
        List<Nodes.Placement> placements = Nodes.placements(document);
        Materials materials = new Materials(document);
        Accessors accessors = new Accessors(document);
        Primitive.Budget budget = new Primitive.Budget();
        Map<Integer, List<Primitive>> byMesh = new LinkedHashMap<>();
        int parts = 0;
        for (Nodes.Placement placement : placements) {
            List<Primitive> primitives = byMesh.computeIfAbsent(
                    placement.mesh(),
                    mesh -> document.all("meshes").get(mesh).get("primitives").items().stream()
                            .flatMap(data -> Primitive.read(data, accessors, materials, budget).stream())
                            .toList());
            parts += primitives.size();
            if (parts > Limits.PARTS) {
                throw document.error("it places more than the limit of " + Limits.PARTS + " primitives");
            }
        }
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

    private static List<String> leftOut(Document document) {
        List<String> features = new ArrayList<>(Stream.of("animations", "skins")
                .filter(key -> !document.all(key).isEmpty())
                .toList());
        List<Data> primitives = document.all("meshes").stream()
                .flatMap(mesh -> mesh.get("primitives").items().stream())
                .toList();
        if (primitives.stream().anyMatch(primitive -> primitive.get("targets").isPresent())) {
            features.add("morph targets");
        }
        if (primitives.stream().anyMatch(primitive -> Primitive.mode(primitive) < Primitive.TRIANGLES)) {
            features.add("points and lines");
        }
        return features;
    }
}
