package dev.detent.assets.cache;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.ModelLight;
import dev.detent.assets.ModelNode;
import dev.detent.assets.Skin;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Saves the nodes, skins, clips and lights of models by their content. Their factories check what is read. */
final class SavedAnimationData {
    static final List<SavedType<?>> TYPES = List.of(
            SavedType.of("assets.node", ModelNode.class, SavedAnimationData::writeNode, SavedAnimationData::readNode),
            SavedType.of("assets.skin", Skin.class, SavedAnimationData::writeSkin, SavedAnimationData::readSkin),
            SavedType.of("assets.clip", Clip.class, SavedAnimationData::writeClip, SavedAnimationData::readClip),
            SavedType.of(
                    "assets.channel",
                    ClipChannel.class,
                    SavedAnimationData::writeChannel,
                    SavedAnimationData::readChannel),
            SavedType.of(
                    "assets.light", ModelLight.class, SavedAnimationData::writeLight, SavedAnimationData::readLight));

    private static final int MATRIX = 16;

    private SavedAnimationData() {}

    static void writeMatrix(SaveWriter out, String name, Matrix4fc matrix) {
        out.floats(name, matrix.get(new float[MATRIX]));
    }

    static Matrix4f readMatrix(SaveReader in, String name) {
        return new Matrix4f().set(in.finiteFloats(name, MATRIX));
    }

    /** A node is saved in the form that it was made from, since the other is only derived, with rounding. */
    private static void writeNode(SaveWriter out, ModelNode node) {
        out.text("name", node.name());
        out.number("parent", node.parent());
        out.floats("morphWeights", node.morphWeights());
        Quaternionfc rotation = node.rotation();
        Matrix4f composed = new Matrix4f()
                .translationRotateScale(node.translation(), new Quaternionf(rotation).normalize(), node.scale());
        if (Arrays.equals(composed.get(new float[MATRIX]), node.transform().get(new float[MATRIX]))) {
            writeVector(out, "translation", node.translation());
            out.floats("rotation", rotation.x(), rotation.y(), rotation.z(), rotation.w());
            writeVector(out, "scale", node.scale());
        } else {
            writeMatrix(out, "transform", node.transform());
        }
    }

    private static ModelNode readNode(SaveReader in) {
        String name = in.text("name");
        int parent = in.integer("parent", -1, Integer.MAX_VALUE);
        float[] weights = in.anyFloats("morphWeights");
        if (in.has("transform")) {
            return ModelNode.of(name, parent, readMatrix(in, "transform")).withMorphWeights(weights);
        }
        float[] rotation = in.finiteFloats("rotation", 4);
        return ModelNode.of(
                        name,
                        parent,
                        readVector(in, "translation"),
                        new Quaternionf(rotation[0], rotation[1], rotation[2], rotation[3]),
                        readVector(in, "scale"))
                .withMorphWeights(weights);
    }

    private static void writeSkin(SaveWriter out, Skin skin) {
        float[] binds = new float[MATRIX * skin.jointCount()];
        for (int joint = 0; joint < skin.jointCount(); joint++) {
            skin.inverseBind(joint).get(binds, MATRIX * joint);
        }
        out.ints("nodes", IntStream.range(0, skin.jointCount()).map(skin::node).toArray());
        out.floats("inverseBinds", binds);
    }

    private static Skin readSkin(SaveReader in) {
        int[] nodes = in.ints("nodes");
        float[] binds = in.finiteFloats("inverseBinds", MATRIX * nodes.length);
        return Skin.of(
                nodes,
                IntStream.range(0, nodes.length)
                        .mapToObj(joint -> new Matrix4f().set(binds, MATRIX * joint))
                        .toList());
    }

    private static void writeClip(SaveWriter out, Clip clip) {
        out.text("name", clip.name());
        out.objects("channels", clip.channels());
    }

    private static Clip readClip(SaveReader in) {
        return Clip.of(in.text("name"), in.objects("channels", ClipChannel.class));
    }

    private static void writeChannel(SaveWriter out, ClipChannel channel) {
        out.number("node", channel.node());
        out.constant("property", channel.property());
        out.constant("interpolation", channel.interpolation());
        out.floats("times", channel.times());
        out.floats("values", channel.values());
    }

    private static ClipChannel readChannel(SaveReader in) {
        return ClipChannel.of(
                in.integer("node", Integer.MIN_VALUE, Integer.MAX_VALUE),
                in.constant("property", ClipChannel.Property.class),
                in.constant("interpolation", ClipChannel.Interpolation.class),
                in.anyFloats("times"),
                in.anyFloats("values"));
    }

    private static void writeLight(SaveWriter out, ModelLight light) {
        out.number("node", light.node());
        out.constant("kind", light.kind());
        writeVector(out, "color", light.color());
        out.number("intensity", light.intensity());
        out.number("range", light.range());
        out.number("innerAngle", light.innerAngle());
        out.number("outerAngle", light.outerAngle());
    }

    private static ModelLight readLight(SaveReader in) {
        return ModelLight.of(
                        in.integer("node", Integer.MIN_VALUE, Integer.MAX_VALUE),
                        in.constant("kind", ModelLight.Kind.class),
                        readVector(in, "color"),
                        in.finiteFloat("intensity"))
                .withRange(in.anyFloat("range"))
                .withCone(in.finiteFloat("innerAngle"), in.finiteFloat("outerAngle"));
    }

    private static void writeVector(SaveWriter out, String name, Vector3fc vector) {
        out.floats(name, vector.x(), vector.y(), vector.z());
    }

    private static Vector3f readVector(SaveReader in, String name) {
        return new Vector3f(in.finiteFloats(name, 3));
    }
}
