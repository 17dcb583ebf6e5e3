package com.example.courier.model;

import com.example.courier.model.Clips.Clip;
import com.example.courier.model.MeshBuilder.Vertex;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AnimationModel.Interpolation;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.creation.AccessorModels;
import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.MaterialBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveBuilder;
import de.javagl.jgltf.model.impl.DefaultAccessorModel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel.DefaultChannel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel.DefaultSampler;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.impl.DefaultSkinModel;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.GltfModelWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Puts the bones, the figure and the clips together as a binary glTF file. */
final class CourierModel {
    private static final int KEYS_PER_SECOND = 30;

    private final GltfModelBuilder gltf = GltfModelBuilder.create();
    private final List<DefaultNodeModel> joints = new ArrayList<>();
    private final MaterialModel material =
            MaterialBuilder.create().setMetallicRoughnessFactors(0, 0.8f).build();

    private CourierModel() {
        for (Bone bone : Bone.ALL) {
            joints.add(node(bone.name(), bone.parent(), bone.offset()));
        }
        DefaultSceneModel scene = new DefaultSceneModel();
        scene.addNode(joints.get(0));
        scene.addNode(body());
        NodeModel eyes = facePart("eyes", Figure.eyes(), Figure::blink);
        NodeModel mouth = facePart("mouth", Figure.mouth(), Figure::smile);
        gltf.addSceneModel(scene);

        Clips.ALL.forEach(this::addClip);
        addMorphClip("Blink", eyes, List.of(0f, 2.6f, 2.67f, 2.72f, 2.85f), List.of(0f, 0f, 1f, 1f, 0f));
        addMorphClip("Smile", mouth, List.of(0f, 0.2f, 2f, 2.5f), List.of(0f, 1f, 1f, 0f));
    }

