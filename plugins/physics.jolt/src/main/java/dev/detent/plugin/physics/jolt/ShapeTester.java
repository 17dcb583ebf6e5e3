package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.AllHitCastShapeCollector;
import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.AnyHitCollideShapeCollector;
import com.github.stephengold.joltjni.ClosestHitCastRayCollector;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.ClosestHitCollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.RayCastSettings;
import com.github.stephengold.joltjni.ShapeCastResult;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TransformedShape;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActiveEdgeMode;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Tests a shape or a ray against one body. A result depends only on the two, and so not on any tree. Safe on many
 * threads at once.
 */
final class ShapeTester implements AutoCloseable {
    private static final Vec3Arg UNSCALED = new Vec3(1, 1, 1);

    private final CollideShapeSettings overlapping = new CollideShapeSettings();
    private final CollideShapeSettings touching = new CollideShapeSettings();
    private final ShapeCastSettings sweeping = new ShapeCastSettings();
    private final ShapeCastSettings moving = new ShapeCastSettings();
    private final RayCastSettings fromOutside = new RayCastSettings();
    private final RayCastSettings fromAnywhere = new RayCastSettings();
    private final ShapeFilter allParts = new ShapeFilter();
    private final ThreadLocal<FloatBuffer> threeFloats = ThreadLocal.withInitial(() -> Jolt.newDirectFloatBuffer(3));

    /**
     * Where something meets a body.
     *
     * @param distance along a ray or a sweep, or else the gap, which is negative for an overlap
     * @param normal out of the body
     */
    record SurfaceHit(float distance, Vector3f point, Vector3f normal) {}

    /** A shape of Jolt's at the pose of its centre of mass. */
    record PlacedShape(ConstShape shape, Vector3fc centre, Quaternionfc rotation) {
        static PlacedShape of(JoltBody body) {
            return new PlacedShape(body.shape.reference, body.centre, body.rotation);
        }

        private RMat44 transform() {
            return RMat44.sRotationTranslation(JoltMath.quaternion(rotation), JoltMath.point(centre));
        }
    }

    ShapeTester() {
        touching.setMaxSeparationDistance(JoltWorld.CONTACT_DISTANCE);
        sweeping.setActiveEdgeMode(EActiveEdgeMode.CollideWithAll);
        moving.setUseShrunkenShapeAndConvexRadius(true);
        moving.setReturnDeepestPoint(true);
        fromOutside.setTreatConvexAsSolid(false);
    }

    /** The deepest point of an overlap or, if {@code near}, of what Jolt would take for a contact. */
    @Nullable
    SurfaceHit deepest(PlacedShape shape, JoltBody body, boolean near) {
        try (ClosestHitCollideShapeCollector found = new ClosestHitCollideShapeCollector()) {
            collide(shape, body, near, found);
            return found.hadHit() ? read(found.getHit(), shape.centre) : null;
        }
    }

    boolean meets(PlacedShape shape, JoltBody body, boolean near) {
        try (AnyHitCollideShapeCollector found = new AnyHitCollideShapeCollector()) {
            collide(shape, body, near, found);
            return found.hadHit();
        }
    }

    /** Adds a contact for each pair of parts or triangles. */
    void addContacts(PlacedShape shape, JoltBody body, List<SurfaceHit> contacts) {
        try (AllHitCollideShapeCollector found = new AllHitCollideShapeCollector()) {
            collide(shape, body, true, found);
            found.getHits().forEach(hit -> contacts.add(read(hit, shape.centre)));
        }
    }

