package dev.detent.plugin.physics.ode.geometry;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HeightField;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Makes colliders from shapes. What it builds for a hull or a mesh is cached for as long as the shape lives. */
public final class ColliderFactory {
    /** Queries on many threads look their hulls up here. Only that look-up takes the lock. */
    private final Map<Shape, ConvexShape> hulls = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<MeshShape, TriangleAabbTree> meshes = new WeakHashMap<>();

    public BodyCollider of(Shape shape) {
        if (shape instanceof HeightField field) {
            return of(field.toMesh());
        }
        if (shape instanceof MeshShape mesh) {
            return new BodyCollider(
                    List.of(), meshes.computeIfAbsent(mesh, key -> new TriangleAabbTree(key.points(), key.indices())));
        }
        if (shape instanceof CompoundShape compound) {
            List<ConvexShape> pieces = compound.parts().stream()
                    .map(part -> convex(part.shape(), part.position(), part.rotation()))
                    .toList();
            return new BodyCollider(pieces, null);
        }
        return new BodyCollider(List.of(convex(shape)), null);
    }

    public ConvexShape convex(Shape shape, Vector3fc position, Quaternionfc rotation) {
        return convex(shape).transformed(new Vector3d(position), new Quaterniond(rotation).normalize());
    }

    private ConvexShape convex(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return ConvexShape.box(box.x(), box.y(), box.z());
        }
        if (shape instanceof Shape.Sphere sphere) {
            return ConvexShape.sphere(new Vector3d(), sphere.radius());
        }
        if (shape instanceof Shape.Capsule capsule) {
            return ConvexShape.capsule(capsule.radius(), capsule.height());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return hulls.computeIfAbsent(cylinder, key -> ConvexShape.cylinder(cylinder));
        }
        HullShape hull = (HullShape) shape;
        return hulls.computeIfAbsent(hull, key -> ConvexShape.hull(hull.points(), hull.indices()));
    }
}
