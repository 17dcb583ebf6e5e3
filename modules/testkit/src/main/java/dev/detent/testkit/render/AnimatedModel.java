package dev.detent.testkit.render;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.ModelNode;
import dev.detent.assets.Skin;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Builds a model of one mesh, whose one clip goes evenly from rest to a pose in the first second, and holds that for
 * another. At rest every joint has the identity transform, and every morph weight is 0.
 */
final class AnimatedModel {
    private final Mesh mesh;
    private final List<ClipChannel> channels = new ArrayList<>();
    private Material material =
            Material.builder().unlit(true).baseColor(0, 1, 0, 1).build();

    /** It is an unlit green until it gets another material. */
    AnimatedModel(Mesh.Builder mesh) {
        this.mesh = mesh.build();
    }

    /** A rectangle that faces +Z. Its vertices go anticlockwise from the lower left. */
    static Mesh.Builder rectangle(float left, float bottom, float right, float top) {
        return Mesh.builder(left, bottom, 0, right, bottom, 0, right, top, 0, left, top, 0)
                .normals(forFourVertices(0, 0, 1))
                .indices(0, 1, 2, 0, 2, 3);
    }

    /** Gives four vertices wholly to joint 0. */
    static Mesh.Builder onOneJoint(Mesh.Builder mesh) {
        return mesh.joints(new int[16], forFourVertices(1, 0, 0, 0));
    }

    /** Adds a morph target that moves four vertices alike. */
    static Mesh.Builder withShift(Mesh.Builder mesh, float x, float y, float z) {
        return mesh.addMorphTarget(forFourVertices(x, y, z), new float[0], new float[0]);
    }

    static float[] forFourVertices(float... values) {
        return FloatBuffer.allocate(4 * values.length)
                .put(values)
                .put(values)
                .put(values)
                .put(values)
                .array();
    }

    AnimatedModel material(Material.Builder builder) {
        material = builder.build();
        return this;
    }

    AnimatedModel move(int joint, float x, float y, float z) {
        return animate(1 + joint, ClipChannel.Property.TRANSLATION, new float[3], x, y, z);
    }

    /** Turns a joint by a quarter, from +X to +Y. */
    AnimatedModel turn(int joint) {
        float half = (float) Math.sqrt(0.5);
        return animate(1 + joint, ClipChannel.Property.ROTATION, new float[] {0, 0, 0, 1}, 0, 0, half, half);
    }

    AnimatedModel scale(int joint, float x, float y, float z) {
        return animate(1 + joint, ClipChannel.Property.SCALE, new float[] {1, 1, 1}, x, y, z);
    }

    AnimatedModel morph(float... weights) {
        return animate(0, ClipChannel.Property.MORPH_WEIGHTS, new float[weights.length], weights);
    }

    /** The members of the components that show the model standing in its pose. */
    String posed(RenderFixture fixture) {
        return playing(fixture.model(build()), 1, 0);
    }

    /** Adds an animation component to the members of a mesh component. */
    static String playing(String mesh, double time, double speed) {
        return mesh + "}, {'type': 'animation', 'clip': 0, 'time': " + time + ", 'speed': " + speed;
    }

    /** Node 0 has the mesh, and the joints follow it. */
    Model build() {
        Matrix4fc identity = new Matrix4f();
        Model.Builder model = Model.builder();
        model.addNode(ModelNode.of("mesh", -1, identity)
                .withMorphWeights(new float[mesh.morphTargets().size()]));
        if (mesh.jointsPerVertex() == 0) {
            model.addToNode(0, mesh, material, identity);
        } else {
            IntBuffer joints = mesh.joints();
            int count = 1
                    + IntStream.range(0, joints.limit()).map(joints::get).max().orElseThrow();
            for (int joint = 0; joint < count; joint++) {
                model.addNode(ModelNode.of("joint " + joint, -1, identity));
            }
            model.addSkin(Skin.of(IntStream.rangeClosed(1, count).toArray(), Collections.nCopies(count, identity)));
            model.addSkinned(0, mesh, material, 0);
        }
        return model.addClip(Clip.of("pose", channels)).build();
    }

    private AnimatedModel animate(int node, ClipChannel.Property property, float[] rest, float... posed) {
        float[] keys = FloatBuffer.allocate(3 * rest.length)
                .put(rest)
                .put(posed)
                .put(posed)
                .array();
        channels.add(ClipChannel.of(node, property, ClipChannel.Interpolation.LINEAR, new float[] {0, 1, 2}, keys));
        return this;
    }
}
