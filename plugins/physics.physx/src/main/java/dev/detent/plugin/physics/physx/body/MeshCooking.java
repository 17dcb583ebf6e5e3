package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxBounds3;
import physx.common.PxQuat;
import physx.common.PxRefCounted;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMesh;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxMeshScale;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshGeometry;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;

/**
 * Makes PhysX's geometry for shapes. Hulls and meshes must first be cooked into PhysX's own form, which is done once
 * for all users of a shape.
 */
public final class MeshCooking implements AutoCloseable {
    /** PhysX's default, which suits a hull of about a metre. */
    private static final float PLANE_TOLERANCE = 0.0007f;

    /** Every cylinder is this hull, scaled. Cooking a long or a flat one by itself would merge its sides. */
    private static final HullShape UNIT_CYLINDER = new Shape.Cylinder(1, 1).toHull();

    private final PxCookingParams parameters;
    private final RefCountedCache<Shape, PxRefCounted> cache = new RefCountedCache<>(this::cook, PxRefCounted::release);
    private final NativeArguments arguments = new NativeArguments();
    private boolean hasMeshes;

    public MeshCooking(PxTolerancesScale tolerances) {
        parameters = new PxCookingParams(tolerances);
    }

    /** Cooks what a shape needs, and keeps it until {@link #release}. If that fails, it keeps nothing. */
    public void acquire(Shape shape) {
        if (shape instanceof CompoundShape compound) {
            List<CompoundShape.Part> parts = compound.parts();
            int acquired = 0;
            try {
                for (; acquired < parts.size(); acquired++) {
                    acquire(parts.get(acquired).shape());
                }
            } catch (RuntimeException e) {
                parts.subList(0, acquired).forEach(part -> release(part.shape()));
                throw e;
            }
        } else if (needsCooking(shape)) {
            cache.acquire(shape instanceof Shape.Cylinder ? UNIT_CYLINDER : shape);
            hasMeshes |= shape instanceof MeshShape;
        }
    }

    public void release(Shape shape) {

        if (shape instanceof CompoundShape compound) {
            compound.parts().forEach(part -> release(part.shape()));
        } else if (needsCooking(shape)) {
            cache.release(shape instanceof Shape.Cylinder ? UNIT_CYLINDER : shape);
        }
    }

    /** Whether a mesh has ever been cooked. */
    public boolean hasMeshes() {
        return hasMeshes;
    }