    /** A shape is {@code round} if it is a sphere or a capsule. */
    @Nullable
    SurfaceHit sweep(PlacedShape shape, boolean round, Vector3fc direction, float length, JoltBody body) {
        try (RMat44 start = shape.transform();
                RShapeCast cast = new RShapeCast(
                        shape.shape, UNSCALED, start, JoltMath.vector(direction.mul(length, new Vector3f())));
                TransformedShape target = body.slot.body().getTransformedShape();
                ClosestHitCastShapeCollector found = new ClosestHitCastShapeCollector()) {
            target.castShape(cast, sweeping, JoltMath.point(shape.centre), found, allParts);
            if (!found.hadHit()) {
                return null;
            }
            ShapeCastResult result = found.getHit();
            SurfaceHit hit = read(result, shape.centre);
            float distance = result.getFraction() * length;
            if (!round) {
                // Between two faces, a sweep ends with too short a vector to give the normal.
                Vector3f there = new Vector3f(shape.centre).fma(distance, direction);
                SurfaceHit contact = deepest(new PlacedShape(shape.shape, there, shape.rotation), body, true);
                hit = contact != null && contact.normal.dot(direction) < 0 ? contact : hit;
            }
            return new SurfaceHit(distance, hit.point, hit.normal);
        }
    }

    /**
     * The part of a path after which a scaled shape first meets a surface that it would go into by more than some
     * depth, or 1 if there is none.
     */
    float firstImpact(PlacedShape shape, float scale, Vector3fc path, float depth, JoltBody body) {
        try (RMat44 start = shape.transform();
                RShapeCast cast =
                        new RShapeCast(shape.shape, new Vec3(scale, scale, scale), start, JoltMath.vector(path));
                TransformedShape target = body.slot.body().getTransformedShape();
                AllHitCastShapeCollector found = new AllHitCastShapeCollector()) {
            target.castShape(cast, moving, JoltMath.point(shape.centre), found, allParts);
            float first = 1;
            for (ShapeCastResult hit : found.getHits()) {
                float fraction = hit.getFraction();
                if (fraction < first
                        && (fraction - 1) * read(hit, shape.centre).normal.dot(path) > depth) {
                    first = fraction;
                }
            }
            return first;
        }
    }

    /** If {@code solid}, a convex part that holds the origin is hit there. Otherwise it is not hit. */
    @Nullable
    SurfaceHit ray(Vector3fc origin, Vector3fc direction, float length, JoltBody body, boolean solid) {
        try (RRayCast ray =
                        new RRayCast(JoltMath.point(origin), JoltMath.vector(direction.mul(length, new Vector3f())));
                TransformedShape target = body.slot.body().getTransformedShape();
                ClosestHitCastRayCollector found = new ClosestHitCastRayCollector()) {
            target.castRay(ray, solid ? fromAnywhere : fromOutside, found, allParts);
            if (!found.hadHit()) {
                return null;
            }
            RayCastResult result = found.getHit();
            float distance = result.getFraction() * length;
            Vector3f point = new Vector3f(origin).fma(distance, direction);
            Vector3f normal = BindingGaps.surfaceNormal(body.slot.body(), result, point, threeFloats.get());
            return new SurfaceHit(distance, point, JoltMath.toUnitLength(normal));
        }
    }

    /** Reads a result whose points are measured from a base. */
    static SurfaceHit read(CollideShapeResult result, Vector3fc base) {
        Vector3f normal =
                JoltMath.read(result.getPenetrationAxis(), new Vector3f()).negate();
        Vector3f point =
                JoltMath.read(result.getContactPointOn2(), new Vector3f()).add(base);
        return new SurfaceHit(-result.getPenetrationDepth(), point, JoltMath.toUnitLength(normal));
    }

    @Override
    public void close() {
        List.of(overlapping, touching, sweeping, moving, fromOutside, fromAnywhere, allParts)
                .forEach(JoltPhysicsObject::close);
    }

    private void collide(PlacedShape shape, JoltBody body, boolean near, CollideShapeCollector found) {
        try (RMat44 transform = shape.transform();
                TransformedShape target = body.slot.body().getTransformedShape()) {
            target.collideShape(
                    shape.shape,
                    UNSCALED,
                    transform,
                    near ? touching : overlapping,
                    JoltMath.point(shape.centre),
                    found,
                    allParts);
        }
    }
}