    static byte[] glb() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new GltfModelWriter().writeBinary(new CourierModel().gltf.build(), bytes);
        return bytes.toByteArray();
    }

    private NodeModel body() {
        MeshBuilder mesh = Figure.body();
        ByteBuffer bones = Buffers.create(4 * mesh.vertices().size());
        for (Vertex vertex : mesh.vertices()) {
            // glTF wants joint 0 wherever the weight is 0.
            float share = vertex.weights().share();
            bones.put((byte) (share < 1 ? vertex.weights().first().index() : 0))
                    .put((byte) (share > 0 ? vertex.weights().second().index() : 0))
                    .putShort((short) 0);
        }
        DefaultMeshPrimitiveModel primitive = primitive(mesh);
        primitive.putAttribute(
                "JOINTS_0", AccessorModels.create(GltfConstants.GL_UNSIGNED_BYTE, "VEC4", false, bones.flip()));
        primitive.putAttribute("WEIGHTS_0", floats("VEC4", mesh.vertices(), vertex ->
                new float[] {1 - vertex.weights().share(), vertex.weights().share(), 0, 0}));

        DefaultSkinModel skin = new DefaultSkinModel();
        joints.forEach(skin::addJoint);
        skin.setInverseBindMatrices(floats(
                "MAT4",
                Bone.ALL,
                bone -> new Matrix4f().translation(bone.rest()).invertAffine().get(new float[16])));
        DefaultNodeModel node = new DefaultNodeModel();
        node.setName("body");
        node.setSkinModel(skin);
        return withMesh(node, primitive);
    }

    private NodeModel facePart(String name, MeshBuilder mesh, Function<Vector3fc, Vector3fc> morph) {
        DefaultMeshPrimitiveModel primitive = primitive(mesh);
        primitive.addTarget(Map.of(
                "POSITION", floats("VEC3", mesh.vertices(), vertex -> xyz(morph.apply(vertex.position())))));
        Bone head = Bone.named("head");
        return withMesh(node(name, head, head.rest().negate(new Vector3f())), primitive);
    }

    private DefaultMeshPrimitiveModel primitive(MeshBuilder mesh) {
        DefaultMeshPrimitiveModel primitive = MeshPrimitiveBuilder.create()
                .setIntIndicesAsShort(IntBuffer.wrap(
                        mesh.indices().stream().mapToInt(index -> index).toArray()))
                .addAttribute("POSITION", floats("VEC3", mesh.vertices(), vertex -> xyz(vertex.position())))
                .addAttribute("NORMAL", floats("VEC3", mesh.vertices(), vertex -> xyz(vertex.normal())))
                .addAttribute("COLOR_0", floats("VEC3", mesh.vertices(), vertex -> xyz(vertex.color())))
                .build();
        primitive.setMaterialModel(material);
        return primitive;
    }

    private void addClip(Clip clip) {
        List<Float> times = IntStream.rangeClosed(0, Math.round(clip.seconds() * KEYS_PER_SECOND))
                .mapToObj(key -> (float) key / KEYS_PER_SECOND)
                .toList();
        List<Pose> poses = times.stream().map(clip.pose()).toList();
        AccessorModel input = scalars(times);
        DefaultAnimationModel animation = new DefaultAnimationModel();
        for (Bone bone : Bone.ALL.stream().filter(clip.moves()).toList()) {
            NodeModel joint = joints.get(bone.index());
            animation.addChannel(channel(joint, "rotation", input, floats("VEC4", poses, pose -> {
                Quaternionf rotation = pose.localRotation(bone).normalize(new Quaternionf());
                return new float[] {rotation.x, rotation.y, rotation.z, rotation.w};
            })));
            if (bone.equals(Pose.HIPS)) {
                AccessorModel positions = floats("VEC3", poses, pose -> xyz(pose.localPosition(bone)));
                animation.addChannel(channel(joint, "translation", input, positions));
            }
        }
        animation.setName(clip.name());
        gltf.addAnimationModel(animation);
    }

    private void addMorphClip(String name, NodeModel node, List<Float> times, List<Float> weights) {
        DefaultAnimationModel animation = new DefaultAnimationModel();
        animation.addChannel(channel(node, "weights", scalars(times), scalars(weights)));
        animation.setName(name);
        gltf.addAnimationModel(animation);
    }

    private DefaultNodeModel node(String name, Bone parent, Vector3fc offset) {
        DefaultNodeModel node = new DefaultNodeModel();
        node.setName(name);
        node.setTranslation(xyz(offset));
        if (parent != null) {
            joints.get(parent.index()).addChild(node);
        }
        return node;
    }

    private static NodeModel withMesh(DefaultNodeModel node, DefaultMeshPrimitiveModel primitive) {
        DefaultMeshModel mesh = new DefaultMeshModel();
        mesh.addMeshPrimitiveModel(primitive);
        node.addMeshModel(mesh);
        return node;
    }

    private static DefaultChannel channel(NodeModel node, String path, AccessorModel times, AccessorModel values) {
        return new DefaultChannel(new DefaultSampler(times, Interpolation.LINEAR, values), node, path);
    }

    private static AccessorModel scalars(List<Float> values) {
        return floats("SCALAR", values, value -> new float[] {value});
    }

    private static <T> DefaultAccessorModel floats(String type, List<T> items, Function<T, float[]> values) {
        List<float[]> rows = items.stream().map(values).toList();
        FloatBuffer all = FloatBuffer.allocate(rows.size() * rows.get(0).length);
        for (float[] row : rows) {
            for (float value : row) {
                // An accessor's bounds are written as text, and JDKs disagree on the last digit of some long fractions.
                all.put(Math.round(value * 1e6) / 1e6f);
            }
        }
        return AccessorModels.create(GltfConstants.GL_FLOAT, type, false, Buffers.createByteBufferFrom(all.flip()));
    }

    private static float[] xyz(Vector3fc vector) {
        return new float[] {vector.x(), vector.y(), vector.z()};
    }
}
