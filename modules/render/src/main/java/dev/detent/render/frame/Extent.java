package dev.detent.render.frame;

import dev.detent.assets.Bounds;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes of some space, which grows to hold what it is given. */
final class Extent {
    final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    /** Is shown one instance's box, which is only valid during the call. */
    interface Visitor {
        void visit(InstanceBatch batch, int instance, Extent box);
    }

    /** Shows a visitor the box of each instance, in the space that an affine transform of the world gives. */
    static void ofEach(List<InstanceBatch> batches, Matrix4fc space, Visitor visitor) {
        Matrix4f transform = new Matrix4f();
        Extent box = new Extent();
        for (InstanceBatch batch : batches) {
            Bounds bounds = batch.mesh().bounds();
            for (int i = 0; i < batch.count(); i++) {
                space.mul(batch.transform(i, transform), transform)
                        .transformAab(bounds.min(), bounds.max(), box.min, box.max);
                visitor.visit(batch, i, box);
            }
        }
    }

    static Extent ofAll(List<InstanceBatch> batches, Matrix4fc space) {
        Extent all = new Extent();
        ofEach(batches, space, (batch, instance, box) -> all.add(box));
        return all;
    }

    void add(Extent other) {
        min.min(other.min);
        max.max(other.max);
    }

    void add(Vector3fc point) {
        min.min(point);
        max.max(point);
    }

    boolean isEmpty() {
        return !(min.x <= max.x && min.y <= max.y && min.z <= max.z);
    }

    boolean overlapsInXy(Extent other) {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y;
    }
}
