package dev.detent.render;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.ModelNode;
import dev.detent.assets.Skin;
import dev.detent.engine.Engine;
import dev.detent.world.ComponentSpec;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;

/**
 * Scenes with a small figure. Its skinned body and its skinned cape have a vertex on the hips, one on the arm and one
 * on both. The arm holds a rigid sword, and the face has a morph target. The backend "able" deforms meshes, and "plain"
 * does not.
 */
abstract class FigureFixture extends SceneFixture {
    static final int HIPS = 0;
    static final int ARM = 1;
    static final int SWORD = 2;
    static final int FACE = 3;
    static final String CAMERA = "{'name': 'eye', 'position': [0, 1, 10], 'components': [{'type': 'camera'}]}";
    private static final float[] NORMALS = {0, 0, 1, 0, 0, 1, 0, 0, 1};
    static final Mesh BODY = skinned(0);
    static final Mesh CAPE = skinned(-0.5f);
    static final Mesh BLADE = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 0.25f, 0).build();
    static final Mesh MASK = Mesh.builder(0, 0, 0, 0.5f, 0, 0, 0, 0.5f, 0)
            .normals(NORMALS)
            .addMorphTarget(new float[] {0, 0, 0, 0, 0, 2, 0, 0, 0}, new float[0], new float[0])
            .build();

    Path file;
    Model model = figure().build();
    Supplier<Model> loading = () -> model;

    @BeforeEach
    void writeFile() throws IOException {
        file = Files.writeString(folder.resolve("figure.fake"), "");
    }

    static Model.Builder figure() {
        Material material = Material.builder().build();
        Model.Builder figure = Model.builder()
                .addNode(ModelNode.of("hips", -1, new Matrix4f()))
                .addNode(ModelNode.of("arm", HIPS, new Matrix4f().translation(0, 1, 0)))
                .addNode(ModelNode.of("sword", ARM, new Matrix4f().translation(0, 1, 0)))
                .addNode(ModelNode.of("face", HIPS, new Matrix4f().translation(-1, 0, 0))
                        .withMorphWeights(0));
        for (int copy = 0; copy < 2; copy++) {
            figure.addSkin(
                    Skin.of(new int[] {HIPS, ARM}, List.of(new Matrix4f(), new Matrix4f().translation(0, -1, 0))));
        }
        return figure.addSkinned(HIPS, BODY, material, 0)
                .addSkinned(HIPS, CAPE, material, 1)
                .addToNode(SWORD, BLADE, material, new Matrix4f().translation(0, 0, 0.25f))
                .addToNode(FACE, MASK, material, new Matrix4f());
    }

    static String figure(String name, String position, String keys) {
        return "{'name': '" + name + "', 'position': [" + position
                + "], 'components': [{'type': 'mesh', 'file': 'figure.fake'" + keys + "}]}";
    }

    @Override
    Engine.Builder scene(String backend, String actors) {
        Set<RenderCapability> plain = EnumSet.complementOf(EnumSet.of(RenderCapability.DEFORMATION));
        return super.scene(backend, actors)
                .provider(RenderBackend.class, new RecordingBackend("plain", plain))
                .provider(AssetLoader.class, new AssetLoader() {
                    @Override
                    public Set<String> extensions() {
                        return Set.of("fake");
                    }

                    @Override
                    public Model loadModel(LoadContext context) {
                        return loading.get();
                    }
                });
    }

    FakePose animate(String name) {
        FakePose pose = new FakePose(file, model);
        actor(name).addComponent(ComponentSpec.of("pose", FakePose.class, context -> pose));
        return pose;
    }

    /** The corners in the world of the triangles that some draws give, as a backend would find them. */
    static List<Vector3f> corners(Snapshot snapshot, List<Draw> draws) {
        FloatBuffer rows = FloatBuffer.allocate(4 * snapshot.poses().rowCount());
        snapshot.poses().copyRows(rows);
        List<Vector3f> corners = new ArrayList<>();
        for (Draw draw : draws) {
            for (int instance = draw.first(); instance < draw.first() + draw.count(); instance++) {
                Mesh mesh = draw.batch().mesh();
                if (isDeformed(mesh)) {
                    int[] offsets = poseOffsets(draw.batch(), instance);
                    mesh = mesh.posed(
                            Arrays.copyOfRange(
                                    rows.array(),
                                    4 * offsets[0],
                                    4 * offsets[0] + (mesh.jointsPerVertex() > 0 ? 24 : 0)),
                            Arrays.copyOfRange(
                                    rows.array(),
                                    4 * offsets[1],
                                    4 * offsets[1] + mesh.morphTargets().size()));
                }
                Matrix4f transform = draw.batch().transform(instance, new Matrix4f());
                for (IntBuffer indices = mesh.indices(); indices.hasRemaining(); ) {
                    corners.add(new Vector3f(3 * indices.get(), mesh.positions()).mulPosition(transform));
                }
            }
        }
        return corners;
    }

    static boolean isDeformed(Mesh mesh) {
        return mesh.jointsPerVertex() > 0 || !mesh.morphTargets().isEmpty();
    }

    static int[] poseOffsets(Batch batch, int instance) {
        IntBuffer offsets = IntBuffer.allocate(2);
        batch.copyPoseOffsets(instance, 1, offsets);
        return offsets.array();
    }

    private static Mesh skinned(float z) {
        return Mesh.builder(0, 0, z, 1, 1, z, 0, 2, z)
                .normals(NORMALS)
                .joints(
                        new int[] {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0},
                        new float[] {1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0})
                .build();
    }
}
