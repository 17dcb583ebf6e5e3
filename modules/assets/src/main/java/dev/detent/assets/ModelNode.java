package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One node of a model's tree, such as a bone. Its transform is relative to its parent. Immutable, and safe on any
 * thread.
 */
public final class ModelNode {
    private static final float UNIT_ROUNDING = 1e-6f;

    private final String name;
    private final int parent;
    private final Vector3fc translation;
    private final Quaternionfc rotation;
    private final Vector3fc scale;
    private final Matrix4fc transform;
    private final float[] morphWeights;

    private ModelNode(
            String name,
            int parent,
            Vector3fc translation,
            Quaternionfc rotation,
            Vector3fc scale,
            Matrix4fc transform,
            float[] morphWeights) {
        if (parent < -1 || !transform.isFinite() || !rotation.isFinite()) {
            throw new IllegalArgumentException(
                    "node " + Data.of(name) + " needs a parent from -1 on and a finite transform");
        }
        this.name = requireNonNull(name, "name");
        this.parent = parent;
        this.translation = translation;
        this.rotation = rotation;
        this.scale = scale;
        this.transform = transform;
        this.morphWeights = morphWeights;
    }

    /**
     * A node that is scaled, then rotated, and then translated.
     *
     * @param parent see {@link #parent}
     * @throws IllegalArgumentException if a number is not finite
     */
    public static ModelNode of(String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
        // A rotation that is a unit but for rounding is kept, so that a saved node is made again with the same bits.
        Quaternionf unit = new Quaternionf(rotation);
        if (!(Math.abs(unit.lengthSquared() - 1) <= UNIT_ROUNDING)) {
            unit.normalize();
        }
        Matrix4f transform =
                new Matrix4f().translationRotateScale(translation, new Quaternionf(unit).normalize(), scale);
        return new ModelNode(
                name, parent, new Vector3f(translation), unit, new Vector3f(scale), transform, new float[0]);
    }

    /** A node with any affine transform. If a clip moves it, it loses any shear. */
    public static ModelNode of(String name, int parent, Matrix4fc transform) {
        Vector3f scale = transform.getScale(new Vector3f());
        scale.x *= transform.determinant3x3() < 0 ? -1 : 1;
        Matrix3f axes = transform.get3x3(new Matrix3f()).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
        Quaternionf rotation = axes.getNormalizedRotation(new Quaternionf()).normalize();
        return new ModelNode(
                name,
                parent,
                transform.getTranslation(new Vector3f()),
                rotation.isFinite() ? rotation : new Quaternionf(),
                scale,
                new Matrix4f(transform),
                new float[0]);
    }

    /** The same node with a weight for each morph target of its meshes. */
    public ModelNode withMorphWeights(float... weights) {
        FiniteNumbers.require("the morph weights", weights);
        return new ModelNode(name, parent, translation, rotation, scale, transform, weights.clone());
    }

    /** Its name, which may be empty, and which other nodes may have too. */
    public String name() {
        return name;
    }

    /** The index of its parent in {@link Model#nodes}, which is lower than its own; -1 for a root. */
    public int parent() {
        return parent;
    }

    /** Its translation where no clip moves it. */
    public Vector3fc translation() {
        return translation;
    }

    /** Its rotation where no clip turns it. */
    public Quaternionfc rotation() {
        return rotation;
    }

    /** Its scale where no clip changes it. */
    public Vector3fc scale() {
        return scale;
    }

    /** Its whole transform where no clip changes it. */
    public Matrix4fc transform() {
        return transform;
    }

    /** A copy of the weights that its morph targets have where no clip changes them; empty if it has no targets. */
    public float[] morphWeights() {
        return morphWeights.clone();
    }
}
