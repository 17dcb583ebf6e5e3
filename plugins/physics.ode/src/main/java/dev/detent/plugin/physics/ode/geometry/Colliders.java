package dev.detent.plugin.physics.ode.geometry;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Makes colliders from shapes. The work on a hull or a mesh is shared for as long as the shape lives. */
public final class Colliders {
    private final Map<HullShape, Convex> hulls = new WeakHashMap<>();
    private final Map<MeshShape, TriangleTree> meshes = new WeakHashMap<>();

    public Collider of(Shape shape) {
        if (shape instanceof MeshShape mesh) {
            return new Collider(
                    List.of(), meshes.computeIfAbsent(mesh, key -> new TriangleTree(key.points(), key.indices())));
        }
        if (shape instanceof CompoundShape compound) {
            List<Convex> pieces = compound.parts().stream()
                    .map(part -> convex(part.shape(), part.position(), part.rotation()))
                    .toList();
            return new Collider(pieces, null);
        }
        return new Collider(List.of(convex(shape)), null);
    }

    public Convex convex(Shape shape, Vector3fc position, Quaternionfc rotation) {
        return convex(shape).placed(new Vector3d(position), new Quaterniond(rotation).normalize());
    }

    private Convex convex(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return Convex.box(box.x(), box.y(), box.z());
        }
        if (shape instanceof Shape.Sphere sphere) {
            return Convex.ball(new Vector3d(), sphere.radius());
        }
        if (shape instanceof Shape.Capsule capsule) {
            return Convex.capsule(capsule.radius(), capsule.height());
        }
        return hulls.computeIfAbsent((HullShape) shape, hull -> Convex.hull(hull.points(), hull.indices()));
    }
}
