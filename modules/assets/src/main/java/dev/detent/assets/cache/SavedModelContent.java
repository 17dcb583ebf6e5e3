package dev.detent.assets.cache;

import dev.detent.assets.Clip;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLight;
import dev.detent.assets.ModelNode;
import dev.detent.assets.Skin;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.lang.reflect.Constructor;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Saves a model that was made in code, and single parts of any model, by their content. */
final class SavedModelContent {
    private SavedModelContent() {}

    /** What a part's default pose is computed from. */
    private record PoseInputs(Mesh unposed, int skin, FloatBuffer morphWeights) {}

    static void writeModel(SaveWriter out, Model model) {
        out.objects("parts", model.parts());
        if (!model.nodes().isEmpty() || !model.clips().isEmpty()) {
            out.objects("nodes", model.nodes());
            out.objects("skins", model.skins());
            out.objects("clips", model.clips());
            out.objects("lights", model.lights());
        }
    }

    static Model readModel(SaveReader in) {
        Model.Builder model = Model.builder();
        List<ModelNode> nodes = listOf(in, "nodes", ModelNode.class);
        List<Skin> skins = listOf(in, "skins", Skin.class);
        nodes.forEach(model::addNode);
        skins.forEach(model::addSkin);
        listOf(in, "clips", Clip.class).forEach(model::addClip);
        listOf(in, "lights", ModelLight.class).forEach(model::addLight);
        Map<Mesh, PoseInputs> poses = new HashMap<>();
        for (Model.Part part : in.objects("parts", Model.Part.class)) {
            int skin = part.skin().map(skins::indexOf).orElse(-1);
            if (part.node() >= nodes.size()) {
                throw in.error("a part's node is not in its model");
            }
            // Each pose is computed again. It must be in the save too, or a small one could ask for any number.
            PoseInputs inputs = inputsOf(part, skin, nodes);
            if (isDeformable(part)
                    && !poses.computeIfAbsent(part.mesh(), unused -> inputs).equals(inputs)) {
                throw in.error("parts with different poses share a mesh");
            }
            if (part.node() < 0) {
                model.add(part.mesh(), part.material(), part.transform());
            } else if (part.skin().isPresent()) {
                model.addSkinned(part.node(), part.unposedMesh(), part.material(), skin);
            } else {
                model.addToNode(part.node(), part.unposedMesh(), part.material(), part.transformInNode());
            }
        }
        return model.build();
    }

    static void writePart(SaveWriter out, Model.Part part) {
        out.object("mesh", part.mesh());
        out.object("material", part.material());
        SavedAnimationData.writeMatrix(out, "transform", part.transform());
        if (part.node() >= 0) {
            out.number("node", part.node());
            out.object("unposedMesh", part.unposedMesh());
            SavedAnimationData.writeMatrix(out, "transformInNode", part.transformInNode());
            out.object("skin", part.skin().orElse(null));
        }
    }

    static Model.Part readPart(SaveReader in) {
        Model.Part still = Model.builder()
                .add(
                        in.object("mesh", Mesh.class),
                        in.object("material", Material.class),
                        SavedAnimationData.readMatrix(in, "transform"))
                .build()
                .parts()
                .get(0);
        if (!in.has("node")) {
            return still;
        }
        Mesh unposed = in.object("unposedMesh", Mesh.class);
        Skin skin = in.objectOrNull("skin", Skin.class);
        if (unposed.vertexCount() != still.mesh().vertexCount() || (skin != null) != (unposed.jointsPerVertex() > 0)) {
            throw in.error("a part's meshes and skin do not fit each other");
        }
        int node = in.integer("node", 0, Integer.MAX_VALUE);
        return inNode(still, unposed, node, SavedAnimationData.readMatrix(in, "transformInNode"), skin);
    }

    /** A game may hold a part without its model. No builder can make that again, and users have no need to. */
    private static Model.Part inNode(Model.Part still, Mesh unposed, int node, Matrix4fc inNode, @Nullable Skin skin) {
        try {
            Constructor<Model.Part> constructor = Model.Part.class.getDeclaredConstructor(
                    Mesh.class, Material.class, Matrix4fc.class, Mesh.class, int.class, Matrix4fc.class, Skin.class);
            constructor.setAccessible(true);
            return constructor.newInstance(
                    still.mesh(), still.material(), still.transform(), unposed, node, inNode, skin);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The constructor of Model.Part has changed.", e);
        }
    }

    private static boolean isDeformable(Model.Part part) {
        return part.skin().isPresent() || !part.unposedMesh().morphTargets().isEmpty();
    }

    private static PoseInputs inputsOf(Model.Part part, int skin, List<ModelNode> nodes) {
        boolean morphed = !part.unposedMesh().morphTargets().isEmpty();
        return new PoseInputs(
                part.unposedMesh(),
                skin,
                FloatBuffer.wrap(morphed ? nodes.get(part.node()).morphWeights() : new float[0]));
    }

    private static <T> List<T> listOf(SaveReader in, String name, Class<T> type) {
        return in.has(name) ? in.objects(name, type) : List.of();
    }
}