    /** The geometry of an acquired shape that is no compound. The caller destroys it. */
    public PxGeometry geometry(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return new PxBoxGeometry(box.x() / 2, box.y() / 2, box.z() / 2);
        }
        if (shape instanceof Shape.Sphere sphere) {
            return new PxSphereGeometry(sphere.radius());
        }
        if (shape instanceof Shape.Capsule capsule) {
            float halfLength = capsule.height() / 2 - capsule.radius();
            return halfLength > 0
                    ? new PxCapsuleGeometry(capsule.radius(), halfLength)
                    : new PxSphereGeometry(capsule.radius());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return cylinder(cylinder.radius(), cylinder.height());
        }
        PxRefCounted cooked = cache.get(shape);
        return cooked instanceof PxConvexMesh hull
                ? new PxConvexMeshGeometry(hull)
                : new PxTriangleMeshGeometry((PxTriangleMesh) cooked);
    }

    /** As {@link #geometry}, for a convex shape that is larger by about a margin on every side. */
    public PxGeometry inflatedGeometry(Shape shape, float margin) {
        if (shape instanceof Shape.Box box) {
            return new PxBoxGeometry(box.x() / 2 + margin, box.y() / 2 + margin, box.z() / 2 + margin);
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return cylinder(cylinder.radius() + margin, cylinder.height() + 2 * margin);
        }
        PxGeometry geometry = geometry(shape);
        if (geometry instanceof PxSphereGeometry sphere) {
            sphere.setRadius(sphere.getRadius() + margin);
        } else if (geometry instanceof PxCapsuleGeometry capsule) {
            capsule.setRadius(capsule.getRadius() + margin);
        } else {
            PxConvexMeshGeometry hull = (PxConvexMeshGeometry) geometry;
            setScale(hull, inflationScale(hull.getConvexMesh(), margin));
        }
        return geometry;
    }

    /**
     * The pose for a part's {@link #inflatedGeometry}, from its cached pose. A hull is scaled about its origin, not its
     * centre, so it must be shifted back.
     */
    public PxTransform inflatedPose(ColliderPart part, float margin) {
        Vector3f position = new Vector3f(part.position);
        if (part.centre != null) {
            Vector3f factors = inflationScale((PxConvexMesh) cache.get(part.shape), margin);
            position.sub(factors.sub(1, 1, 1).mul(part.centre).rotate(part.rotation));
        }
        return arguments.pose(position, part.rotation);
    }

    /** The rotation to give a shape's geometry: PhysX lays capsules along X. */
    public static Quaternionfc geometryRotation(Shape shape, Quaternionfc rotation) {
        float half = (float) Math.sqrt(0.5);
        return shape instanceof Shape.Capsule ? rotation.mul(0, 0, half, half, new Quaternionf()) : rotation;
    }

    @Override
    public void close() {
        cache.forEach(PxRefCounted::release);
        parameters.destroy();
        arguments.close();
    }

    private PxGeometry cylinder(float radius, float height) {
        PxConvexMeshGeometry hull = new PxConvexMeshGeometry((PxConvexMesh) cache.get(UNIT_CYLINDER));
        setScale(hull, new Vector3f(radius, height, radius));
        return hull;
    }

    private static void setScale(PxConvexMeshGeometry hull, Vector3f factors) {
        PxVec3 scale = new PxVec3(factors.x, factors.y, factors.z);
        PxQuat axes = new PxQuat(0, 0, 0, 1);
        PxMeshScale stretch = new PxMeshScale(scale, axes);
        hull.setScale(stretch);
        stretch.destroy();
        axes.destroy();
        scale.destroy();
    }

    private static Vector3f inflationScale(PxConvexMesh hull, float margin) {
        PxBounds3 bounds = hull.getLocalBounds();
        Vector3f size = NativeMemory.read(bounds.getMaximum(), new Vector3f())
                .sub(NativeMemory.read(bounds.getMinimum(), new Vector3f()));
        return new Vector3f(2 * margin).add(size).div(size);
    }

    private static boolean needsCooking(Shape shape) {
        return shape instanceof HullShape || shape instanceof Shape.Cylinder || shape instanceof MeshShape;
    }

    private PxRefCounted cook(Shape shape) {
        return shape instanceof HullShape hull ? cookHull(hull) : cookMesh((MeshShape) shape);
    }

    private PxRefCounted cookHull(HullShape hull) {
        PxArray_PxVec3 points = copy(hull.points());
        PxConvexMeshDesc description = new PxConvexMeshDesc();
        setData(description.getPoints(), points.begin(), points.size());
        description.getFlags().raise(PxConvexFlagEnum.eCOMPUTE_CONVEX);
        description.getFlags().raise(PxConvexFlagEnum.eSHIFT_VERTICES);
        parameters.setPlaneTolerance(PLANE_TOLERANCE * Math.min(1, (float) StrictMath.cbrt(hull.volume())));
        PxConvexMesh cooked = PxTopLevelFunctions.CreateConvexMesh(parameters, description);
        description.destroy();
        points.destroy();
        return requireCooked(cooked, "hull");
    }

    private PxRefCounted cookMesh(MeshShape mesh) {
        PxArray_PxVec3 points = copy(mesh.points());
        PxArray_PxU32 indices = new PxArray_PxU32();
        for (int index : mesh.indices()) {
            indices.pushBack(index);
        }
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        setData(description.getPoints(), points.begin(), points.size());
        setData(description.getTriangles(), indices.begin(), indices.size() / 3);
        PxTriangleMesh cooked = PxTopLevelFunctions.CreateTriangleMesh(parameters, description);
        description.destroy();
        indices.destroy();
        points.destroy();
        return requireCooked(cooked, "mesh");
    }

    private static PxRefCounted requireCooked(@Nullable PxRefCounted cooked, String kind) {
        if (cooked == null) {
            throw new IllegalArgumentException("PhysX cannot use this " + kind + "; it may be too thin.");
        }
        return cooked;
    }

    private static PxArray_PxVec3 copy(float[] given) {
        PxArray_PxVec3 points = new PxArray_PxVec3(given.length / 3);
        for (int i = 0; i < given.length / 3; i++) {
            PxVec3 point = points.get(i);
            point.setX(given[3 * i]);
            point.setY(given[3 * i + 1]);
            point.setZ(given[3 * i + 2]);
        }
        return points;
    }

    /** A point and a triangle are both three values of four bytes. */
    private static void setData(PxBoundedData field, NativeObject first, int count) {
        field.setData(first);
        field.setCount(count);
        field.setStride(3 * Float.BYTES);
    }
}
